/** All that speaks for the glosses of a word that the text lacks: the known words that it shares pieces with. */
import { RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import {
  describeCompany,
  describeShape,
  FEATURES as GATE_FEATURES,
  plausibility,
  shareOut,
} from "../../grammar/kinship/gate.js";
import { lettersIn, type PieceLimits, type Pieces, piecesSharedWith } from "../../grammar/kinship/pieces.js";
import { Pool } from "../../grammar/kinship/pool.js";
import { EDGE, indexPositions, numberIn, type Spellings } from "../../grammar/kinship/spellings.js";
import type { Associations } from "../ranking/associations.js";
import { CANDIDATE_FEATURES, Candidates, FLOOR, placesOf } from "../ranking/candidates.js";
import type { Describer } from "../ranking/ranker.js";
import type { KnownWords } from "./known-words.js";
import { NearSpellings } from "./near-spellings.js";

/** Of the known word that best vouches for a gloss, and the piece that it shares with the new word. */
const MATCH_FEATURES = [
  /** The piece's length beside the shortest stem's, and the log of how many words hold it. */
  "pieceLength",
  "pieceWords",
  /** The share of each word's letters that it covers, and the share of the known word's stem. */
  "cover",
  "knownCover",
  "stemCover",
  /** Whether it begins and ends the new word. */
  "opens",
  "closes",
  /** How like affixes the rest of each word is. */
  "shape",
  "knownShape",
  /** The gloss's share of the known word's profile, and of all that hold the piece. */
  "knownShare",
  "poolShare",
] as const;

export const GUESS_FEATURES = [
  ...CANDIDATE_FEATURES,
  /** What all its pieces say, weighed by the gate, and what they say of all glosses together. */
  "logBorrowed",
  "rootBorrowed",
  "allBorrowed",
  /** How well the best known word vouches for the gloss, and that beside the best for any gloss. */
  "match",
  "matchLead",
  /** How well all known words do, and that as a share of all the words that have the gloss. */
  "matches",
  "matchShare",
  /** The same for words that are spelled nearly alike, which need share no long piece. */
  "resemblance",
  "bestResemblance",
  /** What the stems that the grammar finds in it say: by their chances, at best, and of all glosses together. */
  "logStems",
  "rootStems",
  "bestStem",
  "allStems",
  ...MATCH_FEATURES,
] as const;
const AT = placesOf(GUESS_FEATURES);

const CANDIDATES = 30;
/** Anything longer is no word, and searching for its pieces would be slow. */
const LONGEST_WORD = 100;
/** A piece that more words hold says next to nothing of a new one, and pooling them takes most of the time. */
const MOST_HOLDERS = 200;
const POOL_LEMMAS = 12;
/** What a good match, a resemblance and a gloss that is spelled like the word count for in choosing the candidates. */
const [MATCH_SUPPORT, RESEMBLANCE_SUPPORT, SPELLING_SUPPORT] = [0.3, 0.1, 0.01];
/** Added to the weight of a stem's words, so that one rare word says little. */
const STEM_DOUBT = 0.5;

/** Raises each sum to the row's value times `scale`, where that is larger. */
function raiseToRow(tally: Tally, { starts, columns, values }: SparseRows, row: number, scale: number): void {
  for (let cell = starts[row]; cell < starts[row + 1]; cell++) {
    tally.add(columns[cell], scale * values[cell] - tally.sums[columns[cell]]);
  }
}

export class GuessEvidence implements Describer {
  readonly candidates: Candidates;
  private readonly spellings: Spellings;
  private readonly limits: PieceLimits;
  private readonly pool: Pool;
  private readonly near: NearSpellings;
  private readonly searched = new Map<string, number[]>();
  private readonly borrowed: Tally;
  private readonly matches: Tally;
  private readonly resemblances: Tally;
  private readonly bestResemblances: Tally;
  private readonly ofStems: Tally;
  private readonly ofBestStem: Tally;
  private readonly tallies: Tally[];
  private readonly best = new Map<number, { match: number; word: number; features: number[] }>();
  private bestMatch = 0;
  private readonly features = new Float64Array(GUESS_FEATURES.length);

  constructor(
    private readonly known: KnownWords,
    associations: Associations,
  ) {
    this.candidates = new Candidates(associations);
    this.spellings = indexPositions(known.words);
    this.limits = { ...known.limits, mostWords: Math.min(MOST_HOLDERS, known.limits.mostWords) };
    this.pool = new Pool(this.spellings, known.profiles, known.labelCount);
    this.near = new NearSpellings(known.words, known.signatures);
    this.tallies = Array.from({ length: 6 }, () => new Tally(known.labelCount));
    [this.borrowed, this.matches, this.resemblances, this.bestResemblances, this.ofStems, this.ofBestStem] =
      this.tallies;
  }

  /** `word` is spelled as the known words are. `stems` are those that it may have, with their chances. */
  take(word: string, stems: ReadonlyMap<string, number>): this {
    const { candidates, borrowed, best, resemblances } = this;
    for (const tally of this.tallies) tally.clear();
    best.clear();
    this.bestMatch = 0;
    candidates.reset(word);
    if (word.length <= LONGEST_WORD && !word.includes(EDGE)) {
      this.addPieces(EDGE + word + EDGE);
      this.addStems(stems);
      for (const { id, resemblance } of this.near.of(word)) {
        resemblances.addRow(this.known.profiles, id, resemblance);
        raiseToRow(this.bestResemblances, this.known.profiles, id, resemblance);
      }
      for (const lemma of candidates.spelledAlike()) candidates.support.add(lemma, SPELLING_SUPPORT);
    }
    for (const { keys, size, sums } of [borrowed, this.ofStems]) {
      for (const lemma of keys.subarray(0, size)) candidates.support.add(lemma, sums[lemma]);
    }
    for (const lemma of resemblances.keys.subarray(0, resemblances.size)) {
      candidates.support.add(lemma, RESEMBLANCE_SUPPORT * resemblances.sums[lemma]);
    }
    for (const [lemma, { match }] of best) candidates.support.add(lemma, MATCH_SUPPORT * match);
    candidates.choose(CANDIDATES);
    return this;
  }

  describe(lemma: number): Float64Array {
    const { features } = this;
    const best = this.best.get(lemma);
    this.candidates.describe(lemma, features);
    features[AT.logBorrowed] = Math.log(this.borrowed.sums[lemma] + FLOOR);
    features[AT.rootBorrowed] = Math.sqrt(this.borrowed.sums[lemma]);
    features[AT.allBorrowed] = this.borrowed.total;
    features[AT.match] = Math.sqrt(best?.match ?? 0);
    features[AT.matchLead] = best ? best.match / this.bestMatch : 0;
    features[AT.matches] = Math.log(this.matches.sums[lemma] + FLOOR);
    features[AT.matchShare] = Math.sqrt(this.matches.sums[lemma] / Math.exp(features[AT.spread]));
    features[AT.resemblance] = Math.sqrt(this.resemblances.sums[lemma]);
    features[AT.bestResemblance] = Math.sqrt(this.bestResemblances.sums[lemma]);
    features[AT.logStems] = Math.log(this.ofStems.sums[lemma] + FLOOR);
    features[AT.rootStems] = Math.sqrt(this.ofStems.sums[lemma]);
    features[AT.bestStem] = Math.sqrt(this.ofBestStem.sums[lemma]);
    features[AT.allStems] = this.ofStems.total;
    if (best) features.set(best.features, AT.pieceLength);
    else features.fill(0, AT.pieceLength);
    return features;
  }

  /** The known word that best vouches for a gloss. */
  relativeFor(lemma: number): number | undefined {
    return this.best.get(lemma)?.word;
  }

  private addStems(stems: ReadonlyMap<string, number>): void {
    const { stemProfiles } = this.known;
    for (const [stem, chance] of stems) {
      const row = numberIn(this.known.stems, stem);
      if (row < 0) continue;
      const weights = stemProfiles.values.subarray(stemProfiles.starts[row], stemProfiles.starts[row + 1]);
      const total = weights.reduce((sum, weight) => sum + weight, STEM_DOUBT);
      this.ofStems.addRow(stemProfiles, row, chance / total);
      raiseToRow(this.ofBestStem, stemProfiles, row, chance ** 0.25 / total);
    }
  }

  private addPieces(edged: string): void {
    const { known, pool } = this;
    const pieces = piecesSharedWith(edged, this.spellings, this.limits, this.searched);
    const count = pieces.lengths.length;
    const gated = new Uint16Array(count * GATE_FEATURES);
    const pools = new RowBuilder();
    const vouched = new Map<number, number>();
    for (let piece = 0; piece < count; piece++) {
      const at = piece * GATE_FEATURES;
      pool.fill(pieces, piece, known.memberGate);
      describeShape(edged, pieces.offsets[piece], pieces.lengths[piece], gated, at);
      describeCompany(pool.company(), gated, at);
      this.addHolders(edged, pieces, piece, plausibility(known.memberGate, gated, at), vouched);
      pools.addLargest(pool.labels, POOL_LEMMAS, 1 / pool.labels.total);
    }
    const [shares, rows] = [new Float32Array(count), pools.finish()];
    shareOut(known.gate, gated, 0, count, shares);
    for (let piece = 0; piece < count; piece++) this.borrowed.addRow(rows, piece, shares[piece]);
    for (const [word, fit] of vouched) this.matches.addRow(known.profiles, word, fit);
  }

  /** Notes how well each word that holds the pooled piece fits the new word, in `vouched` and under its glosses. */
  private addHolders(
    edged: string,
    pieces: Pieces & { offsets: number[] },
    piece: number,
    shape: number,
    vouched: Map<number, number>,
  ): void {
    const { known, pool, spellings, best } = this;
    const [offset, length, first] = [pieces.offsets[piece], pieces.lengths[piece], pieces.starts[piece]];
    const letters = lettersIn(edged, offset, length);
    const cover = letters / (edged.length - 2);
    for (let index = first; index < pieces.starts[piece + 1]; index++) {
      const position = pieces.positions[index];
      const word = spellings.wordAt[position];
      const [start, end] = [spellings.starts[word] + 1, spellings.starts[word + 1] - 1];
      let [stem, covered] = [0.1, 0];
      for (let at = start; at < end; at++) {
        stem += known.stemWeights[at];
        if (at >= position && at < position + length) covered += known.stemWeights[at];
      }
      const knownCover = letters / (end - start);
      const fit = (cover * (knownCover + covered / stem)) ** 2 / 4;
      if (fit > (vouched.get(word) ?? 0)) vouched.set(word, fit);
      for (let cell = known.profiles.starts[word]; cell < known.profiles.starts[word + 1]; cell++) {
        const lemma = known.profiles.columns[cell];
        const share = known.profiles.values[cell];
        const match = fit * share;
        if (match <= (best.get(lemma)?.match ?? FLOOR / 3)) continue;
        this.bestMatch = Math.max(this.bestMatch, match);
        const features = [
          Math.log(letters / known.limits.shortest),
          Math.log(pool.weights.length),
          cover,
          knownCover,
          covered / stem,
          Number(offset === 0),
          Number(offset + length === edged.length),
          Math.sqrt(shape),
          Math.sqrt(pool.weights[index - first]),
          Math.sqrt(share),
          Math.sqrt(pool.labels.sums[lemma] / pool.labels.total),
        ];
        best.set(lemma, { match, word, features });
      }
    }
  }
}
