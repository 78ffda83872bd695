/** Finds the verses behind one gloss. */
import type { Alignment } from "../align/alignment.js";
import { type IndexedText, lineOf } from "../text/indexed.js";
import { mentions } from "./review/verdicts.js";

/**
 * Whether one of `forms` is linked to `gloss`, or to an inflection of it, in a line of the texts.
 * `gloss` is cut into words as `target` is. A phrase goes by its longest word.
 */
export function linkTest(
  { source, target, alignment }: { source: IndexedText; target: IndexedText; alignment: Alignment },
  forms: ReadonlySet<string>,
  gloss: readonly string[],
): (line: number) => boolean {
  const [keyWord = ""] = gloss.toSorted((a, b) => b.length - a.length);
  const matches = new Map<number, boolean>();
  const isGloss = (id: number): boolean => {
    if (!matches.has(id)) matches.set(id, mentions(keyWord, target.words[id]));
    return matches.get(id) === true;
  };
  return (line) => {
    const [own, other] = [lineOf(source, line), lineOf(target, line)];
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      const id = other.at(alignment.target[link]);
      if (forms.has(source.words[own[alignment.source[link]]]) && id !== undefined && isGloss(id)) return true;
    }
    return false;
  };
}
