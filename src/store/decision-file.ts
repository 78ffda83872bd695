/** Decisions as a plain file, for a backup or a colleague: JSON Lines, with a first line that names the format. */
import { z } from "zod";
import { ElakaError, type Place } from "../core/errors.js";
import type { Decision } from "../lexicon/decisions.js";

const FORMAT = "elaka-decisions";
const VERSION = 1;

const text = z.string().trim().min(1);

export const decisionSchema: z.ZodType<Decision> = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("gloss"),
    word: text,
    gloss: text,
    verdict: z.enum(["accepted", "rejected", "open"]),
    language: z.string().optional(),
    source: z.string().optional(),
  }),
  z.object({ kind: z.literal("headword"), word: text, headword: text }),
  z.object({ kind: z.literal("entry"), word: text, id: text, format: text, fields: z.unknown() }),
]);

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

export function isDecisionFile(content: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FORMAT}"`).test(content);
}

export function formatDecisions(decisions: readonly Decision[]): string[] {
  return [{ format: FORMAT, version: VERSION }, ...decisions].map((line) => `${JSON.stringify(line)}\n`);
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string, place: Place, expected: string): Value {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    throw new ElakaError(`this line is not ${expected}. Export the decisions again, or mend the line.`, place);
  }
}

/** The decisions in `content`, which was read from `file`. */
export function parseDecisions(content: string, file: string): Decision[] {
  const [first, ...rest] = content
    .split("\n")
    .map((line, index) => ({ line, place: { file, line: index + 1 } }))
    .filter(({ line }) => line.trim());
  const { version } = parseLine(headerSchema, first?.line ?? "", first?.place ?? { file }, "a decision file's header");
  if (version > VERSION) {
    throw new ElakaError(`a newer Elaka wrote this file (format ${version}). Update Elaka to open it.`, { file });
  }
  return rest.map(({ line, place }) => parseLine(decisionSchema, line, place, "a decision"));
}
