/** Finds the senses that are really other lexemes with the same spelling, such as `wake` "wives" beside `wake` "his". */
import { WORD_CLASSES, type WordClass } from "../../lexicon/categories.js";
import { kindOf } from "../lemmas/facts.js";
import type { Pooled } from "../ranking/pooled.js";
import type { Division, TokenSense } from "./divide.js";

/** A lexeme on its way from the grammar to the lexicon. */
export interface Draft extends Division {
  citation: string;
  wordClass?: WordClass;
  /** The words that the grammar gave it. A homograph's are known only from the tokens of its senses. */
  words: number[];
}

/** A form goes to another lexeme only on this many tokens. */
const FEWEST_TOKENS = 2;
/** It must differ from one of that lexeme's commonest forms as the forms of this many other lexemes do. */
const [FORMS_COMPARED, FEWEST_MODELS] = [12, 4];
const SHORTEST_STEM = 2;
/** A sense is a lexeme of its own only if it keeps to a few spellings: its commonest has this share of its tokens. */
const LEAST_CONFINEMENT = 0.6;

/**
 * Whether two words differ only at one end, and as the forms of other lexemes do: `wake` and `mke` as `watu` and `mtu`.
 */
function alternate({ study: { words, ids }, lexemeOf }: Pooled, first: string, second: string): boolean {
  const shortest = Math.min(first.length, second.length);
  let [start, end] = [0, 0];
  while (start < shortest && first[start] === second[start]) start++;
  while (end < shortest && first.at(-1 - end) === second.at(-1 - end)) end++;
  const stem = Math.max(start, end);
  if (stem < SHORTEST_STEM || 2 * stem < shortest) return false;
  const [from, to] = [first, second].map((word) => (start > end ? word.slice(start) : word.slice(0, -end)));
  const lexemes = new Set<number>();
  for (const [id, word] of words.entries()) {
    if (!(start > end ? word.endsWith(from) : word.startsWith(from))) continue;
    const other = ids.get(start > end ? word.slice(0, word.length - from.length) + to : to + word.slice(from.length));
    if (other !== undefined && lexemeOf[other] === lexemeOf[id] && lexemes.add(lexemeOf[id]).size >= FEWEST_MODELS)
      return true;
  }
  return false;
}

function byWord({ study }: Pooled, tokens: readonly number[]): [word: number, tokens: number[]][] {
  const groups = new Map<number, number[]>();
  for (const token of tokens)
    groups.get(study.text.tokens[token])?.push(token) ?? groups.set(study.text.tokens[token], [token]);
  return [...groups].sort((a, b) => b[1].length - a[1].length);
}

/** The commonest class of the references' tokens that `sense` is linked to. */
export function linkedClass(
  { tokenLinks: links, references }: Pooled,
  { tokens, lemma }: TokenSense,
): WordClass | undefined {
  const votes = WORD_CLASSES.map(() => 0);
  for (const token of tokens) {
    for (let cell = links.starts[token]; cell < links.starts[token + 1]; cell++) {
      const { annotation } = references[links.references[cell]];
      if (annotation && links.columns[cell] === lemma) votes[annotation.classOf[links.targets[cell]]]++;
    }
  }
  return votes.some(Boolean) ? WORD_CLASSES[votes.indexOf(Math.max(...votes))] : undefined;
}

/** Moves the tokens of each form of `sense` to a lexeme among `owners` that has a like form. It returns the other forms. */
function handOver(pooled: Pooled, sense: TokenSense, owners: readonly Draft[]): ReturnType<typeof byWord> {
  const { words } = pooled.study;
  return byWord(pooled, sense.tokens).filter(([word, tokens]) => {
    if (tokens.length < FEWEST_TOKENS) return true;
    const owner = owners.find((other) =>
      other.words.slice(0, FORMS_COMPARED).some((form) => alternate(pooled, words[word], words[form])),
    );
    if (!owner) return true;
    owner.senses[0].tokens = owner.senses[0].tokens.concat(tokens);
    return false;
  });
}

/** The words that have `sense` in most of their tokens. */
function ownWords(pooled: Pooled, sense: TokenSense): number[] {
  return byWord(pooled, sense.tokens).flatMap(([word, { length }]) =>
    2 * length > pooled.study.counts[word] ? word : [],
  );
}

/** A noun and a verb that meet in one spelling are two lexemes. So are a function word and a word with a form of its own. */
function isLexeme(pooled: Pooled, sense: TokenSense, main: TokenSense): boolean {
  const kinds = [main, sense].map(({ lemma }) => kindOf(pooled.associations, lemma));
  if (kinds[0] === "grammar") return ownWords(pooled, sense).length > 0;
  const [[, commonest]] = byWord(pooled, sense.tokens);
  return (
    kinds.includes("noun") && kinds.includes("verb") && commonest.length >= LEAST_CONFINEMENT * sense.tokens.length
  );
}

/** A new lexeme for `sense`. If it has the citation form of `draft` to itself, it takes that, and `draft` gets another. */
function splitOff(pooled: Pooled, draft: Draft, sense: TokenSense): Draft {
  const [own, { words }] = [ownWords(pooled, sense), pooled.study];
  const cited = (one: TokenSense): Pick<Draft, "citation" | "wordClass"> => ({
    citation: words[byWord(pooled, one.tokens)[0][0]],
    wordClass: linkedClass(pooled, one),
  });
  const tokens = byWord(pooled, sense.tokens).flatMap(([word, uses]) =>
    uses.length >= FEWEST_TOKENS || own.includes(word) ? uses : [],
  );
  const made: Draft = { ...cited(sense), words: [], senses: [{ ...sense, tokens }], strays: [] };
  const takesCitation = own.some((word) => words[word] === draft.citation);
  if (takesCitation) made.citation = draft.citation;
  if (takesCitation || made.wordClass === draft.wordClass) Object.assign(draft, cited(draft.senses[0]));
  return made;
}

/**
 * Moves a lesser sense's tokens to a lexeme that has it as its main sense and has a like form. If there is none, the
 * sense may become a new lexeme at the end of `drafts`.
 */
export function separateHomographs(pooled: Pooled, drafts: Draft[]): void {
  const byLemma = new Map<number, Draft[]>();
  for (const draft of drafts.toSorted((a, b) => b.senses[0].tokens.length - a.senses[0].tokens.length)) {
    const [{ lemma, tokens }] = draft.senses;
    if (tokens.length >= FEWEST_TOKENS) byLemma.set(lemma, [...(byLemma.get(lemma) ?? []), draft]);
  }
  const leftOf = (sense: TokenSense): TokenSense => ({
    ...sense,
    tokens: handOver(pooled, sense, byLemma.get(sense.lemma) ?? []).flatMap(([, tokens]) => tokens),
  });
  for (const draft of drafts.slice()) {
    for (const stray of draft.strays) if (kindOf(pooled.associations, stray.lemma) !== "grammar") leftOf(stray);
    const [main, ...others] = draft.senses;
    draft.senses = [main];
    for (const sense of others) {
      const left = leftOf(sense);
      if (2 * left.tokens.length < sense.tokens.length) continue;
      if (isLexeme(pooled, left, main)) drafts.push(splitOff(pooled, draft, left));
      else draft.senses.push(left);
    }
  }
}
