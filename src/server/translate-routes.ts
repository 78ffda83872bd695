/** Requests for draft translations. */
import { Hono } from "hono";
import type { RunOptions } from "../core/run.js";
import { runJob } from "./jobs.js";
import { linesOf } from "./pasted-text.js";
import type { ServedFolder } from "./workspace.js";

export function translateRoutes({ folder }: ServedFolder, options: RunOptions): Hono {
  return new Hono().post("/translate", async (context) => {
    // The page drops a request when the user types on, and its process goes with it.
    const { signal } = context.req.raw;
    return context.json(await runJob("translate", { folder, lines: await linesOf(context) }, { ...options, signal }));
  });
}
