/** Requests about the project's texts: those that it was built from, and the pasted ones that it keeps. */
import { Hono } from "hono";
import { ElakaError } from "../core/errors.js";
import type { Decision } from "../review/decisions.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import { checkLength, type PastedText, pastedText } from "./passages.js";
import { chapterAt } from "./reading.js";
import type { Saved } from "./review-routes.js";
import type { ServedFolder } from "./workspace.js";

export interface KeptTexts {
  /** By title. */
  listed: Pick<PastedText, "id" | "title">[];
  /** The one that was asked for, if it is kept. */
  opened?: PastedText;
}

export function textRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/chapters", (context) => context.json(workspace.current().results.chapters()))
    .get("/chapter", (context) => {
      const { place, beside } = queryOf(context, { place: phrase.default(""), beside: wholeNumber.default(0) });
      return context.json(chapterAt(workspace.current(), place, beside));
    })
    .get("/kept-texts", (context) => {
      const asked = queryOf(context, { id: phrase.optional() });
      const texts = workspace
        .current()
        .dictionary.decisions.inForce("text")
        .map(({ id, word: title, content = "", translation = "" }) => ({ id, title, content, translation }))
        .sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
      const listed = texts.map(({ id, title }) => ({ id, title }));
      return context.json<KeptTexts>({ listed, opened: texts.find(({ id }) => id === asked.id) });
    })
    .post("/kept-texts", async (context) => {
      const pasted = await bodyOf(context, pastedText.shape);
      const { id, title, content, translation } = pasted;
      checkLength(pasted);
      if (!title || !content.trim()) throw new ElakaError("A text needs a title and some words.");
      const step = workspace.current().log.record([{ kind: "text", word: title, id, content, translation }]);
      return context.json<Saved>({ step });
    })
    .post("/kept-texts/delete", async (context) => {
      const { id } = await bodyOf(context, { id: phrase });
      const { dictionary, log } = workspace.current();
      const kept = dictionary.decisions.latest("text", id);
      if (!kept) throw new ElakaError("This text has been deleted already.");
      const tokens = dictionary.decisions.inForce("token").filter(({ text }) => text === id);
      const withdrawn = tokens.map((token): Decision => ({ ...token, analysis: undefined }));
      return context.json<Saved>({ step: log.record([{ kind: "text", word: kept.word, id }, ...withdrawn]) });
    });
}
