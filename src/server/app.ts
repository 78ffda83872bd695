/** The page's HTTP interface: its guards, its routes and its errors. */
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { cloneRawRequest } from "hono/request";
import { ElakaError, explained } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { RebuiltError } from "../store/results-file.js";
import { assetRoutes } from "./assets.js";
import { buildRoutes } from "./build-routes.js";
import type { Builder } from "./builder.js";
import { checkRoutes } from "./check-routes.js";
import { exportRoutes } from "./export-routes.js";
import { glossRoutes } from "./gloss-routes.js";
import { grammarRoutes } from "./grammar-routes.js";
import {
  keyForTicket,
  keyHoldersOnly,
  ownPageOnly,
  pagePolicy,
  type Secrets,
  sameProjectOnly,
  sizeLimit,
} from "./guards.js";
import { historyRoutes } from "./history-routes.js";
import { importRoutes } from "./import-routes.js";
import { readingRoutes } from "./reading-routes.js";
import { reviewRoutes } from "./review-routes.js";
import { textRoutes } from "./text-routes.js";
import { translateRoutes } from "./translate-routes.js";
import type { ServedFolder } from "./workspace.js";

/** A FLEx lexicon of 20,000 entries is some 40 MB. Anything else that the page sends is typed or pasted. */
const MEGABYTES = { import: 200, other: 1 };

export function createApp(workspace: ServedFolder, builder: Builder, secrets: Secrets, options: RunOptions): Hono {
  const app: Hono = new Hono()
    .use(pagePolicy, ownPageOnly, sameProjectOnly(workspace.folder), (context, next) => {
      context.header("Cache-Control", "no-store");
      return sizeLimit(context.req.path === "/api/import" ? MEGABYTES.import : MEGABYTES.other)(context, next);
    })
    .use("/api/*", keyHoldersOnly(secrets.key))
    .get("/open", keyForTicket(secrets))
    .route("/", assetRoutes())
    .route("/api", readingRoutes(workspace))
    .route("/api", reviewRoutes(workspace))
    .route("/api", historyRoutes(workspace))
    .route("/api", importRoutes(workspace.folder, options))
    .route("/api", buildRoutes(workspace, builder))
    .route("/api", textRoutes(workspace))
    .route("/api", glossRoutes(workspace))
    .route("/api", grammarRoutes(workspace))
    .route("/api", translateRoutes(workspace, options))
    .route("/api", checkRoutes(workspace, options))
    .route("/api", exportRoutes(workspace.folder, options))
    .onError(async (thrown, context) => {
      // A route records nothing before its reading ends, so it can be run again on the new build.
      if (thrown instanceof RebuiltError) return app.fetch(await cloneRawRequest(context.req), context.env);
      const error = explained(thrown);
      if (error instanceof HTTPException) return context.text(error.message, error.status);
      if (error instanceof ElakaError) return context.text(error.message, 422);
      return context.text(`Elaka failed unexpectedly: ${error}\nPlease report this.`, 500);
    });
  return app;
}
