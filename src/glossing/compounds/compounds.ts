/**
 * Finds lexemes of several words: runs that together stand for one word of the reference, as Vietnamese `môn đồ` does
 * for "disciple", and names of several words, such as `Roho Mtakatifu`.
 */
import { cellOf, Tally } from "../../compute/sparse.js";
import { isNameLemma, kindOf } from "../lemmas/facts.js";
import type { Pooled } from "../ranking/pooled.js";
import { type Run, recurringRuns } from "./runs.js";
import { titleOf } from "./titles.js";

export interface Compound extends Run {
  /** What it stands for: one lemma, or else a name of several words. */
  lemma: number;
  title?: string;
}

/** What one word of a run does there. */
interface Part {
  /** The share of the run's uses in which it is linked to the run's lemma, and to its own likeliest other one. */
  joint: number;
  apart: number;
  /** The share of its lexeme's tokens that are in the run. */
  devotion: number;
  /** How often its lexeme is linked to the run's lemma outside the run, and in what share of its tokens there. */
  alone: number;
  aloneShare: number;
}

/** The share of a run's uses that are linked to its lemma. */
const LEAST_AGREEMENT = 0.45;
/** Of its words' links to that lemma, the share that are in the run: no word is optional. */
const LEAST_NEED = 0.6;
/** No word of it may be linked to something else in more than this share of its uses. */
const MOST_APART = 0.25;
/** Each word must be this devoted to the run, or this often linked to its lemma. An article is neither. */
const [LEAST_DEVOTION, LEAST_JOINT] = [0.15, 0.25];
const [BOUND_DEVOTION, RIVALS] = [0.9, 4];
/** A run with fewer uses may be one passage that the Gospels repeat, so its words must be far more devoted to it. */
const [ENOUGH_USES, RARE_DEVOTION] = [6, 0.3];
/** A word means the lemma by itself if it has this many links to it elsewhere, in this share of its tokens. */
const [ALONE_LINKS, ALONE_SHARE] = [2, 0.4];

function partOf(pooled: Pooled, { tokens }: Run, offset: number, lemma: number, sums: Tally): Part {
  const { tokenLinks, lexemeOf, lexemeTrials, lexemeHeads, study } = pooled;
  const lexeme = lexemeOf[study.text.tokens[tokens[0] + offset]];
  sums.clear();
  for (const first of tokens) sums.addRow(tokenLinks, first + offset);
  // A word that hardly occurs outside the run is often linked to the article beside the lemma, and is still no article.
  const isBound = tokens.length >= BOUND_DEVOTION * lexemeTrials[lexeme];
  const isRival = (other: number): boolean =>
    other !== lemma && !(isBound && kindOf(pooled.associations, other) === "grammar");
  const rival = sums.keys.subarray(0, sums.rank(RIVALS)).find(isRival);
  const alone = Math.max(0, cellOf(lexemeHeads, lexeme, lemma) - sums.sums[lemma]);
  return {
    joint: sums.sums[lemma] / tokens.length,
    apart: rival === undefined ? 0 : sums.sums[rival] / tokens.length,
    devotion: tokens.length / lexemeTrials[lexeme],
    alone,
    aloneShare: alone / (lexemeTrials[lexeme] - tokens.length + 1),
  };
}

/** The lemma that a run stands for as a whole, or -1. */
function lemmaOf(pooled: Pooled, run: Run, sums: Tally): number {
  const { tokens, length } = run;
  const { starts, columns, heads } = pooled.tokenLinks;
  sums.clear();
  for (const first of tokens) {
    for (let cell = starts[first]; cell < starts[first + length]; cell++) sums.add(columns[cell], heads[cell]);
  }
  if (!sums.rank(1) || sums.sums[sums.keys[0]] < LEAST_AGREEMENT * tokens.length) return -1;
  const lemma = sums.keys[0];
  const parts: Part[] = [];
  for (let offset = 0; offset < length; offset++) {
    const part = partOf(pooled, run, offset, lemma, sums);
    if (part.apart > Math.max(MOST_APART, part.joint)) return -1;
    if (part.devotion < LEAST_DEVOTION && part.joint < LEAST_JOINT) return -1;
    if (part.devotion < RARE_DEVOTION && tokens.length < ENOUGH_USES) return -1;
    parts.push(part);
  }
  const inside = tokens.length * parts.reduce((sum, { joint }) => sum + joint, 0);
  if (inside < LEAST_NEED * parts.reduce((sum, { alone }) => sum + alone, inside)) return -1;
  // "River Jordan" and "widow woman" are a word that has the meaning, and another that merely goes with it.
  const isSelfSufficient = parts.some(({ alone, aloneShare }) => alone >= ALONE_LINKS && aloneShare >= ALONE_SHARE);
  const hasIdler = parts.some(({ joint }) => joint < LEAST_JOINT);
  const { text, words, capitals } = pooled.study;
  const names = parts.filter((_, offset) => capitals.written.has(words[text.tokens[tokens[0] + offset]])).length;
  if (isNameLemma(pooled, lemma) ? names > 0 && names < length : hasIdler && isSelfSufficient) return -1;
  return /\p{L}/u.test(pooled.lemmas.texts[lemma]) ? lemma : -1;
}

/** The compounds, longer ones first, and [tokens] 1 for each that is in one. A run that mostly overlaps an earlier one is left out. */
export function findCompounds(pooled: Pooled): { compounds: Compound[]; inCompound: Uint8Array } {
  const sums = new Tally(pooled.lemmaHeads.length);
  const inCompound = new Uint8Array(pooled.study.text.tokens.length);
  const compounds: Compound[] = [];
  for (const run of recurringRuns(pooled.study, pooled.lexemeOf)) {
    const titled = titleOf(pooled, run);
    const lemma = titled ? -1 : lemmaOf(pooled, run, sums);
    if (!titled && lemma < 0) continue;
    const overlapping = run.tokens.filter((first) => inCompound.subarray(first, first + run.length).includes(1));
    if (2 * overlapping.length > run.tokens.length) continue;
    const compound = { ...run, lemma, ...titled };
    for (const first of compound.tokens) inCompound.fill(1, first, first + run.length);
    compounds.push(compound);
  }
  return { compounds, inCompound };
}
