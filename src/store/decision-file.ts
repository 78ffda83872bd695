/** Decisions as a plain file, for a backup or a colleague: JSON Lines, with a first line that names the format. */
import { z } from "zod";
import { ElakaError, type Place } from "../core/errors.js";
import { checkVersion } from "../core/version.js";
import { type Decision, KINDS } from "../review/decisions.js";

const FORMAT = "elaka-decisions";
/** Version 1 has only verdicts, moves and imported entries, and is read as it is. */
const VERSION = 2;
/** The header is the first line, though an editor may have put something above it. */
const HEADER_CHARACTERS = 500;

const text = z.string().trim().min(1);

const [firstKind, ...otherKinds] = Object.entries(KINDS).map(([kind, { fields }]) =>
  z.object({ kind: z.literal(kind), word: text, ...fields({ z, text }) }),
);
const decisionSchema = z.discriminatedUnion("kind", [firstKind, ...otherKinds]) as z.ZodType<Decision>;

const headerSchema = z.object({ format: z.literal(FORMAT), version: z.number() });

export function isDecisionFile(content: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(content.slice(0, HEADER_CHARACTERS));
}

export function formatDecisions(decisions: readonly Decision[]): string[] {
  return [{ format: FORMAT, version: VERSION }, ...decisions].map((line) => `${JSON.stringify(line)}\n`);
}

function parseLine<Value>(schema: z.ZodType<Value>, line: string, place: Place, expected: string): Value {
  try {
    return schema.parse(JSON.parse(line));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    const cause = issue?.path.length
      ? `its "${issue.path.join(".")}" is missing or wrong`
      : "it is not one JSON object";
    throw new ElakaError(
      `this line is not ${expected}: ${cause}. Export the decisions again, or mend the line.`,
      place,
    );
  }
}

/** The decisions in `content`, which was read from `file`. */
export function parseDecisions(content: string, file: string): Decision[] {
  const [first, ...rest] = content
    .split("\n")
    .map((line, index) => ({ line, place: { file, line: index + 1 } }))
    .filter(({ line }) => line.trim());
  const { version } = parseLine(headerSchema, first?.line ?? "", first?.place ?? { file }, "a decision file's header");
  checkVersion(version, VERSION, file, "decision file");
  return rest.map(({ line, place }) => parseLine(decisionSchema, line, place, "a decision"));
}
