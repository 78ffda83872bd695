/** `import` and `export`. */

import { type Command, Option } from "commander";
import { DoubtError } from "../../core/doubt.js";
import { EXPORT_FORMATS } from "../../exchange/formats.js";
import { describeChange } from "../../review/changes.js";
import type { Change } from "../../review/decision-kind.js";
import type { ExportOptions } from "../../tasks/exchange/export.js";
import type { ImportOptions, ImportSummary } from "../../tasks/exchange/import.js";
import {
  encodingOption,
  example,
  glossLanguageOption,
  overwriteOption,
  realNumber,
  repeated,
  tierOption,
} from "../options.js";
import { onTerminal, print } from "../terminal.js";

function countsLine({ words, inText, accepted, rejected, moved, edited, cuts, affixes }: ImportSummary): string {
  const counts = [
    (words || !affixes) && `Words: ${words}, of which ${inText} in the text.`,
    (accepted + rejected || !(cuts + affixes)) && `Glosses accepted: ${accepted}, rejected: ${rejected}.`,
    moved && `Words moved: ${moved}.`,
    edited && `Entries edited: ${edited}.`,
    cuts && `Words cut: ${cuts}.`,
    affixes && `Affixes: ${affixes}.`,
  ];
  return `${counts.filter(Boolean).join(" ")}\n`;
}

function changeLines(sign: string, changes: readonly Change[]): string[] {
  return changes.map((change) => `${sign} ${describeChange(change)}\n`);
}

export function addImport(program: Command): void {
  program
    .command("import")
    .description("bring checked glosses, cuts and affixes into a project")
    .argument("<dir>", "the project")
    .argument(
      "<file>",
      "a list of words or affixes (TSV, CSV, xlsx), LIFT, MDF, an interlinear text, Paratext's Lexicon.xml, TermRenderings.xml or WordAnalyses.xml, a review sheet or a decisions file",
    )
    .addOption(glossLanguageOption())
    .addOption(tierOption())
    .addOption(encodingOption())
    .option("--dry-run", "list what would change, and change nothing")
    .option("--force", "import a file although it looks like the wrong one")
    .option("--replace", "take back the last import of this name (default: if this looks like a corrected version)")
    .option("--no-replace", "keep the last import of this name, and only add")
    .addHelpText("after", example("import swahili lexicon.lift --dry-run", "import swahili review.xlsx"))
    .action(async (folder: string, file: string, options: ImportOptions) => {
      const { importLexicon } = await import("../../tasks/exchange/import.js");
      const summary = await importLexicon(folder, file, onTerminal(options));
      if (summary.isIdle) return print("This file has nothing new for the project, so nothing was changed.\n");
      if (!options.dryRun) {
        const lesson = summary.cuts + summary.affixes ? "Build again, and other words will be cut likewise.\n" : "";
        return print(`${countsLine(summary)}${lesson}It is step ${summary.step}, which \`elaka undo\` takes back.\n`);
      }
      await print([...changeLines("-", summary.withdrawn), ...changeLines("+", summary.added), countsLine(summary)]);
      if (summary.doubts.length && !options.force) throw new DoubtError(summary.doubts, "import it", { file });
      return print("This was a dry run: nothing was changed.\n");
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
