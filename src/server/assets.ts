/** The page's own files. They are read once, so no request ever names a file on disk. */
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { distPath } from "../core/dist.js";

export function assetRoutes(): Hono {
  const routes = new Hono();
  const folder = dirname(distPath("web/index.html"));
  for (const name of readdirSync(folder)) {
    const content = readFileSync(join(folder, name), "utf8");
    const headers = { "Content-Type": getMimeType(name) ?? "text/plain" };
    routes.get(name === "index.html" ? "/" : `/${name}`, (context) => context.body(content, 200, headers));
  }
  return routes;
}
