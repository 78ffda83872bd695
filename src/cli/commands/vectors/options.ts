/** Options that the commands on vectors share. */
import { existsSync } from "node:fs";
import { InvalidArgumentError, Option } from "commander";
import type { TextWithVectors } from "../../../tasks/vectors/project.js";
import { wholeNumber } from "../../options.js";

export function vectorsOutOption(): Option {
  return new Option(
    "--out <vec>",
    "the vectors to write: .vec or word2vec's .bin, with .gz to pack them",
  ).makeOptionMandatory();
}

export function limitOption(): Option {
  return new Option("--limit <rows>", "read only the first rows of each file of vectors").argParser(wholeNumber(1));
}

export function methodOption(what: string, methods: readonly string[]): Option {
  return new Option("--method <name>", `${what} (default: ${methods[0]})`).choices(methods);
}

/** Parses `TEXT` or `TEXT=VEC`. A file whose own name has an `=` is a text. */
export function sourceOf(value: string): { text: string; vectors?: string } {
  const [, text = value, vectors] = (!existsSync(value) && /^(.+)=(.+)$/.exec(value)) || [];
  return { text, vectors };
}

/** Parses `TEXT=VEC`. */
export function textWithVectors(value: string): TextWithVectors {
  const { text, vectors } = sourceOf(value);
  if (vectors) return { text, vectors };
  throw new InvalidArgumentError("Give a text and its vectors joined by =, such as english.txt=english.vec.");
}

/** Collects an option that is given again for each `TEXT=VEC`. */
export function textsWithVectors(value: string, earlier: TextWithVectors[] = []): TextWithVectors[] {
  return [...earlier, textWithVectors(value)];
}
