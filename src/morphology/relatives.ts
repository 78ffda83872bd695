/**
 * Lets related forms share evidence. A word's *profile* is its weights over some labels, such as the words that it is
 * linked to, and sums to at most 1. Words that share a stem have like profiles, and that is how stems are recognised.
 */
import { cellOf, placesByKey, RowBuilder, type SparseRows, Tally } from "../compute/sparse.js";
import { type Choices, describeCompany, describeShape, FEATURES, shareOut, trainGate } from "./gate.js";
import { type Inventory, type PieceLimits, type Pieces, piecesSharedWith } from "./pieces.js";
import { Pool } from "./pool.js";
import { EDGE, type Spellings, spell } from "./spellings.js";

/** All that it takes to find the relatives of a new word. Plain data. */
export interface RelativesModel {
  words: string[];
  /** [words, labelCount] */
  profiles: SparseRows;
  labelCount: number;
  limits: PieceLimits;
  /** Weighs each word in the pools of its pieces. */
  memberGate: Float32Array;
  /** Weighs the pieces of the word that borrows. */
  gate: Float32Array;
}

/** Each word's pieces, word after word. */
export interface StemChoices extends Choices {
  /** [choices] */
  piece: Int32Array;
  /** [choices] The choice that each of the pieces' positions is. */
  choiceAt: Int32Array;
  /** [choices] The word's own weight in the piece's pool, and the others' together. */
  weight: Float32Array;
  support: Float32Array;
  /** [choices] How much of the word's meaning the piece should carry, judging without the word's own profile. */
  share: Float32Array;
}

/** How many labels a pool, and then a word, keeps. */
const LABELS_KEPT = 12;
/** A piece with a smaller share lends nothing that would be kept. */
const LEAST_SHARE = 0.004;
/** How many words the gate is trained on in each round. Small vocabularies are gone through several times. */
const TRAINING_WORDS = 30_000;
const MOST_EPOCHS = 3;

function choicesOf(spellings: Spellings, pieces: Pieces): StemChoices {
  const { positions, starts, lengths } = pieces;
  const count = positions.length;
  const byWord = placesByKey(
    positions.map((position) => spellings.wordAt[position]),
    spellings.starts.length - 1,
  );
  const choiceAt = new Int32Array(count);
  for (let choice = 0; choice < count; choice++) choiceAt[byWord.places[choice]] = choice;
  const choices: StemChoices = {
    starts: byWord.starts,
    features: new Uint16Array(count * FEATURES),
    piece: new Int32Array(count),
    choiceAt,
    agreement: new Float32Array(count),
    weight: new Float32Array(count),
    support: new Float32Array(count),
    share: new Float32Array(count),
  };
  for (let piece = 0; piece < lengths.length; piece++) {
    for (let index = starts[piece]; index < starts[piece + 1]; index++) {
      choices.piece[choiceAt[index]] = piece;
      describeShape(spellings.text, positions[index], lengths[piece], choices.features, choiceAt[index] * FEATURES);
    }
  }
  return choices;
}

/** The words of one language, and what has been learned about their stems. */
export class Relatives {
  private readonly choices: StemChoices;
  /** What the last round learned. */
  private gate: Float32Array | undefined;

  constructor(
    private readonly inventory: Inventory,
    private readonly seed: number,
  ) {
    this.choices = choicesOf(inventory.spellings, inventory.pieces);
  }

  /** One round: pools every piece under the last round's gate, and trains a new gate on the result. */
  learn(profiles: SparseRows, labelCount: number, pools?: RowBuilder): Float32Array {
    const { choices } = this;
    const { words, spellings, pieces } = this.inventory;
    const pool = new Pool(spellings, profiles, labelCount);
    for (let piece = 0; piece < pieces.lengths.length; piece++) {
      pool.fill(pieces, piece, this.gate);
      for (let index = pieces.starts[piece]; index < pieces.starts[piece + 1]; index++) {
        const choice = choices.choiceAt[index];
        const weight = pool.weights[index - pieces.starts[piece]];
        const company = pool.companyOf(spellings.wordAt[pieces.positions[index]], index - pieces.starts[piece]);
        describeCompany(company, choices.features, choice * FEATURES);
        choices.agreement[choice] = company.agreement;
        choices.weight[choice] = weight;
        choices.support[choice] = company.support;
      }
      pools?.addLargest(pool.labels, LABELS_KEPT);
    }
    this.gate = trainGate(choices, Math.min(TRAINING_WORDS, MOST_EPOCHS * words.length), this.seed);
    return this.gate;
  }

