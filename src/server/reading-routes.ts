/** Requests that only read the project. */
import { Hono } from "hono";
import { z } from "zod";
import { concordance } from "./concordance.js";
import { entryDetails } from "./entry-details.js";
import { phrase, queryOf, wholeNumber } from "./input.js";
import { overviewOf } from "./overview.js";
import { chapterAt } from "./reading.js";
import type { ServedFolder } from "./workspace.js";

const word = phrase.min(1);
const offset = wholeNumber.default(0);

export function readingRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/entries", (context) => {
      const query = queryOf(context, {
        query: phrase.default(""),
        side: z.enum(["headword", "gloss"]).default("headword"),
        filter: z.enum(["all", "accepted", "open", "unknown", "names"]).default("all"),
        order: z.enum(["alphabet", "count"]).default("alphabet"),
        letter: phrase.optional(),
        offset,
      });
      return context.json(workspace.current().catalog.list(query));
    })
    .get("/entry", (context) => context.json(entryDetails(workspace.current(), queryOf(context, { word }).word)))
    .get("/concordance", (context) => {
      const query = queryOf(context, {
        word,
        form: phrase.optional(),
        sense: phrase.optional(),
        gloss: phrase.optional(),
        language: phrase.optional(),
        offset,
      });
      return context.json(concordance(workspace.current(), query));
    })
    .get("/chapters", (context) => context.json(workspace.current().results.chapters()))
    .get("/chapter", (context) => {
      const { line, language } = queryOf(context, { line: offset, language: phrase.optional() });
      return context.json(chapterAt(workspace.current(), line, language));
    })
    .get("/overview", (context) => {
      const { catalog, dictionary } = workspace.current();
      return context.json(overviewOf(catalog.rows(), dictionary.settings));
    });
}
