/** The choice of a text and its passages, which `translate`, `draft` and `gloss` share. */
import type { Command } from "commander";
import type { PassageChoice } from "../../../corpus/passage-choice.js";
import { repeated } from "../../options.js";
import { inviteTyping } from "../../terminal.js";

/** `own` names what is read in place of a file when a passage is chosen. */
export function withPassages(command: Command, own: string): Command {
  return command
    .argument("<dir>", "a project")
    .argument("[text]", `a file, folder or zip in any format (default: standard input, or for a passage ${own})`)
    .option("--book <code>", "only this book, such as RUT; may be repeated", repeated)
    .option("--passage <ref>", 'only this passage, such as "RUT 1" or "RUT 1:1-5"; may be repeated', repeated);
}

/** Nothing stands for the project's own text. */
export function inputOf(given: string | undefined, { book, passage }: PassageChoice): string | undefined {
  const input = given ?? (book || passage ? undefined : "-");
  if (input) inviteTyping(input);
  return input;
}
