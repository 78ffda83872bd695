/**
 * Finds which letters of each word stand for each of its morphs, and which morph is the stem. Linguists often write
 * underlying forms (`esnazał` is `esyu-bi-ł`) or glosses alone, so the letters are found by expectation maximisation
 * over every way to divide the word.
 */
import { countsOf } from "../../core/counting.js";
import { editDistance } from "../../text/edit-distance.js";
import { lowerCase } from "../../text/letter-case.js";
import { unaccented } from "../../text/likeness.js";
import { isLexical, type Piece, splitAtJoints, type WordReading } from "./sentence.js";
import { Table } from "./tally.js";

/** A spelling with its analysis as typed. `cut` is "" where only glosses were given. */
export type Typed = Omit<WordReading, "pieces">;

/** Each letter by which the surface differs from the morph's form makes it this much less likely. */
const EDIT_CHANCE = 0.15;
/** The surface is at most this many letters longer or shorter than the form. */
const MOST_GROWTH = 3;
/** Where no form is given, the weight of a morph that has no letters at all. */
const SILENT_CHANCE = 0.02;
const LETTER_CHANCE = 0.15;
const ROUNDS = 4;
/** A longer item is no word, and is kept whole. */
export const LONGEST_WORD = 48;

interface Division {
  word: string;
  forms: string[] | undefined;
  glosses: string[];
  joints: string[];
  /** The letters `from` to `to` may stand for `morph`. `pair` numbers that morph with those letters. By `morph`. */
  arcs: { morph: number; from: number; to: number; pair: number; prior: number }[];
}

const plain = (text: string): string => unaccented(lowerCase(text)).replaceAll("’", "'");

/** Morphs and glosses that do not pair off are kept as one morph. */
function divisionOf({ word, cut, gloss }: Typed): Division {
  const [forms, glosses] = [splitAtJoints(cut), splitAtJoints(gloss)];
  if (word.length > LONGEST_WORD || (cut && forms.parts.length !== glosses.parts.length)) {
    return { word, forms: [cut || word], glosses: [gloss], joints: [], arcs: [] };
  }
  return { word, forms: cut ? forms.parts : undefined, glosses: glosses.parts, joints: glosses.joints, arcs: [] };
}

function forEachSpan(
  { word, forms, glosses }: Division,
  visit: (morph: number, from: number, to: number, prior: number) => void,
): void {
  const wanted = forms?.map(plain);
  const letters = plain(word).length === word.length ? plain(word) : word;
  if (wanted?.join("") === letters) {
    for (let morph = 0, from = 0; morph < wanted.length; from += wanted[morph++].length) {
      visit(morph, from, from + wanted[morph].length, 1);
    }
    return;
  }
  const last = glosses.length - 1;
  const slack = MOST_GROWTH + Math.abs(word.length - (wanted?.join("").length ?? 0));
  for (let morph = 0, expected = 0; morph <= last; expected += wanted?.[morph].length ?? 0, morph++) {
    for (let from = 0; from <= (morph ? word.length : 0); from++) {
      if (wanted && Math.abs(from - expected) > slack) continue;
      for (let to = morph === last ? word.length : from; to <= word.length; to++) {
        if (!wanted) visit(morph, from, to, to === from ? SILENT_CHANCE : 1);
        else if (Math.abs(to - from - wanted[morph].length) <= slack) {
          visit(morph, from, to, EDIT_CHANCE ** editDistance(letters.slice(from, to), wanted[morph]));
        }
      }
    }
  }
}

/** The posterior of each arc, by the forward-backward algorithm. */
function posteriorsOf({ word, glosses, arcs }: Division, weights: readonly number[]): number[] {
  const width = word.length + 1;
  const forward = new Float64Array((glosses.length + 1) * width);
  const backward = new Float64Array(forward.length);
  forward[0] = backward[backward.length - 1] = 1;
  for (let arc = 0; arc < arcs.length; arc++) {
    const { morph, from, to } = arcs[arc];
    forward[(morph + 1) * width + to] += forward[morph * width + from] * weights[arc];
  }
  for (let arc = arcs.length - 1; arc >= 0; arc--) {
    const { morph, from, to } = arcs[arc];
    backward[morph * width + from] += backward[(morph + 1) * width + to] * weights[arc];
  }
  return arcs.map(
    ({ morph, from, to }, arc) =>
      (forward[morph * width + from] * weights[arc] * backward[(morph + 1) * width + to]) / (backward[0] || 1),
  );
}

