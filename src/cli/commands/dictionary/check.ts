/** `check`, `mark` and `terms`. */
import { Argument, type Command, Option } from "commander";
import { FINDING_KINDS, FINDING_STATES, type FindingState } from "../../../check/finding.js";
import { FINDING_ORDERS } from "../../../check/selection.js";
import { counted } from "../../../core/wording.js";
import type { CheckOptions, MarkOptions } from "../../../tasks/dictionary/check.js";
import { example, overwriteOption, repeated } from "../../options.js";
import { jsonLines, notify, print } from "../../terminal.js";
import { describeFindings, describeKeyTerms, describeMark } from "./check-layout.js";

/** The states as they are typed, with hyphens in place of spaces. */
const TYPED_STATES = FINDING_STATES.map((state) => state.replaceAll(" ", "-"));

function stateOf(typed: string): FindingState {
  return typed.replaceAll("-", " ") as FindingState;
}

type Typed = Omit<CheckOptions, "state"> & { state: string; json?: boolean; out?: string };

async function runCheck(folder: string, { json, out, ...typed }: Typed): Promise<void> {
  const options = { ...typed, state: stateOf(typed.state) };
  if (out !== undefined) {
    const { exportFindings } = await import("../../../tasks/dictionary/findings-sheet.js");
    notify(`Wrote ${counted(await exportFindings(folder, { ...options, out }), "finding")} to ${out}.`);
    return;
  }
  const { checkProject } = await import("../../../tasks/dictionary/check.js");
  const findings = checkProject(folder, options);
  await print(json ? jsonLines(findings) : describeFindings(findings, options.order === "kind"));
}

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("list the verses and terms that a consultant should look at")
    .argument("<dir>", "the project")
    .option("--reference <name>", "compare with this reference alone (default: with all)")
    .option("--book <name>", "only the findings in this book; may be repeated", repeated)
    .option("--kind <kind>", `only one of ${FINDING_KINDS.join(", ")}; may be repeated`, repeated)
    .addOption(
      new Option("--state <state>", "only the findings marked so").choices([...TYPED_STATES, "any"]).default("open"),
    )
    .addOption(new Option("--order <order>", "how to order them").choices(FINDING_ORDERS).default("kind"))
    .option("--all", "also list the weak findings")
    .option("--json", "print a line of JSON for each finding")
    .addOption(new Option("--out <file>", "write the findings to a workbook (.xlsx)").conflicts("json"))
    .addOption(overwriteOption())
    .addHelpText("after", example("check swahili --book MRK", "check swahili --order verse --out findings.xlsx"))
    .action(runCheck);

  program
    .command("mark")
    .description("mark findings of check as done or not a fault")
    .argument("<dir>", "the project")
    .addArgument(new Argument("<state>", "what to mark them as").choices(TYPED_STATES))
    .argument("<finding...>", "a finding's id, or a verse for all the findings in it")
    .option("--note <text>", "a note to keep with them")
    .option("--reference <name>", "the reference that check was given, if any")
    .addHelpText("after", example('mark swahili not-a-fault "MAT 6:13" --note "We follow the longer reading"'))
    .action(async (folder: string, state: string, names: string[], options: MarkOptions) => {
      const { markFindings } = await import("../../../tasks/dictionary/check.js");
      const { findings } = markFindings(folder, names, stateOf(state), options);
      await print(findings.map((finding) => `${describeMark(finding)}\n`));
    });

  program
    .command("terms")
    .description("list key terms with their renderings and the verses that lack them")
    .argument("<dir>", "the project")
    .argument("[term...]", "words of the reference (default: its names and nouns)")
    .option("--reference <name>", "the reference whose terms they are (default: the first)")
    .option("--json", "print a line of JSON for each term")
    .addHelpText("after", example("terms swahili grace covenant"))
    .action(async (folder: string, words: string[], { reference, json }: { reference?: string; json?: boolean }) => {
      const { listKeyTerms } = await import("../../../tasks/dictionary/check.js");
      const terms = listKeyTerms(folder, { reference, terms: words.length ? words : undefined });
      await print(json ? jsonLines(terms) : describeKeyTerms(terms, words.length > 0));
    });
}
