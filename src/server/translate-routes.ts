/** Requests for draft translations. */
import { Hono } from "hono";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { formatCount } from "../core/wording.js";
import { Drafter } from "./drafter.js";
import { bodyOf, phrase } from "./input.js";
import type { ServedFolder } from "./workspace.js";

/** A Gospel with its markers. Pasted text is drafted again at every change. */
const LONGEST_PASTED = 200_000;

const DRAFT_REQUEST = {
  from: z.enum(["text", "reference"]).default("text"),
  text: z.string().optional(),
  book: phrase.optional(),
};

export function translateRoutes(workspace: ServedFolder, options: RunOptions): Hono {
  const drafter = new Drafter(options);
  const state = (): { folder: string; revision: string } => {
    workspace.current();
    return { folder: workspace.folder, revision: workspace.status().revision };
  };
  return new Hono()
    .get("/translate/sources", async ({ req, json }) =>
      json(await drafter.run("draftSources", state(), req.raw.signal)),
    )
    .get("/translate/progress", ({ json }) => json({ progress: drafter.progress }))
    .post("/translate", async (context) => {
      const request = await bodyOf(context, DRAFT_REQUEST);
      if ((request.text?.length ?? 0) > LONGEST_PASTED) {
        const command = request.from === "text" ? "translate" : "draft";
        throw new ElakaError(
          `The page takes ${formatCount(LONGEST_PASTED)} characters at a time. For more, use \`elaka ${command}\`.`,
        );
      }
      return context.json(await drafter.run("draft", { ...request, ...state() }, context.req.raw.signal));
    });
}
