/** `check`. */
import type { Command } from "commander";
import { FINDING_KINDS, FINDING_TITLES, type Finding } from "../../../check/finding.js";
import { firstFew } from "../../../core/wording.js";
import type { CheckOptions } from "../../../tasks/dictionary/check.js";
import { example } from "../../options.js";
import { jsonLines, print } from "../../terminal.js";

const SHOWN_VERSES = 6;

function describeFinding({ kind, labels, message }: Finding): string {
  const verses = kind === "shift" ? `${labels[0]} to ${labels.at(-1)}` : firstFew(labels, SHOWN_VERSES);
  return `  ${verses}: ${message}\n`;
}

function describeFindings(findings: Finding[]): string {
  const sections = FINDING_KINDS.map((kind) => {
    const own = findings.filter((finding) => finding.kind === kind);
    return `${FINDING_TITLES[kind]}: ${own.length || "none"}\n${own.map(describeFinding).join("")}`;
  });
  return sections.join("\n");
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list the verses and terms that a consultant should look at")
    .argument("<dir>", "the project")
    .option("--reference <name>", "the reference to compare with (default: the first)")
    .option("--json", "print a line of JSON for each finding")
    .addHelpText("after", example("check swahili"))
    .action(async (folder: string, options: CheckOptions & { json?: boolean }) => {
      const { checkProject } = await import("../../../tasks/dictionary/check.js");
      const findings = checkProject(folder, options);
      await print(options.json ? jsonLines(findings) : describeFindings(findings));
    });
}
