/**
 * Lets related forms share evidence. A word's *profile* is its weights over some labels, such as the words that it is
 * linked to, and sums to at most 1. Words that share a stem have like profiles, and that is how stems are recognised.
 */
import { placesByKey, RowBuilder, type SparseRows, Tally } from "../../compute/sparse.js";
import { type Choices, describeCompany, describeShape, FEATURES, shareOut, trainGate } from "./gate.js";
import type { Inventory, PieceLimits, Pieces } from "./pieces.js";
import { NO_SUPPORT, Pool } from "./pool.js";
import type { Spellings } from "./spellings.js";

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

export interface Sharing {
  model: RelativesModel;
  /** [words, labelCount] What each word's relatives say of it, its own profile left out. Rows sum to at most 1. */
  borrowed: SparseRows;
  /** [words, pieces] The likeliest stems of each word, with their shares of its meaning. */
  stems: SparseRows;
  /** [spellings] The chance that the letter at each position belongs to its word's stem. */
  stemWeights: Float32Array;
}

/** Each word's pieces, word after word. */
interface StemChoices extends Choices {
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
export const LABELS_KEPT = 12;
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

  /** One more round, and then what it shows of each word. */
  share(profiles: SparseRows, labelCount: number): Sharing {
    const { choices } = this;
    const { words, limits } = this.inventory;
    const memberGate = this.gate ?? this.learn(profiles, labelCount);
    const pools = new RowBuilder();
    const gate = this.learn(profiles, labelCount, pools);
    for (let word = 0; word < words.length; word++) {
      shareOut(gate, choices.features, choices.starts[word], choices.starts[word + 1], choices.share);
    }
    const model = { words, profiles, labelCount, limits, memberGate, gate };
    return { model, borrowed: borrowAll(model, choices, pools.finish()), ...stemsOf(this.inventory, choices) };
  }
}

/** How many stems a word keeps, and the least share that each must have. */
const STEMS_KEPT = 2;
const LEAST_STEM_SHARE = 0.05;

function stemsOf(
  { words, spellings, pieces }: Inventory,
  choices: StemChoices,
): Pick<Sharing, "stems" | "stemWeights"> {
  const stemWeights = new Float32Array(spellings.text.length);
  for (let piece = 0; piece < pieces.lengths.length; piece++) {
    for (let index = pieces.starts[piece]; index < pieces.starts[piece + 1]; index++) {
      const [start, share] = [pieces.positions[index], choices.share[choices.choiceAt[index]]];
      for (let position = start; position < start + pieces.lengths[piece]; position++) stemWeights[position] += share;
    }
  }
  const [stems, shares] = [new RowBuilder(), new Tally(pieces.lengths.length)];
  for (let word = 0; word < words.length; word++) {
    for (let choice = choices.starts[word]; choice < choices.starts[word + 1]; choice++) {
      if (choices.share[choice] > LEAST_STEM_SHARE) shares.add(choices.piece[choice], choices.share[choice]);
    }
    stems.addLargest(shares, STEMS_KEPT);
  }
  return { stems: stems.finish(), stemWeights };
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
        if (others > NO_SUPPORT) labels.add(pools.columns[cell], scale * others);
      }
    }
    borrowed.addLargest(labels, LABELS_KEPT);
    own.clear();
  }
  return borrowed.finish();
}