  /** One more round, and then what each word's relatives say of it, its own profile left out. Rows sum to at most 1. */
  share(profiles: SparseRows, labelCount: number): { borrowed: SparseRows; model: RelativesModel } {
    const { choices } = this;
    const { words, limits } = this.inventory;
    const memberGate = this.gate ?? this.learn(profiles, labelCount);
    const pools = new RowBuilder();
    const gate = this.learn(profiles, labelCount, pools);
    for (let word = 0; word < words.length; word++) {
      shareOut(gate, choices.features, choices.starts[word], choices.starts[word + 1], choices.share);
    }
    const model = { words, profiles, labelCount, limits, memberGate, gate };
    return { model, borrowed: borrowAll(model, choices, pools.finish()) };
  }
}

function borrowAll(
  { words, profiles, labelCount }: RelativesModel,
  choices: StemChoices,
  pools: SparseRows,
): SparseRows {
  const borrowed = new RowBuilder();
  const [labels, own] = [new Tally(labelCount), new Tally(labelCount)];
  for (let word = 0; word < words.length; word++) {
    own.addRow(profiles, word);
    for (let choice = choices.starts[word]; choice < choices.starts[word + 1]; choice++) {
      if (choices.share[choice] < LEAST_SHARE || !choices.support[choice]) continue;
      const piece = choices.piece[choice];
      const scale = choices.share[choice] / choices.support[choice];
      for (let cell = pools.starts[piece]; cell < pools.starts[piece + 1]; cell++) {
        const others = pools.values[cell] - choices.weight[choice] * own.sums[pools.columns[cell]];
        if (others > 1e-5) labels.add(pools.columns[cell], scale * others);
      }
    }
    borrowed.addLargest(labels, LABELS_KEPT);
    own.clear();
  }
  return borrowed.finish();
}

/** What a new word's relatives say of it. */
export interface Loan {
  /** Largest first. Their weights sum to at most 1, and to less the less the relatives can be trusted. */
  labels: { label: number; weight: number }[];
  /** The known word that lends most of the first label, and the piece that the two share, in UTF-16 units. */
  relative?: { word: number; start: number; end: number; startInRelative: number };
}

/** Finds the relatives of words that the model has not seen. */
export class Lender {
  private readonly spellings: Spellings;
  private readonly pool: Pool;
  private readonly labels: Tally;

  constructor(private readonly model: RelativesModel) {
    this.spellings = spell(model.words);
    this.pool = new Pool(this.spellings, model.profiles, model.labelCount);
    this.labels = new Tally(model.labelCount);
  }

  lend(word: string): Loan {
    const { model, pool, labels } = this;
    const edged = EDGE + word + EDGE;
    const pieces = piecesSharedWith(edged, this.spellings, model.limits);
    const count = pieces.lengths.length;
    const features = new Uint16Array(count * FEATURES);
    const pools = new RowBuilder();
    for (let piece = 0; piece < count; piece++) {
      pool.fill(pieces, piece, model.memberGate);
      describeShape(edged, pieces.offsets[piece], pieces.lengths[piece], features, piece * FEATURES);
      describeCompany(pool.company(), features, piece * FEATURES);
      pools.addLargest(pool.labels, LABELS_KEPT, 1 / pool.labels.total);
    }
    const shares = new Float32Array(count);
    shareOut(model.gate, features, 0, count, shares);
    const rows = pools.finish();
    labels.clear();
    for (let piece = 0; piece < count; piece++) labels.addRow(rows, piece, shares[piece]);
    const best = Array.from(labels.keys.subarray(0, labels.rank(LABELS_KEPT)));
    if (!best.length) return { labels: [] };
    const piece = largest(count, (index) => shares[index] * cellOf(rows, index, best[0]));
    const loan = best.map((label) => ({ label, weight: labels.sums[label] }));
    return { labels: loan, relative: this.relativeIn(pieces, piece, pieces.offsets[piece], best[0]) };
  }

  private relativeIn(pieces: Pieces, piece: number, offset: number, label: number): Loan["relative"] {
    const { pool, model, spellings } = this;
    pool.fill(pieces, piece, model.memberGate);
    const positions = pieces.positions.subarray(pieces.starts[piece], pieces.starts[piece + 1]);
    const lent = (member: number): number =>
      pool.weights[member] * cellOf(model.profiles, spellings.wordAt[positions[member]], label);
    const position = positions[largest(positions.length, lent)];
    const word = spellings.wordAt[position];
    const startInRelative = position - spellings.starts[word] - 1;
    return { word, start: offset - 1, end: offset - 1 + pieces.lengths[piece], startInRelative };
  }
}

/** The index under `count` with the largest value. */
function largest(count: number, value: (index: number) => number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (value(index) > value(best)) best = index;
  return best;
}
