/** Glosses of several words, such as "high priest": runs of a reference that one word is linked to as a whole. */
import { LINK_THRESHOLD } from "../../align/alignment.js";
import { CLASS } from "../../lexicon/categories.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import { type Capitals, writtenForm } from "../capitals.js";
import type { AlignedReference } from "../source.js";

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
 * Under each token of `text` that has a phrase, the reference's tokens that spell it. That is the span of the words
 * that it is linked to, with a neighbour that nothing is linked to, since an aligner favours one link for each word.
 */
export function findPhrases(text: IndexedText, reference: AlignedReference): Map<number, number[]> {
  const { text: target, alignment } = reference;
  const phrases = new Map<number, number[]>();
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
      phrases.set(text.starts[line] + source, span);
    }
  }
  return phrases;
}

/** A phrase must be what a word is linked to this often, and in this share of its occurrences. */
const FEWEST_USES = 3;
const LEAST_SHARE = 0.35;

/** The uses of the commonest phrase among `uses`, if it is usual for `count` tokens. `lemmaAt` is [reference tokens]. */
export function usualPhrase(uses: readonly number[][], count: number, lemmaAt: Int32Array): number[][] {
  const fewest = Math.max(FEWEST_USES, LEAST_SHARE * count);
  if (uses.length < fewest) return [];
  const groups = new Map<string, number[][]>();
  for (const span of uses) {
    const key = span.map((token) => lemmaAt[token]).join();
    groups.get(key)?.push(span) ?? groups.set(key, [span]);
  }
  const usual = [...groups.values()].reduce((best, group) => (group.length > best.length ? group : best));
  return usual.length >= fewest ? usual : [];
}

/**
 * A phrase as a dictionary cites it: its shortest use, with a tagged verb at its start as a lemma ("get up"),
 * and likewise a noun at its end ("chief priest").
 */
export function citedPhrase(uses: number[][], { text, annotation }: AlignedReference, capitals: Capitals): string {
  const isInflected = (span: readonly number[], place: number): boolean => {
    const [first, own] = [span[0], span[place]].map((token) => annotation?.classOf[token]);
    const isVerbal = first === CLASS.VERB || first === CLASS.AUX;
    return isVerbal ? place === 0 : place === 1 && span.length === 2 && own === CLASS.NOUN;
  };
  const cited = (token: number, place: number, span: readonly number[]): string =>
    writtenForm(
      capitals,
      annotation && isInflected(span, place)
        ? annotation.lemmas[annotation.lemmaOf[token]]
        : text.words[text.tokens[token]],
    );
  const spellings = uses.map((span) => span.map(cited).join(" "));
  return spellings.reduce((shortest, spelling) => (spelling.length < shortest.length ? spelling : shortest));
}