/** The letters of each morph on the path whose arcs have the largest sum of posteriors. */
function bestLetters({ word, glosses, arcs }: Division, posteriors: readonly number[]): string[] {
  const width = word.length + 1;
  const best = new Float64Array((glosses.length + 1) * width).fill(-Infinity);
  const starts = new Int32Array(best.length);
  best[0] = 0;
  for (const [arc, { morph, from, to }] of arcs.entries()) {
    const [cell, score] = [(morph + 1) * width + to, best[morph * width + from] + posteriors[arc]];
    if (score > best[cell]) [best[cell], starts[cell]] = [score, from];
  }
  const letters: string[] = [];
  for (let morph = glosses.length, to = word.length; morph > 0; to = starts[morph-- * width + to]) {
    letters.unshift(word.slice(starts[morph * width + to], to));
  }
  return letters;
}

function lettersOfMorphs(divisions: readonly Division[]): string[][] {
  let pairCount = 0;
  const pairs = new Table((_morph: string) => new Table((_letters: string) => pairCount++));
  for (const division of divisions) {
    const tables = division.glosses.map((gloss, morph) => pairs.at(`${division.forms?.[morph] ?? ""}\t${gloss}`));
    forEachSpan(division, (morph, from, to, prior) => {
      division.arcs.push({ morph, from, to, pair: tables[morph].at(division.word.slice(from, to)), prior });
    });
  }
  let counts = new Float64Array(pairCount);
  let posteriors = divisions.map(({ arcs }) => arcs.map(() => 0));
  for (let round = 0; round < ROUNDS; round++) {
    const next = new Float64Array(pairCount);
    posteriors = divisions.map((division, index) => {
      // A word's own share is left out of the counts, or each word would only confirm its first guess.
      const weights = division.arcs.map(({ from, to, pair, prior }, arc) => {
        const unseen = division.forms ? 0.5 : LETTER_CHANCE ** (to - from);
        return prior * (Math.max(0, counts[pair] - posteriors[index][arc]) + unseen);
      });
      const found = posteriorsOf(division, weights);
      for (let arc = 0; arc < found.length; arc++) next[division.arcs[arc].pair] += found[arc];
      return found;
    });
    counts = next;
  }
  return divisions.map((division, index) => bestLetters(division, posteriors[index]));
}

/** `spread` says in how many other readings a gloss is known to occur. */
export function readingsOf(typed: readonly Typed[], spread: (gloss: string) => number = () => 0): WordReading[] {
  const divisions = typed.map(divisionOf);
  const counts = countsOf(divisions.flatMap(({ glosses }) => glosses));
  return lettersOfMorphs(divisions).map((letters, index) => {
    const { forms, glosses, joints } = divisions[index];
    // A stem is long, has a word for its gloss, and occurs in few other words.
    const stemness = glosses.map((gloss, morph) => {
      const rarity = -Math.log((counts.get(gloss) ?? 0) + spread(gloss));
      return letters[morph] ? rarity + 0.7 * letters[morph].length + (isLexical(gloss) ? 2.5 : 0) : -Infinity;
    });
    const stem = stemness.indexOf(Math.max(...stemness));
    const pieces = glosses.map(
      (gloss, morph): Piece => ({
        letters: letters[morph],
        form: forms?.[morph] ?? (letters[morph] || "Ø"),
        gloss,
        role: morph < stem ? "prefix" : morph > stem ? "suffix" : "stem",
        joint: morph === stem ? "" : joints[morph < stem ? morph : morph - 1],
      }),
    );
    return { ...typed[index], pieces };
  });
}
