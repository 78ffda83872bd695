/** `lookup`, `grammar`, `gloss` and `translate`. */

import type { Command } from "commander";
import type { ReadOptions } from "../../../core/read.js";
import { firstFew } from "../../../core/wording.js";
import type { LookupOptions } from "../../../tasks/dictionary/lookup.js";
import type { TranslateOptions } from "../../../tasks/dictionary/translate.js";
import { encodingOption, example, seedOption, threadsOption, wholeNumber } from "../../options.js";
import { jsonLines, linesIn, notify, onTerminal, print, typedWords } from "../../terminal.js";
import { addGloss } from "./gloss.js";

interface Printing extends ReadOptions {
  json?: boolean;
}

/** Unless --top asks for them, a person is spared glosses that are less likely than this. */
const LEAST_SHOWN = 0.05;
const UNKNOWN_SHOWN = 10;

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

async function runTranslate(folder: string, file: string, options: TranslateOptions & Printing): Promise<void> {
  const { translate } = await import("../../../tasks/dictionary/translate.js");
  const { method, lines } = await translate(folder, await linesIn(file, options), onTerminal(options));
  const unknown = [...new Set(lines.flatMap((line) => line.unknown))];
  const shown = firstFew(unknown, UNKNOWN_SHOWN);
  notify(`This is a ${method} draft.${unknown.length ? ` There is no evidence for: ${shown}.` : ""}`);
  await print(
    options.json ? jsonLines(lines.map((line) => ({ ...line, method }))) : lines.map(({ text }) => `${text}\n`),
  );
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

  addGloss(program);

  program
    .command("translate")
    .description("draft a translation of new text, a line for each line")
    .argument("<dir>", "a project")
    .argument("[file]", "plain text", "-")
    .option("--model <dir>", "a model from `mt train` (default: the project's own from `mt tune`, if it has one)")
    .option("--no-model", "translate word by word from the dictionary")
    .option("--json", "print a line of JSON for each line, with the words that had no evidence")
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText("after", example("translate swahili story.txt"))
    .action(runTranslate);
}
