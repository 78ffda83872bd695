/** Glosses of several words, such as "high priest": runs of a reference that one word is linked to as a whole. */
import { LINK_THRESHOLD } from "../align/alignment.js";
import { type IndexedText, lineCount } from "../text/indexed.js";
import type { AlignedReference } from "./links.js";

const LONGEST_PHRASE = 4;
/** A word that makes up more of a text than this is grammar, such as "the" or "his", and cannot end a phrase. */
const GRAMMAR_SHARE = 0.004;
/** In a short text, every word has a large share. */
const GRAMMAR_COUNT = 30;

/** Under each word of `text` that has any: the phrase of each of its tokens that is linked to one. */
export function findPhrases(text: IndexedText, { text: target, alignment }: AlignedReference): Map<number, string[][]> {
  const phrases = new Map<number, string[][]>();
  const commonest = Math.max(GRAMMAR_COUNT, GRAMMAR_SHARE * target.tokens.length);
  for (let line = 0; line < lineCount(text); line++) {
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; ) {
      const source = alignment.source[link];
      let [first, last, linked] = [-1, -1, 0];
      for (; link < alignment.starts[line + 1] && alignment.source[link] === source; link++) {
        const token = target.starts[line] + alignment.target[link];
        if (alignment.posterior[link] < LINK_THRESHOLD || target.counts[target.tokens[token]] > commonest) continue;
        if (!linked++) first = token;
        last = token;
      }
      if (linked < 2 || last - first >= LONGEST_PHRASE) continue;
      const ids = [...target.tokens.subarray(first, last + 1)];
      if (ids.filter((id) => target.counts[id] <= commonest).length > linked) continue;
      const word = text.tokens[text.starts[line] + source];
      if (!phrases.has(word)) phrases.set(word, []);
      phrases.get(word)?.push(ids.map((id) => target.words[id]));
    }
  }
  return phrases;
}

/** A phrase must be what a word is linked to this often, and in this share of its occurrences. */
const FEWEST_USES = 2;
const LEAST_SHARE = 0.3;

/**
 * The phrase that `uses` most often have, if it is usual for a word that occurs `count` times.
 * `keyOf` gives inflections of one word one key.
 */
export function usualPhrase(
  uses: readonly string[][],
  count: number,
  keyOf: (word: string) => number,
): { words: string[]; uses: number } | undefined {
  if (uses.length < Math.max(FEWEST_USES, LEAST_SHARE * count)) return undefined;
  const groups = new Map<string, { words: string[]; uses: number }>();
  for (const words of uses) {
    const key = words.map(keyOf).join();
    const group = groups.get(key) ?? { words, uses: 0 };
    groups.set(key, {
      words: words.join().length < group.words.join().length ? words : group.words,
      uses: group.uses + 1,
    });
  }
  const usual = [...groups.values()].reduce((best, group) => (group.uses > best.uses ? group : best));
  return usual.uses >= Math.max(FEWEST_USES, LEAST_SHARE * count) ? usual : undefined;
}
