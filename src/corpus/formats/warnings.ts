/** Reports what a reader leaves out or doubts, so that every place is named and a fault on each line fills no screen. */
import { located } from "../../core/errors.js";
import { counted, firstFew } from "../../core/wording.js";
import { tidy } from "../text.js";
import type { Source } from "./reading.js";

const SHOWN_IN_FULL = 3;
const LINES_SHOWN = 20;
const QUOTED_CHARACTERS = 40;

/** The start of a text, in quotation marks. */
export function quoted(text: string): string {
  const letters = [...tidy(text.trim().slice(0, 4 * QUOTED_CHARACTERS))];
  return `"${letters.slice(0, QUOTED_CHARACTERS).join("")}${letters.length > QUOTED_CHARACTERS ? "..." : ""}"`;
}

export class Warnings {
  private readonly faults = new Map<string, { subject: string; line?: number }[]>();

  constructor(private readonly source: Source) {}

  /** `subject` and `fault` make a sentence. Warnings with the same `fault` are reported together. */
  add(subject: string, fault: string, line?: number): void {
    const earlier = this.faults.get(fault);
    if (earlier) earlier.push({ subject, line });
    else this.faults.set(fault, [{ subject, line }]);
  }

  /** Gives the first few of each fault in full, and the lines of the rest. */
  report(): void {
    const { sheet, onNotice } = this.source;
    const file = sheet === undefined ? this.source.file : `${this.source.file}#${sheet}`;
    for (const [fault, found] of this.faults) {
      for (const { subject, line } of found.slice(0, SHOWN_IN_FULL)) {
        onNotice?.(located(`${subject} ${fault}`, { file, line }));
      }
      const rest = found
        .slice(SHOWN_IN_FULL)
        .map(({ subject, line }) => (line === undefined ? subject : `line ${line}`));
      if (rest.length) {
        onNotice?.(
          located(`likewise in ${counted(rest.length, "more place")}: ${firstFew([...new Set(rest)], LINES_SHOWN)}.`, {
            file,
          }),
        );
      }
    }
  }
}
