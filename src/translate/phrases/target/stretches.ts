/** Divides a translation into stretches of whole words, each with how sure it is and what else it could have been. */
import type { DraftDoubt } from "../../../text/draft.js";
import { FEATURE } from "../features.js";
import type { Choice, LikelyEdge } from "../search/lattice.js";
import { cellOf, type SearchSpace } from "../search/search-space.js";
import type { Sentence, SourceWord } from "../source/sentence.js";
import type { PhraseTable } from "../tables/phrase-table.js";
import { LONGEST_PHRASE } from "../tables/suffix-array.js";
import { UNKNOWN } from "../vocabulary.js";
import type { TargetWord } from "./target-words.js";

/** Choices that follow each other and share a word of either side. */
export interface Stretch {
  choices: Choice[];
  words: TargetWord[];
  /** The units of the source from the first that it translates to the last. */
  start: number;
  end: number;
}

export function stretchesOf({ wordAt }: Sentence, choices: readonly Choice[], words: readonly TargetWord[]): Stretch[] {
  // For each choice, the last one that has to be in its stretch.
  const reach = choices.map((_, step) => step);
  for (const { first, last } of words) reach[first] = Math.max(reach[first], last);
  const sharesWord = (a: Choice, b: Choice): boolean =>
    wordAt[a.end - 1] === wordAt[b.start] || wordAt[b.end - 1] === wordAt[a.start];
  const stretches: Stretch[] = [];
  for (let first = 0, last = 0; first < choices.length; first = ++last) {
    for (let step = first; step <= last; step++) {
      last = Math.max(
        last,
        reach[step],
        choices[step + 1] && sharesWord(choices[step], choices[step + 1]) ? step + 1 : step,
      );
    }
    const own = choices.slice(first, last + 1);
    const [start, end] = [Math.min(...own.map((one) => one.start)), Math.max(...own.map((one) => one.end))];
    const said = words.filter((word) => word.first >= first && word.first <= last);
    // An affix that is left out, away from its stem, is no stretch of its own.
    if (said.length || wordAt.slice(start, end).some(({ stem }) => stem >= start && stem < end))
      stretches.push({ choices: own, words: said, start, end });
  }
  return stretches;
}

/** The lists of choices that differ from a stretch's in one choice, or that have one choice for all of it. */
export function variantsOf({ choices, start, end }: Stretch, space: SearchSpace, most: number): Choice[][] {
  const inCell = (from: number, to: number): Choice[] =>
    to - from <= LONGEST_PHRASE ? (space.choices[cellOf(from, to - from)] ?? []).slice(0, most) : [];
  const isWhole = choices.reduce((sum, one) => sum + one.end - one.start, 0) === end - start;
  const changed = choices.flatMap((own, step) =>
    inCell(own.start, own.end).flatMap((other) => (other === own ? [] : [choices.with(step, other)])),
  );
  return choices.length > 1 && isWhole ? [...changed, ...inCell(start, end).map((one) => [one])] : changed;
}

/** For each unit of the target, how often a translation is expected to have it. */
export function expectedUnits(edges: readonly LikelyEdge[]): Map<number, number> {
  const expected = new Map<number, number>();
  for (const { edge, posterior } of edges) {
    for (const unit of edge.choice?.option.target ?? []) expected.set(unit, (expected.get(unit) ?? 0) + posterior);
  }
  return expected;
}

/** A logistic model of whether a reference translation has a word's lexeme, fitted to Swahili and Ndebele in both directions. */
const CONFIDENCE = { bias: -3.2, agreement: 3.4, linked: 0.9, guessed: -0.3 };
/** A new name is often spelled otherwise, and a word that is only copied is no translation. */
const [NEW_NAME, COPIED] = [0.4, 0.05];

export function confidenceIn(
  word: TargetWord,
  sentence: Sentence,
  expected: Map<number, number>,
  { lexical }: PhraseTable,
): number {
  const { stem, origin } = word;
  if (origin.term?.accepted.length && origin.standing === "known") return 1;
  if (word.isCopy && stem === UNKNOWN) return word.isMark ? 1 : COPIED;
  if (word.isCopy) return origin.standing === "unknown" ? NEW_NAME : 1;
  const from = sentence.units[word.source];
  const linked = Math.sqrt(Math.min(1, lexical.forward(from, stem)));
  const agreement = Math.min(1, expected.get(stem) ?? 0);
  const guessed = Number(origin.standing !== "known");
  const odds =
    CONFIDENCE.bias + CONFIDENCE.agreement * agreement + CONFIDENCE.linked * linked + CONFIDENCE.guessed * guessed;
  return 1 / (1 + Math.exp(-odds));
}

/** What may be wrong with the translation of `word`, given the whole sentence's choices and words. */
export function doubtOn(
  word: SourceWord,
  { units }: Sentence,
  choices: readonly Choice[],
  words: readonly TargetWord[],
  table: PhraseTable,
): DraftDoubt["kind"] | undefined {
  const [from, own] = [units[word.stem], words.find(({ isCopy, origin }) => isCopy && origin === word)];
  if (own && !own.isMark && (own.stem === UNKNOWN || word.standing === "unknown")) return "unknown";
  const { option } = choices.find(({ start, end }) => start <= word.stem && word.stem < end) as Choice;
  const isLookedUp = [FEATURE.glossed, FEATURE.borrowed, FEATURE.reinflected].some(
    (feature) => option.features[feature],
  );
  const isSaid =
    own ||
    isLookedUp ||
    word.term?.accepted.length ||
    !table.needsTranslation(from) ||
    choices.some(({ option }) => table.translates(from, option.target));
  if (!isSaid || (word.standing !== "known" && !option.target.length)) return "untranslated";
  return word.standing === "known" ? undefined : "guessed";
}
