/** Options and value parsers that several commands share. */
import { InvalidArgumentError, Option } from "commander";
import { type Bounds, describeBounds, isWithin, real, whole } from "../core/bounds.js";
import { SEEDS, THREADS } from "../core/run.js";

export function numberWithin(bounds: Bounds): (text: string) => number {
  return (text) => {
    if (text.trim() && isWithin(Number(text), bounds)) return Number(text);
    throw new InvalidArgumentError(`Give ${describeBounds(bounds)}.`);
  };
}

export function wholeNumber(least: number, most?: number): (text: string) => number {
  return numberWithin(whole(least, most));
}

export function realNumber(least: number, most?: number): (text: string) => number {
  return numberWithin(real(least, most));
}

/** Collects an option that is given again for each value. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "threads to use (default: one for each core)").argParser(numberWithin(THREADS));
}

export function seedOption(): Option {
  return new Option("--seed <n>", "seed of the random numbers (default: 1)").argParser(numberWithin(SEEDS));
}

export function overwriteOption(): Option {
  return new Option("--overwrite", "replace output files that exist");
}

export function encodingOption(): Option {
  return new Option(
    "--encoding <name>",
    "encoding of files that are not Unicode, such as windows-1252 (default: a project's own, or detected)",
  );
}

export function tierOption(): Option {
  return new Option(
    "--tier <name=role>",
    "what a tier or marker of an interlinear text holds, such as ft=translation; may be repeated",
  ).argParser(repeated);
}

export function spellingOption(): Option {
  return new Option(
    "--spelling <words>",
    `words that show which symbols are letters, such as "ng'ombe ta' ki.a" (default: learned from the text)`,
  );
}

export function glossLanguageOption(): Option {
  return new Option(
    "--gloss-language <tag>",
    "which glosses of a list or lexicon to take, such as fr, or gn for MDF's \\gn",
  );
}

/** The closing lines of a command's help: `command.addHelpText("after", example("lookup swahili maji"))`. */
export function example(...calls: string[]): string {
  return `\nExample${calls.length > 1 ? "s" : ""}:\n${calls.map((call) => `  elaka ${call}`).join("\n")}`;
}
