import type { Command } from "commander";
import { encodingOption, example, repeated } from "../options.js";
import { onTerminal, print } from "../terminal.js";

export function addTextCommands(program: Command): void {
  program
    .command("extract")
    .description("print a text with one verse a line: its reference, a tab and its words")
    .argument("<text>", "a file, folder or zip, or the id of a fetched text")
    .option("--book <code>", "keep only this book, such as MAT; may be repeated", repeated)
    .addOption(encodingOption())
    .addHelpText("after", example('extract "My Paratext 9 Projects/KWN" > kwanyama.tsv', "extract memory.tmx#fr"))
    .action(async (text, options) => {
      const { extractText } = await import("../../tasks/extract.js");
      await print((await extractText(text, onTerminal(options))).map((line) => `${line}\n`));
    });
}
