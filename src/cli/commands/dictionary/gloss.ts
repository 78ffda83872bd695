/** `gloss`. */

import { type Command, Option } from "commander";
import { ElakaError } from "../../../core/errors.js";
import { INTERLINEAR_FORMATS } from "../../../exchange/interlinear/text.js";
import type { GlossFileOptions } from "../../../tasks/dictionary/gloss-file.js";
import { encodingOption, example, overwriteOption, tierOption } from "../../options.js";
import { jsonLines, onTerminal, print, unlessStandardOutput } from "../../terminal.js";
import { inputOf, withPassages } from "./passages.js";

const DEFAULT_COLUMNS = 100;

async function runGloss(
  folder: string,
  text: string | undefined,
  given: Partial<GlossFileOptions> & { json?: boolean },
): Promise<void> {
  const { format, ...options } = onTerminal({ ...given, out: unlessStandardOutput(given.out) });
  if (options.out !== undefined && !format)
    throw new ElakaError(`--out needs --format: one of ${INTERLINEAR_FORMATS.join(", ")}.`);
  const { glossFile, glossText } = await import("../../../tasks/dictionary/gloss-file.js");
  const file = inputOf(text, options);
  if (format) {
    const written = await glossFile(folder, file, { ...options, format });
    return options.out === undefined ? print(written) : undefined;
  }
  const lines = await glossText(folder, file, options);
  if (options.json) return print(jsonLines(lines));
  const { interlinearBlocks } = await import("./layout.js");
  const blocks = lines.flatMap((line) =>
    interlinearBlocks(line, process.stdout.columns || DEFAULT_COLUMNS).map((block, place) =>
      line.label && !place ? `${line.label}\n${block}` : block,
    ),
  );
  return print(blocks.map((block, index) => `${index ? "\n" : ""}${block}\n`));
}

export function addGloss(program: Command): void {
  const marks = "A guess ends in ?, an affix of unknown meaning is ? and an unknown stem is ???.";
  withPassages(program.command("gloss"), "the project's own text")
    .description("print new text with its stems, affixes and glosses under it")
    .addOption(
      new Option("--format <name>", "write an interlinear format").choices(INTERLINEAR_FORMATS).conflicts("json"),
    )
    .option("--out <file>", "where to write that format (default: standard output)")
    .option("--json", "print a line of JSON for each line")
    .addOption(tierOption())
    .addOption(encodingOption())
    .addOption(overwriteOption())
    .addHelpText(
      "after",
      `\n${marks}\n${example("gloss swahili story.txt", "gloss tsez story.eaf --format elan --out glossed.eaf")}`,
    )
    .action(runGloss);
}
