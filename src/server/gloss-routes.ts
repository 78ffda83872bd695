/** Requests that gloss new text. */
import { Hono } from "hono";
import { Glosser } from "../review/interlinear.js";
import { linesOf } from "./pasted-text.js";
import type { ServedFolder } from "./workspace.js";

export function glossRoutes(workspace: ServedFolder): Hono {
  return new Hono().post("/gloss", async (context) => {
    const lines = await linesOf(context);
    const glosser = new Glosser(workspace.current().dictionary);
    return context.json(lines.map((line) => glosser.gloss(line)));
  });
}
