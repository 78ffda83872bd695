/**
 * Rare forms that are one slip away from a commoner form and stand where its meaning is called for.
 * Inflection also changes a letter, but it makes the same change in many words, and gives runs of letters that other
 * words have too.
 */
import { perceptron } from "../compute/perceptron.js";
import { placesByKey } from "../compute/sparse.js";
import { countsOf } from "../core/counting.js";
import { linesWith } from "../glossing/occurrences.js";
import { citationOf, type Form, formIn } from "../lexicon/model.js";
import { lineOf } from "../text/indexed.js";
import { type LinkStatistics, placesIn, writtenAt } from "./evidence.js";
import { type Suspicion, WEAKEST } from "./finding.js";
import { usualShare } from "./meaning/sides.js";
import { type Comparison, FIRM_TIE, tieBetween } from "./meaning/support.js";
import { findNeighbours, LEAST_RATIO, type Neighbours, runsOver, spellingOf } from "./slips.js";
import weights from "./spelling-weights.json" with { type: "json" };

/** A form that is commoner than this is a spelling, not a slip. */
const MOST_SLIPS = 3;
/** In shorter words, one letter more often makes another word. */
const LEAST_LETTERS = 3;
const MOST_LETTERS = 40;
/** Two affixes may follow each other if they do so on this many other stems. */
const LEAST_STEMS = 4;
/**
 * A word that has had one form in this many tokens does not inflect. A variant of it that the grammar cannot cut is a slip
 * where its meaning is called for, even if other words change that very letter.
 */
const [INVARIABLE_TOKENS, INVARIABLE_SHARE, CLEAR_CALL, INVARIABLE_SCORE] = [100, 0.98, 0.5, 1];
/** The network's log odds from which a slip is listed by default. */
const LISTED_ODDS = 0.3;

export const SPELLING_FEATURES = [
  "log count",
  "log usual count",
  "log letters",
  "log same changes",
  "log same changes there",
  "log least run",
  "mean log run",
  "log runs against the usual",
  "is at the start",
  "is at the end",
  "is a doubling",
  "is a swap",
  "is shorter",
  "log neighbours of the usual",
  "log usual forms",
  "share of the usual form",
  "is of the same entry",
  "log tokens of its own entry",
  "is a name",
  "usual is a name",
  "call for the usual",
  "usual share",
  "own support",
  "same neighbours",
];

export interface SpellingDoubt {
  rare: number;
  usual: number;
  /** Where the rare form stands. */
  places: number[];
  features: Float64Array;
  /** Whether it stands for a word that never varies. */
  isOfInvariable: boolean;
}

/** Each two morphs of a form that stand together, with its ends as morphs and any stem as `*`. */
function junctionsOf({ prefixes, suffixes }: Form): string[] {
  const morphs = ["<", ...prefixes.map((form) => `${form}-`), "*", ...suffixes.map((form) => `-${form}`), ">"];
  return morphs.slice(1).map((morph, place) => `${morphs[place]} ${morph}`);
}

/** A test of whether a form is a stem that its entry has elsewhere, with affixes that follow each other as on other stems. */
function inflectionTest({ entries }: LinkStatistics): (word: string) => boolean {
  const stems = new Map<string, Set<string>>();
  for (const [word, entry] of entries) {
    const form = entry.forms.length > 1 && formIn(entry, word);
    if (!form) continue;
    for (const junction of junctionsOf(form)) {
      const known = stems.get(junction) ?? new Set<string>();
      if (known.size <= LEAST_STEMS) stems.set(junction, known.add(form.stem));
    }
  }
  return (word) => {
    const entry = entries.get(word);
    const form = entry && formIn(entry, word);
    if (!form || entry.isName || form.stem === word) return false;
    const isStemKnown = entry.forms.some((other) => other !== form && other.stem === form.stem);
    return isStemKnown && junctionsOf(form).every((junction) => (stems.get(junction)?.size ?? 0) > LEAST_STEMS);
  };
}

