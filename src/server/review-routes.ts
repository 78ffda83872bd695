/** The review queue and the user's decisions. A reply is sent only once its step is on disk. */
import { Hono } from "hono";
import { z } from "zod";
import { judgeEntry, judgeForm, moveForms } from "../review/corrections.js";
import { entryAt } from "./entry-details.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import type { ServedFolder } from "./workspace.js";

export interface Saved {
  /** What to give to `/undo` to take it back. */
  step: number;
}

const text = phrase.min(1);
const verdict = z.object({
  gloss: text,
  verdict: z.enum(["accepted", "rejected", "open"]),
  language: text.optional(),
  sense: text.optional(),
});

export function reviewRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/queue", (context) => {
      const { count } = queryOf(context, { count: wholeNumber });
      return context.json(workspace.current().catalog.queue(count));
    })
    .post("/verdicts", async (context) => {
      const { word, form, verdicts } = await bodyOf(context, {
        word: text,
        form: text.optional(),
        verdicts: z.array(verdict),
      });
      const project = workspace.current();
      const { dictionary, log } = project;
      const entry = entryAt(project, word);
      const decisions = form ? judgeForm(dictionary, entry, form, verdicts) : judgeEntry(dictionary, entry, verdicts);
      return context.json<Saved>({ step: log.record(decisions) });
    })
    .post("/moves", async (context) => {
      const { forms, headword } = await bodyOf(context, { forms: z.array(text), headword: text });
      const { dictionary, log } = workspace.current();
      const { normalize } = dictionary.tokenizer;
      return context.json<Saved>({
        step: log.record(moveForms(dictionary, forms.map(normalize), normalize(headword), headword)),
      });
    })
    .post("/undo", async (context) => {
      const { step } = await bodyOf(context, { step: wholeNumber });
      return context.json<Saved>({ step: workspace.current().log.undo(step) });
    });
}
