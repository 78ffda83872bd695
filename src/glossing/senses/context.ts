/** Tells a word's senses apart by the words around it, by naive Bayes. */
import type { Study } from "../study.js";

/** How many words on each side are cues. The nearest two are also cues by their place. */
const WINDOW = 4;
const [BEFORE, AFTER] = [0x2545f491, 0x1b873593];
/** A sense's cues are smoothed toward the whole text's as if by this many tokens. */
const SMOOTHING = 8;
/** No cue counts as rarer than this, so that one chance neighbour cannot decide. */
const RAREST_CUE = 0.003;
/** Cues are far from independent, so each counts only this much. The two nearest words count twice, once by their place. */
const CUE_WEIGHT = 0.35;

/** Stored models hold these hashes, so they are part of a project's format. */
function hashOf(word: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < word.length; at++) hash = Math.imul(hash ^ word.charCodeAt(at), 0x01000193);
  return hash;
}

/** Calls `visit` with each cue of the word at `place`, the place of the word that gives it, and how many places could. */
function forEachCue(
  hashAt: (place: number) => number,
  first: number,
  end: number,
  place: number,
  visit: (cue: number, place: number, reach: number) => void,
): void {
  for (let other = Math.max(first, place - WINDOW); other < Math.min(end, place + WINDOW + 1); other++) {
    if (other === place) continue;
    const hash = hashAt(other);
    visit(hash, other, 2 * WINDOW);
    if (Math.abs(other - place) === 1) visit(hash ^ (other < place ? BEFORE : AFTER), other, 1);
  }
}

/** The log of how much likelier a cue is beside a sense's tokens than elsewhere, but for `unseenWeight`. */
function cueWeight(count: number, rate: number): number {
  return CUE_WEIGHT * Math.log(1 + count / (SMOOTHING * Math.max(RAREST_CUE, rate)));
}

/** What every cue costs a sense with this many tokens. */
function unseenWeight(tokens: number): number {
  return CUE_WEIGHT * Math.log(SMOOTHING / (tokens + SMOOTHING));
}

/** The cues of one sense's tokens. */
export interface CueCounts {
  tokens: number;
  cues: Map<number, { count: number; rate: number }>;
}

export class Contexts {
  /** [words] */
  private readonly hashes: Int32Array;

  constructor(private readonly study: Study) {
    this.hashes = Int32Array.from(study.text.words, hashOf);
  }

  count(tokens: readonly number[]): CueCounts {
    const cues: CueCounts["cues"] = new Map();
    for (const token of tokens) {
      this.forEach(token, (cue, rate) => {
        const known = cues.get(cue);
        if (known) known.count++;
        else cues.set(cue, { count: 1, rate });
      });
    }
    return { tokens: tokens.length, cues };
  }

  /** The log likelihood ratio of a token's context. `isCounted` leaves the token itself out of the sense's counts. */
  score({ tokens, cues }: CueCounts, token: number, isCounted = false): number {
    const [own, unseen] = [Number(isCounted), unseenWeight(tokens - Number(isCounted))];
    let score = 0;
    this.forEach(token, (cue, rate) => {
      score += unseen + cueWeight(Math.max(0, (cues.get(cue)?.count ?? 0) - own), rate);
    });
    return score;
  }

  private forEach(token: number, visit: (cue: number, rate: number) => void): void {
    const { text, occurrences } = this.study;
    const line = occurrences.lineAt[token];
    forEachCue(
      (place) => this.hashes[text.tokens[place]],
      text.starts[line],
      text.starts[line + 1],
      token,
      (cue, place, reach) => visit(cue, (reach * text.counts[text.tokens[place]]) / text.tokens.length),
    );
  }
}

/** Plain data. It covers the analyses of the words that have several. */
export interface SenseModel {
  /** [covered] Their numbers, the log of each one's count, and its sense's row. */
  analyses: Int32Array;
  priors: Float32Array;
  rows: Int32Array;
  /** [rows] See `unseenWeight`. */
  unseen: Float32Array;
  /** [rows + 1] Row `n` has the cues from `starts[n]` up to `starts[n + 1]`, in rising order. */
  starts: Int32Array;
  cues: Int32Array;
  weights: Float32Array;
}

/** A cue that adds less is not stored. */
const LEAST_WEIGHT = 0.05;

export function senseModelOf(analyses: readonly { analysis: number; count: number; sense: CueCounts }[]): SenseModel {
  const senses = new Map([...new Set(analyses.map(({ sense }) => sense))].map((sense, row) => [sense, row]));
  const [starts, cues, weights]: number[][] = [[0], [], []];
  for (const sense of senses.keys()) {
    for (const [cue, { count, rate }] of [...sense.cues].sort((a, b) => a[0] - b[0])) {
      if (cueWeight(count, rate) < LEAST_WEIGHT) continue;
      cues.push(cue);
      weights.push(cueWeight(count, rate));
    }
    starts.push(cues.length);
  }
  return {
    analyses: Int32Array.from(analyses, ({ analysis }) => analysis),
    priors: Float32Array.from(analyses, ({ count }) => Math.log(count)),
    rows: Int32Array.from(analyses, ({ sense }) => senses.get(sense) ?? 0),
    unseen: Float32Array.from(senses.keys(), ({ tokens }) => unseenWeight(tokens)),
    starts: new Int32Array(starts),
    cues: new Int32Array(cues),
    weights: new Float32Array(weights),
  };
}

function weightIn({ starts, cues, weights }: SenseModel, row: number, cue: number): number {
  let [low, high] = [starts[row], starts[row + 1]];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (cues[middle] === cue) return weights[middle];
    if (cues[middle] < cue) low = middle + 1;
    else high = middle;
  }
  return 0;
}

/** Which of the analyses `candidates`, commonest first, the word at `place` most likely has. */
export function chooseAnalysis(
  model: SenseModel,
  words: readonly string[],
  place: number,
  candidates: readonly number[],
): number {
  const scores = candidates.map((analysis) => {
    const at = model.analyses.indexOf(analysis);
    if (at < 0) return -Infinity;
    let score = model.priors[at];
    forEachCue(
      (other) => hashOf(words[other]),
      0,
      words.length,
      place,
      (cue) => {
        score += model.unseen[model.rows[at]] + weightIn(model, model.rows[at], cue);
      },
    );
    return score;
  });
  return candidates[scores.indexOf(Math.max(...scores))];
}