/** The strongest tie from `lemma` to a word of the reference's verse that no token but the one at `place` renders. */
function callFor(comparison: Comparison, lemma: number, place: number): number {
  const [text, { lemmas, partner }] = comparison.sides;
  const line = text.occurrences.lineAt[place];
  let best = 0;
  for (let at = lemmas.starts[line]; at < lemmas.starts[line + 1]; at++) {
    const isFree = partner[at] < 0 || partner[at] === place;
    best = Math.max(best, tieBetween(comparison, lemma, lemmas.tokens[at]) * (isFree ? 1 : FIRM_TIE));
  }
  return Math.min(1, best);
}

export function spellingDoubts(comparison: Comparison): SpellingDoubt[] {
  const { evidence } = comparison;
  const { source, entries, entryOf, entryCounts } = evidence;
  const { words, counts, tokens } = source;
  const [text] = comparison.sides;
  const spellings = words.map(spellingOf);
  const ids = [...words.keys()].filter(
    (id) => spellings[id].length >= LEAST_LETTERS && spellings[id].length <= MOST_LETTERS && !/\p{N}/u.test(words[id]),
  );
  const neighbours = findNeighbours(source, ids, spellings);
  const changeOf = ({ before, after, has, lacks }: Neighbours): string =>
    `${before <= after ? before : `-${after}`} ${has < lacks ? `${has} ${lacks}` : `${lacks} ${has}`}`;
  const changeThere = ({ rare, before, after, has, lacks }: Neighbours): string =>
    `${spellings[rare][before - 1]} ${has} ${lacks} ${after ? spellings[rare].at(-after) : ""}`;
  const [changes, changesThere] = [changeOf, changeThere].map((keyOf) => countsOf(neighbours.map(keyOf)));
  const ofUsual = countsOf(neighbours.map(({ usual }) => usual));
  const wordsWithRun = new Map<number, number>();
  for (const id of ids)
    for (const run of runsOver(spellings[id])) wordsWithRun.set(run, (wordsWithRun.get(run) ?? 0) + 1);
  const logRuns = (word: number, { before, after }: Neighbours): number[] =>
    runsOver(spellings[word], before, spellings[word].length - after).map((run) =>
      Math.log(wordsWithRun.get(run) ?? 1),
    );
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  const byWord = placesByKey(tokens, words.length);
  const placesOf = (word: number): Int32Array => byWord.places.subarray(byWord.starts[word], byWord.starts[word + 1]);
  const isInflection = inflectionTest(evidence);
  const isVouchedFor = (word: string): boolean =>
    formIn(entries.get(word) ?? { forms: [] }, word)?.glosses.some(({ status }) => status === "accepted") === true &&
    entries.get(word)?.headword === word;

  return neighbours.flatMap((pair): SpellingDoubt[] => {
    const { rare, usual, before, after, has, lacks } = pair;
    if (counts[rare] > MOST_SLIPS || counts[usual] < LEAST_RATIO * counts[rare]) return [];
    if (isInflection(words[rare]) || isVouchedFor(words[rare])) return [];
    const places = [...placesOf(rare)];
    const [own, other] = [entryOf[rare], entryOf[usual]];
    const runs = logRuns(rare, pair);
    const hasNeighbour = (offset: number): boolean =>
      placesOf(usual).some((at) => tokens[at + offset] === tokens[places[0] + offset]);
    const call = Math.min(...places.map((place) => callFor(comparison, other, place)));
    const features = Float64Array.of(
      Math.log(counts[rare]),
      Math.log(counts[usual]),
      Math.log(spellings[usual].length),
      Math.log(changes.get(changeOf(pair)) ?? 1),
      Math.log(changesThere.get(changeThere(pair)) ?? 1),
      runs.length && Math.min(...runs),
      mean(runs),
      mean(runs) - mean(logRuns(usual, pair)),
      Number(!before),
      Number(!after),
      Number(!lacks && has === spellings[rare][before - 1]),
      Number(pair.isSwap),
      Number(!has),
      Math.log(ofUsual.get(usual) ?? 1),
      Math.log(entries.get(words[usual])?.forms.length ?? 1),
      counts[usual] / entryCounts[other],
      Number(own === other),
      own === other ? 0 : Math.log(entryCounts[own] / counts[rare]),
      text.isName[own],
      text.isName[other],
      Math.sqrt(call),
      usualShare(text, other),
      own === other ? 0 : Math.sqrt(text.support[places[0]]),
      Number(hasNeighbour(-1)) + Number(hasNeighbour(1)),
    );
    const isInvariable = counts[usual] >= Math.max(INVARIABLE_TOKENS, INVARIABLE_SHARE * entryCounts[other]);
    const isUncut = formIn(entries.get(words[rare]) ?? { forms: [] }, words[rare])?.stem === words[rare];
    return [
      {
        rare,
        usual,
        places,
        features,
        isOfInvariable: isInvariable && isUncut && counts[rare] === 1 && call >= CLEAR_CALL,
      },
    ];
  });
}

