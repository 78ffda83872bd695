/** Finds the verses behind one gloss. */
import type { Alignment } from "../align/alignment.js";
import { type IndexedText, lineOf } from "../text/indexed.js";
import { glossKey } from "./decisions.js";
import { mentions } from "./verdicts.js";

/** Those of `lines` in which one of `forms` is linked to `gloss` or an inflection. A phrase goes by its longest word. */
export function linesLinkedTo(
  { source, target, alignment }: { source: IndexedText; target: IndexedText; alignment: Alignment },
  lines: readonly number[],
  forms: ReadonlySet<string>,
  gloss: string,
): number[] {
  const [keyWord] = glossKey(gloss)
    .split(" ")
    .sort((a, b) => b.length - a.length);
  const matches = new Map<number, boolean>();
  const isGloss = (id: number): boolean => {
    if (!matches.has(id)) matches.set(id, mentions(keyWord, target.words[id]));
    return matches.get(id) === true;
  };
  return lines.filter((line) => {
    const [own, other] = [lineOf(source, line), lineOf(target, line)];
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      const id = other.at(alignment.target[link]);
      if (forms.has(source.words[own[alignment.source[link]]]) && id !== undefined && isGloss(id)) return true;
    }
    return false;
  });
}
