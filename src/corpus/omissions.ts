/** Tells the user what a reader left out of a file, in one notice for each cause. */
import type { ReadOptions } from "../core/decode.js";
import { located } from "../core/errors.js";
import { firstFew } from "../core/wording.js";

const ITEMS_SHOWN = 5;
const CHARACTERS_SHOWN = 60;

export class Omissions {
  private readonly causes = new Map<string, string[]>();

  /** `cause` is a clause that the items can follow after a colon. */
  add(cause: string, text: string, line?: number): void {
    const items = this.causes.get(cause) ?? [];
    const shown = text.length > CHARACTERS_SHOWN ? `${text.slice(0, CHARACTERS_SHOWN)}…` : text;
    items.push(line ? `"${shown}" (line ${line})` : `"${shown}"`);
    this.causes.set(cause, items);
  }

  report(file: string, { onNotice }: ReadOptions): void {
    for (const [cause, items] of this.causes)
      onNotice?.(located(`${cause}: ${firstFew(items, ITEMS_SHOWN)}.`, { file }));
  }
}
