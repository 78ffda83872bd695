/** Requests about the grammar. */
import { Hono } from "hono";
import type { ServedFolder } from "./workspace.js";

export function grammarRoutes(workspace: ServedFolder): Hono {
  return new Hono().get("/grammar", (context) => context.json(workspace.current().results.model("sketch")));
}
