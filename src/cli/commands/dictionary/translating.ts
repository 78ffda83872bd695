/** `translate`. */

import type { Command } from "commander";
import type { ReadOptions } from "../../../core/read.js";
import { firstFew } from "../../../core/wording.js";
import type { TranslateOptions } from "../../../tasks/dictionary/translate.js";
import { encodingOption, example, seedOption, threadsOption } from "../../options.js";
import { jsonLines, linesIn, notify, onTerminal, print } from "../../terminal.js";

const UNKNOWN_SHOWN = 10;

async function runTranslate(
  folder: string,
  file: string,
  options: TranslateOptions & ReadOptions & { json?: boolean },
): Promise<void> {
  const { translate } = await import("../../../tasks/dictionary/translate.js");
  const { method, lines } = await translate(folder, await linesIn(file, options), onTerminal(options));
  const unknown = [...new Set(lines.flatMap((line) => line.unknown))];
  const shown = firstFew(unknown, UNKNOWN_SHOWN);
  notify(`This is a ${method} draft.${unknown.length ? ` There is no evidence for: ${shown}.` : ""}`);
  await print(
    options.json ? jsonLines(lines.map((line) => ({ ...line, method }))) : lines.map(({ text }) => `${text}\n`),
  );
}

export function addTranslatingCommands(program: Command): void {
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
