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

/** Every place at which two letters face each other in some pair of words. */
interface Facings {
  /** [pairs + 1] */
  starts: Int32Array;
  /** [facings] The two letters, as an index into `own` and `other`, and how near their places are. */
  couples: Int32Array;
  nearness: Float32Array;
  /** [couples] Code points. */
  own: number[];
  other: number[];
}

function listFacings(pairs: SpelledPair[]): Facings {
  const room = pairs.reduce((sum, [own, other]) => sum + own.length * other.length, 0);
  const facings: Facings = {
    starts: new Int32Array(pairs.length + 1),
    couples: new Int32Array(room),
    nearness: new Float32Array(room),
    own: [],
    other: [],
  };
  const numbers = new Map<number, number>();
  let count = 0;
  pairs.forEach(([own, other], pair) => {
    for (let i = 0; i < own.length; i++) {
      for (let j = 0; j < other.length; j++) {
        const nearness = 1 - Math.abs(i / own.length - j / other.length) / SLACK;
        if (nearness <= 0) continue;
        const key = (own[i] << 15) ^ other[j];
        let couple = numbers.get(key);
        if (couple === undefined) {
          couple = facings.own.push(own[i]) - 1;
          facings.other.push(other[j]);
          numbers.set(key, couple);
        }
        facings.couples[count] = couple;
        facings.nearness[count++] = nearness;
      }
    }
    facings.starts[pair + 1] = count;
  });
  return facings;
}

function totalsBy(letters: number[], counts: Float64Array): Map<number, number> {
  const totals = new Map<number, number>();
  for (let couple = 0; couple < counts.length; couple++) {
    totals.set(letters[couple], (totals.get(letters[couple]) ?? 0) + counts[couple]);
  }
  return totals;
}

/** For each letter, the couple with the letter that it faces most often beyond chance. `counts` is [couples]. */
function bestCouples({ own, other }: Facings, counts: Float64Array): number[] {
  const [ownTotals, otherTotals] = [totalsBy(own, counts), totalsBy(other, counts)];
  const total = counts.reduce((sum, count) => sum + count, 0);
  const best = new Map<number, { couple: number; surprise: number }>();
  for (let couple = 0; couple < counts.length; couple++) {
    const expected = ((ownTotals.get(own[couple]) ?? 0) * (otherTotals.get(other[couple]) ?? 0)) / total;
    const surprise = (counts[couple] - expected) / Math.sqrt(counts[couple]);
    if (surprise > (best.get(own[couple])?.surprise ?? 0)) best.set(own[couple], { couple, surprise });
  }
  return Array.from(best.values(), ({ couple }) => couple);
}

/** [couples] How often each faces, with a pair weighed by how well its letters match. With no `matches`, all weigh 1. */
function countCouples(
  pairs: SpelledPair[],
  { starts, couples, nearness, own }: Facings,
  matches: number[],
): Float64Array {
  const [counts, isMatch] = [new Float64Array(own.length), new Uint8Array(own.length)];
  for (const couple of matches) isMatch[couple] = 1;
  for (let pair = 0; pair < pairs.length; pair++) {
    let matched = 0;
    for (let at = starts[pair]; at < starts[pair + 1]; at++) matched += isMatch[couples[at]] * nearness[at];
    const share = matched / Math.max(pairs[pair][0].length, pairs[pair][1].length);
    const weight = matches.length ? share ** MATCH_SHARPNESS + LEAST_WEIGHT : 1;
    for (let at = starts[pair]; at < starts[pair + 1]; at++) counts[couples[at]] += weight * nearness[at];
  }
  return counts;
}

/** Learns how one script's letters are written in another, from pairs of words among which some are names or loans. */
function learnTransliteration(pairs: SpelledPair[]): Transliteration {
  const facings = listFacings(pairs);
  let matches: number[] = [];
  for (let round = 0; round < ROUNDS; round++) matches = bestCouples(facings, countCouples(pairs, facings, matches));
  return matches.map((couple) => [facings.own[couple], facings.other[couple]]);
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

function alphabetSize(pairs: SpelledPair[], side: number): number {
  const letters = new Set<number>();
  for (const pair of pairs) for (let at = 0; at < pair[side].length; at++) letters.add(pair[side][at]);
  return letters.size;
}

/** If the two languages have different scripts, teaches the model to compare the larger alphabet as the smaller. */
export function transliterate(model: AlignmentModel, source: Letters, target: Letters): void {
  if (letterOverlap(source, target) > ONE_SCRIPT_OVERLAP) return;
  const pairs = surestPairs(model, source, target);
  if (alphabetSize(pairs, 0) >= alphabetSize(pairs, 1)) model.source.transliteration = learnTransliteration(pairs);
  else model.target.transliteration = learnTransliteration(pairs.map(([own, other]) => [other, own]));
}
