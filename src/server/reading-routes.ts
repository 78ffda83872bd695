/** Requests that read the dictionary. */
import { Hono } from "hono";
import { z } from "zod";
import { concordance } from "./concordance.js";
import { entryDetails } from "./entry-details.js";
import { phrase, queryOf, wholeNumber } from "./input.js";
import { overviewOf } from "./overview.js";
import type { ServedFolder } from "./workspace.js";

const word = phrase.min(1);
const offset = wholeNumber.default(0);

export function readingRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/entries", (context) => {
      const query = queryOf(context, {
        query: phrase.default(""),
        side: z.enum(["headword", "gloss"]).default("headword"),
        filter: z.enum(["all", "accepted", "open", "unknown", "names", "deleted"]).default("all"),
        order: z.enum(["alphabet", "count"]).default("alphabet"),
        letter: phrase.optional(),
        offset,
      });
      return context.json(workspace.current().catalog.list(query));
    })
    .get("/entry", (context) => {
      const query = queryOf(context, { word, form: phrase.optional() });
      return context.json(entryDetails(workspace.current(), query.word, query.form));
    })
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
    .get("/overview", (context) => {
      const { catalog, dictionary } = workspace.current();
      return context.json(overviewOf(catalog.rows(), dictionary.settings));
    });
}
