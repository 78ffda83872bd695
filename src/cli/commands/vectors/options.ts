/** Options that the commands on vectors share. */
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

/** Parses `TEXT=VEC`. */
export function textWithVectors(value: string): TextWithVectors {
  const [, text, vectors] = /^(.+)=(.+)$/.exec(value) ?? [];
  if (text) return { text, vectors };
  throw new InvalidArgumentError("Give a text and its vectors joined by =, such as english.txt=english.vec.");
}
