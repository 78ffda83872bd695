/** `import` and `export`. */

import { type Command, Option } from "commander";
import { EXPORT_FORMATS } from "../../exchange/formats.js";
import type { ExportOptions } from "../../tasks/exchange/export.js";
import type { ImportOptions } from "../../tasks/exchange/import.js";
import { encodingOption, example, glossLanguageOption, overwriteOption, realNumber, repeated } from "../options.js";
import { onTerminal, print } from "../terminal.js";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("bring checked glosses into a project")
    .argument("<dir>", "the project")
    .argument(
      "<file>",
      "a word list (TSV, CSV, xlsx), LIFT, MDF, Paratext's Lexicon.xml or TermRenderings.xml, a review sheet or a decisions file",
    )
    .addOption(glossLanguageOption())
    .addOption(encodingOption())
    .addHelpText("after", example("import swahili lexicon.lift", "import swahili review.xlsx"))
    .action(async (folder: string, file: string, options: ImportOptions) => {
      const { importLexicon } = await import("../../tasks/exchange/import.js");
      const { words, inText, accepted, rejected, moved } = await importLexicon(folder, file, onTerminal(options));
      await print(
        `Words: ${words}, of which ${inText} in the text. Glosses accepted: ${accepted}, rejected: ${rejected}.`,
      );
      await print(moved ? ` Words moved: ${moved}.\n` : "\n");
    });
}

export function addExport(program: Command): void {
  const formats = Object.entries(EXPORT_FORMATS).map(([name, { title }]) => `  ${name.padEnd(11)}${title}`);
  program
    .command("export")
    .description("write a project's dictionary for FLEx, a spreadsheet, the web or other tools")
    .argument("<dir>", "the project")
    .addOption(new Option("--format <name>", "see below").choices(Object.keys(EXPORT_FORMATS)).makeOptionMandatory())
    .option("--out <file>", "the file to write; for cldf a folder or a .zip (default: standard output)")
    .option("--min-confidence <p>", "leave out machine glosses that are less sure (default: 0.25)", realNumber(0, 1))
    .option("--reviewed", "leave out all machine glosses")
    .option("--passage <name>", 'for flextext, a book or chapter such as MRK or "MAT 5"; may be repeated', repeated)
    .addOption(overwriteOption())
    .addHelpText("after", `\nFormats:\n${formats.join("\n")}`)
    .addHelpText("after", example("export swahili --format lift --out for-flex/swahili.lift"))
    .action(async (folder: string, options: Omit<ExportOptions, "out"> & { out?: string }, command: Command) => {
      const { exportedFile, exportProject } = await import("../../tasks/exchange/export.js");
      const { out = "-", format } = options;
      if (out !== "-") return exportProject(folder, onTerminal({ ...options, out }));
      if (process.stdout.isTTY && (format === "xlsx" || format === "cldf")) {
        command.error(`Name a file for ${format} with --out.`);
      }
      return print((await exportedFile(folder, onTerminal(options))).bytes);
    });
}
