/** The wordings that the user picked in place of the translator's. */
import type { DraftedLine } from "../../src/tasks/dictionary/translate-text.js";
import type { DraftPhrase } from "../../src/text/draft.js";
import { replaceInDraft } from "../../src/text/draft-edits.js";

/** By `pickKey`, so that a pick stays with its phrase when the text around its line is drafted again. */
export type Picks = Record<string, string>;

export function pickKey({ source: line }: DraftedLine, { source }: DraftPhrase): string {
  return `${source.start}-${source.end} ${line}`;
}

export function withPicks(line: DraftedLine, picks: Picks): DraftedLine {
  let picked = line;
  for (const [place, phrase] of line.phrases.entries()) {
    const [wording, target] = [picks[pickKey(line, phrase)], picked.phrases[place].target];
    if (wording && target.start < target.end) picked = { ...line, ...replaceInDraft(picked, target, wording) };
  }
  return picked;
}
