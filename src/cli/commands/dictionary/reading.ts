/** `lookup` and `grammar`. */

import type { Command } from "commander";
import type { ReadOptions } from "../../../core/read.js";
import type { LookupOptions } from "../../../tasks/dictionary/lookup.js";
import { encodingOption, example, wholeNumber } from "../../options.js";
import { jsonLines, notify, print, typedWords } from "../../terminal.js";

interface Printing extends ReadOptions {
  json?: boolean;
}

/** Unless --top asks for them, a person is spared glosses that are less likely than this. */
const LEAST_SHOWN = 0.05;

async function runLookup(folder: string, given: string[], options: LookupOptions & Printing): Promise<void> {
  const { lookup } = await import("../../../tasks/dictionary/lookup.js");
  const words = given.length ? given : await typedWords(options);
  const answers = lookup(folder, words, options);
  if (options.json) return print(jsonLines(answers));
  const { answerLines } = await import("./layout.js");
  return print(
    answers.map(
      (answer, index) => `${index ? "\n" : ""}${answerLines(answer, options.top ? 0 : LEAST_SHOWN).join("\n")}\n`,
    ),
  );
}

async function runGrammar(folder: string, options: { json?: boolean; full?: boolean }): Promise<void> {
  const [{ grammar }, { HOW_TO_TAG, sketchLines }] = await Promise.all([
    import("../../../tasks/dictionary/grammar.js"),
    import("./sketch-layout.js"),
  ]);
  const sketch = grammar(folder);
  if (!options.json) return print(`${sketchLines(sketch, !options.full).join("\n")}\n`);
  if (!sketch.isTagged) notify(HOW_TO_TAG);
  return print(jsonLines([...sketch.affixes, ...sketch.orders]));
}

export function addReadingCommands(program: Command): void {
  program
    .command("lookup")
    .description("show entries, with confidence and example verses")
    .argument("<dir>", "a project")
    .argument("[words...]", "the words (default: one on each line of standard input)")
    .option("--reverse", "look up words of the reference's language")
    .option("--top <k>", "the most glosses for a word (default: 5)", wholeNumber(1))
    .option("--examples <n>", "the most example verses for a word (default: 2)", wholeNumber(0))
    .option("--json", "print a line of JSON for each word")
    .addOption(encodingOption())
    .addHelpText("after", example("lookup swahili maji", "lookup swahili --reverse water"))
    .action(runLookup);

  program
    .command("grammar")
    .description("sketch the grammar: word orders, affixes and paradigms, with examples")
    .argument("<dir>", "a project")
    .option("--full", "give every affix a row, and show more verses")
    .option("--json", "print a line of JSON for each affix and each word order")
    .addHelpText("after", example("grammar swahili"))
    .action(runGrammar);
}
