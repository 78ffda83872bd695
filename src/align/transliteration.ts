/** Carries the spelling prior across scripts, with letter correspondences learned from words that keep sharing lines. */
import type { Letters } from "./letters.js";
import type { AlignmentModel, Transliteration } from "./model.js";
import { BUCKET_WORDS } from "./shape.js";

/** How much of their use of letters two languages share: most of it in one script, and next to none across two. */
function letterOverlap(first: Letters, second: Letters): number {
  const [firstCounts, secondCounts] = [first, second].map(({ codes }) => {
    const counts = new Int32Array(0x10000);
    for (let at = 0; at < codes.length; at++) counts[codes[at] & 0xffff]++;
    return counts;
  });
  let overlap = 0;
  for (let code = 0; code < firstCounts.length; code++) {
    if (!firstCounts[code] || !secondCounts[code]) continue;
    overlap += Math.min(firstCounts[code] / first.codes.length, secondCounts[code] / second.codes.length);
  }
  return overlap;
}

/** Well above what digits and stray foreign words give, and well below what one script does. */
const ONE_SCRIPT_OVERLAP = 0.25;

/** Names and loans are a minority of the pairs; each round gives them more of the weight. */
const ROUNDS = 4;
/** A pair weighs its share of matching letters to this power, and never quite nothing. */
const [MATCH_SHARPNESS, LEAST_WEIGHT] = [3, 1e-6];
/** Letters face each other only if their places in the two words differ by less than this share of the length. */
const SLACK = 0.3;

/** Two words that translate each other, as code points. */
type SpelledPair = [own: Int32Array, other: Int32Array];

function forEachFacing([own, other]: SpelledPair, visit: (own: number, other: number, nearness: number) => void): void {
  for (let i = 0; i < own.length; i++) {
    for (let j = 0; j < other.length; j++) {
      const nearness = 1 - Math.abs(i / own.length - j / other.length) / SLACK;
      if (nearness > 0) visit(own[i], other[j], nearness);
    }
  }
}

/** For each letter, the one that it faces most often beyond chance. */
function bestMatches(pairs: SpelledPair[], weights: number[]): Map<number, number> {
  const facing = new Map<number, Map<number, number>>();
  const otherTotals = new Map<number, number>();
  let total = 0;
  pairs.forEach((pair, index) => {
    forEachFacing(pair, (own, other, nearness) => {
      const weight = nearness * weights[index];
      const row = facing.get(own) ?? new Map<number, number>();
      facing.set(own, row.set(other, (row.get(other) ?? 0) + weight));
      otherTotals.set(other, (otherTotals.get(other) ?? 0) + weight);
      total += weight;
    });
  });
  const matches = new Map<number, number>();
  for (const [own, row] of facing) {
    const rowTotal = [...row.values()].reduce((sum, count) => sum + count);
    let best = 0;
    for (const [other, count] of row) {
      const expected = (rowTotal * (otherTotals.get(other) ?? 0)) / total;
      const surprise = (count - expected) / Math.sqrt(count);
      if (surprise <= best) continue;
      best = surprise;
      matches.set(own, other);
    }
  }
  return matches;
}

/** Learns how one script's letters are written in another, from pairs of words among which some are names or loans. */
function learnTransliteration(pairs: SpelledPair[]): Transliteration {
  let matches = bestMatches(
    pairs,
    pairs.map(() => 1),
  );
  for (let round = 1; round < ROUNDS; round++) {
    const weights = pairs.map((pair) => {
      let matched = 0;
      forEachFacing(pair, (own, other, nearness) => {
        if (matches.get(own) === other) matched += nearness;
      });
      return (matched / Math.max(pair[0].length, pair[1].length)) ** MATCH_SHARPNESS + LEAST_WEIGHT;
    });
    matches = bestMatches(pairs, weights);
  }
  return [...matches];
}

/** Enough to hold a few hundred names. */
const MOST_PAIRS = 3000;
/** Words with a lower count in the first table met by chance. */
const LEAST_COUNT = 0.5;
/** A bucket has its keys, and then their counts. */
const LANES = BUCKET_WORDS / 2;
/** Shorter words match by chance, and longer ones are no names. */
const [SHORTEST_WORD, LONGEST_WORD] = [3, 16];

/** Pairs of words that mostly occur together, as names are, the most exclusive first. */
function surestPairs(
  { source, target, rows, table }: AlignmentModel,
  sources: Letters,
  targets: Letters,
): SpelledPair[] {
  const counts = new Float32Array(table.buffer, table.byteOffset, table.length);
  const found: { f: number; e: number; dice: number }[] = [];
  for (let f = 0; f < source.vocabulary.words.length; f++) {
    for (let bucket = rows[f] * BUCKET_WORDS; bucket < rows[f + 1] * BUCKET_WORDS; bucket += BUCKET_WORDS) {
      for (let lane = bucket; lane < bucket + LANES; lane++) {
        const [e, count] = [table[lane], counts[lane + LANES]];
        if (count < LEAST_COUNT) continue;
        found.push({ f, e, dice: count / (1 + source.vocabulary.occurrences[f] + target.vocabulary.occurrences[e]) });
      }
    }
  }
  const spelled = ({ codes, starts }: Letters, word: number): Int32Array =>
    codes.subarray(starts[word], starts[word + 1]);
  return found
    .sort((a, b) => b.dice - a.dice)
    .slice(0, MOST_PAIRS)
    .map(({ f, e }): SpelledPair => [spelled(sources, f), spelled(targets, e)])
    .filter((pair) => pair.every(({ length }) => length >= SHORTEST_WORD && length <= LONGEST_WORD));
}

/** The letters as they are compared with the other language's. */
export function transliterated(letters: Letters, transliteration: Transliteration): Letters {
  if (!transliteration.length) return letters;
  const compared = new Map(transliteration);
  return { ...letters, codes: letters.codes.map((code) => compared.get(code) ?? code) };
}

/** If the two languages have different scripts, teaches the model to compare the larger alphabet as the smaller. */
export function transliterate(model: AlignmentModel, source: Letters, target: Letters): void {
  if (letterOverlap(source, target) > ONE_SCRIPT_OVERLAP) return;
  const pairs = surestPairs(model, source, target);
  const [sourceAlphabet, targetAlphabet] = [0, 1].map((side) => new Set(pairs.flatMap((pair) => [...pair[side]])).size);
  if (sourceAlphabet >= targetAlphabet) model.source.transliteration = learnTransliteration(pairs);
  else model.target.transliteration = learnTransliteration(pairs.map(([own, other]) => [other, own]));
}
