/** Requests about the passages of the project's texts. */
import { Hono } from "hono";
import { phrase, queryOf, wholeNumber } from "./input.js";
import { chapterAt } from "./reading.js";
import type { ServedFolder } from "./workspace.js";

export function textRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .get("/chapters", (context) => context.json(workspace.current().results.chapters()))
    .get("/chapter", (context) => {
      const { line, language } = queryOf(context, { line: wholeNumber.default(0), language: phrase.optional() });
      return context.json(chapterAt(workspace.current(), line, language));
    });
}
