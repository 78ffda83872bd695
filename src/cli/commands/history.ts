/** `history`, `undo` and `redo`. */
import type { Command } from "commander";
import { firstFew } from "../../core/wording.js";
import { type Changes, describeChange } from "../../review/changes.js";
import type { StepSummary } from "../../tasks/exchange/history.js";
import { example, wholeNumber } from "../options.js";
import { table } from "../table.js";
import { jsonLines, notify, onTerminal, print } from "../terminal.js";

const NAMED_CHANGES = 5;

function localTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");
}

function rowOf({ step, time, file, description, state, by }: StepSummary): string[] {
  const standing = { stands: "", undone: "undone", replaced: `replaced by ${by}` }[state];
  return [String(step), localTime(time), standing, file ? `import ${file}: ${description}` : description];
}

function changeLines({ added, withdrawn }: Changes): string[] {
  const lines = Object.entries({ "No longer in force": withdrawn, "Now in force": added }).flatMap(
    ([title, changes]) =>
      changes.length ? `${title}: ${firstFew(changes.map(describeChange), NAMED_CHANGES)}.\n` : [],
  );
  return lines.length ? lines : ["Other steps decide the same matters, so the dictionary is as it was.\n"];
}

export function addHistoryCommands(program: Command): void {
  program
    .command("history")
    .description("list a project's imports and other decisions, with the numbers that undo takes")
    .argument("<dir>", "the project")
    .option("--json", "print a line of JSON for each step")
    .addHelpText("after", example("history swahili"))
    .action(async (folder: string, { json }: { json?: boolean }) => {
      const steps = (await import("../../tasks/exchange/history.js")).listSteps(folder);
      if (!steps.length) notify("Nothing has been imported or decided in this project.");
      await print(json ? jsonLines(steps) : table(steps.map(rowOf)).map((line) => `${line}\n`));
    });
  const reversals = [
    ["undo", "undoStep", "take back one import or other step, and keep all others", "undone"],
    ["redo", "redoStep", "bring back a step that was undone", "back"],
  ] as const;
  for (const [name, task, description, outcome] of reversals) {
    program
      .command(name)
      .description(description)
      .argument("<dir>", "the project")
      .argument("<step>", "its number, as history lists it", wholeNumber(1))
      .addHelpText("after", example(`${name} swahili 3`))
      .action(async (folder: string, step: number) => {
        const changes = (await import("../../tasks/exchange/history.js"))[task](folder, step, onTerminal({}));
        await print([`Step ${step} is ${outcome}.\n`, ...changeLines(changes)]);
      });
  }
}