function suspicionOf(
  { sides, evidence }: Comparison,
  places: number[],
  others: string[],
  score: number,
  advice: string,
): Suspicion {
  const { words, tokens } = evidence.source;
  const lines = [...new Set(places.map((place) => sides[0].occurrences.lineAt[place]))];
  const word = words[tokens[places[0]]];
  const message = `"${writtenAt(evidence, 0, lines[0], places[0])}" (${places.length}) may be a slip for ${advice}.`;
  return { kind: "spelling", message, lines, words: [word, ...others], score, grounds: [word], places: [places, []] };
}

/** Digits that run into a word stand out if no more than one number in this many does so. */
const LEAST_NUMBERS_PER_SLIP = 4;
const RUN_TOGETHER_SCORE = 2;

/** Numbers that are run together with a word, such as `500na`, in a text that does not attach affixes to digits. */
function findRunTogether(comparison: Comparison): Suspicion[] {
  const { source, target, entryOf } = comparison.evidence;
  const { words, counts } = source;
  const withDigits = [...words.keys()].filter((id) => /\p{Nd}/u.test(words[id]));
  const mixed = withDigits.filter((id) => /\p{L}/u.test(words[id]));
  if (mixed.length > Math.max(MOST_SLIPS, withDigits.length / LEAST_NUMBERS_PER_SLIP)) return [];
  const { occurrences } = comparison.sides[0];
  return mixed.flatMap((id) => {
    const parts = words[id].match(/[\p{Nd}.,]+|[^\p{Nd}.,]+/gu) ?? [];
    const isWord = (part: string): boolean => /\p{Nd}/u.test(part) || counts[words.indexOf(part)] >= LEAST_RATIO;
    if (counts[id] > MOST_SLIPS || !parts.every(isWord)) return [];
    const places = placesIn(source, linesWith(occurrences, entryOf[id]), (word) => word === id);
    const isCopied = lineOf(target, occurrences.lineAt[places[0]]).some((word) => target.words[word] === words[id]);
    if (isCopied) return [];
    return suspicionOf(comparison, places, [parts.join(" ")], RUN_TOGETHER_SCORE, `"${parts.join(" ")}"`);
  });
}

export function findMisspellings(comparison: Comparison): Suspicion[] {
  const { source, entries } = comparison.evidence;
  const judge = perceptron(weights, SPELLING_FEATURES, "slip");
  const best = new Map<number, SpellingDoubt & { score: number }>();
  for (const doubt of spellingDoubts(comparison)) {
    const score = Math.max(judge(doubt.features) - LISTED_ODDS, doubt.isOfInvariable ? INVARIABLE_SCORE : WEAKEST);
    if (score > (best.get(doubt.rare)?.score ?? WEAKEST)) best.set(doubt.rare, { ...doubt, score });
  }
  const slips = Array.from(best.values(), ({ usual, places, score }) => {
    const word = source.words[usual];
    const entry = entries.get(word);
    const written = entry?.isName ? citationOf({ ...entry, headword: word }) : word;
    return suspicionOf(comparison, places, [word], score, `"${written}" (${source.counts[usual]})`);
  });
  return [...slips, ...findRunTogether(comparison)];
}
