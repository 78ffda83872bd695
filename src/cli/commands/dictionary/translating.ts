/** `translate` and `draft`. */

import { type Command, Option } from "commander";
import { DRAFT_FORMATS } from "../../../corpus/template/formats.js";
import type { DraftOptions } from "../../../tasks/dictionary/translate.js";
import type { TextDraftOptions } from "../../../tasks/dictionary/translate-text.js";
import { encodingOption, example, overwriteOption, seedOption, threadsOption, tierOption } from "../../options.js";
import { jsonLines, notify, onTerminal, print, unlessStandardOutput } from "../../terminal.js";
import { describeDraft } from "./doubts.js";
import { inputOf, withPassages } from "./passages.js";

async function run(
  task: "translateText" | "draftText",
  folder: string,
  text: string | undefined,
  given: TextDraftOptions & DraftOptions & { json?: boolean },
): Promise<void> {
  const options = onTerminal({ ...given, out: unlessStandardOutput(given.out) });
  const tasks = await import("../../../tasks/dictionary/translate-text.js");
  const { method, content, lines } = await tasks[task](folder, inputOf(text, options), options);
  if (options.json) await print(jsonLines(lines.map((line) => ({ ...line, method }))));
  else if (options.out === undefined) await print(content);
  notify(describeDraft(method, lines));
}

function withOutput(command: Command): Command {
  const format = "what to write (default: USFM for USFM, USX and USJ, lines for lines, and otherwise a table)";
  return command
    .option("--no-model", "go word by word from the dictionary")
    .option("--respell", "spell new names as the language spells those that it has (default: only in scripture)")
    .option("--no-respell", "copy new names")
    .addOption(new Option("--format <name>", format).choices(DRAFT_FORMATS))
    .option("--out <path>", "a file to write, or a folder for a file of USFM for each book (default: standard output)")
    .option("--json", "print a line of JSON for each line, with its confidence, links and doubts")
    .addOption(overwriteOption())
    .addOption(tierOption())
    .addOption(encodingOption())
    .addOption(threadsOption())
    .addOption(seedOption());
}

export function addTranslatingCommands(program: Command): void {
  const translate = withPassages(program.command("translate"), "the project's own text")
    .description("translate from the project's language into the working language")
    .option("--model <dir>", "a model from `mt train` (default: the project's own from `mt tune`, if it has one)");
  withOutput(translate)
    .addHelpText("after", example("translate swahili story.txt", 'translate swahili --passage "MRK 5"'))
    .action((folder, text, options) => run("translateText", folder, text, options));

  withOutput(withPassages(program.command("draft"), "the project's reference"))
    .description("translate from the working language into the project's language")
    .addHelpText("after", example("draft swahili story.txt", "draft swahili --book RUT --out RUT.usfm"))
    // Commander sets `model` to true where --no-model stands alone.
    .action((folder, text, options) =>
      run("draftText", folder, text, { ...options, model: options.model && undefined }),
    );
}
