/** Commands that work on tables of vectors alone. */

import { type Command, Option } from "commander";
import type { InduceOptions } from "../../../tasks/vectors/induce.js";
import type { MapOptions } from "../../../tasks/vectors/map.js";
import { MAPPING_METHODS, RETRIEVALS } from "../../../vectors/methods.js";
import {
  encodingOption,
  example,
  overwriteOption,
  realNumber,
  seedOption,
  threadsOption,
  wholeNumber,
} from "../../options.js";
import { onTerminal, print, typedWords, unlessStandardOutput } from "../../terminal.js";
import { limitOption, methodOption, vectorsOutOption } from "./options.js";

export function addMap(program: Command): void {
  program
    .command("map")
    .description("map one language's vectors into the space of another's, guided by a word list")
    .argument("<source>", "the vectors to map")
    .argument("<target>", "vectors of the word list's glosses")
    .requiredOption("--wordlist <file>", "source words and their glosses")
    .addOption(vectorsOutOption())
    .addOption(methodOption("the kind of map", MAPPING_METHODS))
    .addOption(
      new Option("--lambda <x>", "the penalty of ridge (default: chosen by cross-validation)")
        .argParser(realNumber(1e-6))
        .implies({ method: "ridge" }),
    )
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText("after", example("map swh.vec eng.vec --wordlist swh-eng.tsv --out swh-mapped.vec"))
    .action(async (source: string, target: string, options: MapOptions) => {
      const { map } = await import("../../../tasks/vectors/map.js");
      await map(source, target, onTerminal(options));
    });
}

export function addInduce(program: Command): void {
  program
    .command("induce")
    .description("translate words by their nearest neighbours in another language's vectors")
    .argument("<source>", "vectors of the words' language")
    .argument("<target>", "vectors of the other language, in the same space")
    .argument("[words...]", "default: the lines of standard input or, with --out, every word of the source")
    .option("--top <k>", "glosses for each word (default: 5)", wholeNumber(1))
    .addOption(methodOption("how candidates are ranked", RETRIEVALS))
    .option("--reverse", "translate from the target into the source")
    .option("--json", "print a line of JSON for each word")
    .option("--out <file>", "write to a file; - is standard output")
    .addOption(limitOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addOption(overwriteOption())
    .addHelpText(
      "after",
      example("induce swh-mapped.vec eng.vec maji moto", "induce swh-mapped.vec eng.vec --out swh-eng.tsv"),
    )
    .action(async (source: string, target: string, given: string[], options: InduceOptions) => {
      const { formatInduced, induce } = await import("../../../tasks/vectors/induce.js");
      const words = given.length ? given : options.out ? undefined : await typedWords(options);
      const out = unlessStandardOutput(options.out);
      const entries = await induce(source, target, onTerminal({ ...options, out, words }));
      if (!out) await print(formatInduced(entries, options.json));
    });
}
