/** Glosses of several words, such as "high priest": runs of a reference that one word is linked to as a whole. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import type { AlignedReference } from "../evidence/links.js";

const LONGEST_PHRASE = 4;
/** Lower than for a final link, since the words of a phrase share what one word would get. */
const LEAST_POSTERIOR = 0.2;
/** A word that makes up more of a text than this is grammar, such as "the" or "his", and cannot end a phrase. Nor can a clitic. */
const GRAMMAR_SHARE = 0.004;
/** In a short text, every word has a large share. */
const GRAMMAR_COUNT = 30;

/** [target tokens] 1 for each that has a final link. */
function takenTokens({ text, alignment }: AlignedReference): Uint8Array {
  const taken = new Uint8Array(text.tokens.length);
  for (let line = 0; line < lineCount(text); line++) {
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      if (alignment.posterior[link] >= LINK_THRESHOLD) taken[text.starts[line] + alignment.target[link]] = 1;
    }
  }
  return taken;
}

/**
 * Under each word of `text` that has any: the phrase of each of its tokens that has one. That is the span of the words
 * that it is linked to, with a neighbour that nothing is linked to, since an aligner favours one link for each word.
 */
export function findPhrases(text: IndexedText, reference: AlignedReference): Map<number, string[][]> {
  const { text: target, alignment } = reference;
  const phrases = new Map<number, string[][]>();
  const taken = takenTokens(reference);
  const commonest = Math.max(GRAMMAR_COUNT, GRAMMAR_SHARE * target.tokens.length);
  const content = target.words.map((word, id) => target.counts[id] <= commonest && !/^['’-]|['’]$/.test(word));
  const isContent = (token: number): boolean => content[target.tokens[token]];
  const isFree = (token: number): boolean => !taken[token] && isContent(token);
  for (let line = 0; line < lineCount(text); line++) {
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; ) {
      const source = alignment.source[link];
      const linked: number[] = [];
      for (; link < alignment.starts[line + 1] && alignment.source[link] === source; link++) {
        const token = target.starts[line] + alignment.target[link];
        if (alignment.posterior[link] >= LEAST_POSTERIOR && isContent(token)) linked.push(token);
      }
      if (linked.length === 1 && linked[0] > target.starts[line] && isFree(linked[0] - 1)) {
        linked.unshift(linked[0] - 1);
      }
      if (linked.length === 1 && linked[0] + 1 < target.starts[line + 1] && isFree(linked[0] + 1)) {
        linked.push(linked[0] + 1);
      }
      if (linked.length < 2) continue;
      const span = Array.from({ length: linked[linked.length - 1] - linked[0] + 1 }, (_, offset) => linked[0] + offset);
      if (span.length > LONGEST_PHRASE || span.filter(isContent).length > linked.length) continue;
      const word = text.tokens[text.starts[line] + source];
      if (!phrases.has(word)) phrases.set(word, []);
      phrases.get(word)?.push(span.map((token) => target.words[target.tokens[token]]));
    }
  }
  return phrases;
}

/** A phrase must be what a word is linked to this often, and in this share of its occurrences. */
const FEWEST_USES = 3;
const LEAST_SHARE = 0.35;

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
