/** Finds the relatives of a word that was not in the vocabulary. */
import { cellOf, RowBuilder, Tally } from "../compute/sparse.js";
import { describeCompany, describeShape, FEATURES, shareOut } from "./gate.js";
import { type PieceLimits, type Pieces, piecesSharedWith } from "./pieces.js";
import { Pool } from "./pool.js";
import { LABELS_KEPT, type RelativesModel } from "./relatives.js";
import { EDGE, type Spellings, spell } from "./spellings.js";

/** Anything longer is no word, and searching for its pieces would be slow. */
const LONGEST_WORD = 100;
/** A piece that more words hold says next to nothing of a new one, and pooling them takes most of the time. */
const MOST_LENDERS = 200;

/** What a new word's relatives say of it. */
export interface Loan {
  /** Largest first. Their weights sum to at most 1, and to less the less the relatives can be trusted. */
  labels: { label: number; weight: number }[];
  /** The known word that lends most of the first label, and the piece that the two share, in UTF-16 units. */
  relative?: { word: number; start: number; end: number; startInRelative: number };
}

export class Lender {
  private readonly spellings: Spellings;
  private readonly limits: PieceLimits;
  private readonly pool: Pool;
  private readonly labels: Tally;
  private readonly searched = new Map<string, number[]>();

  constructor(private readonly model: RelativesModel) {
    this.spellings = spell(model.words);
    this.limits = { ...model.limits, mostWords: Math.min(MOST_LENDERS, model.limits.mostWords) };
    this.pool = new Pool(this.spellings, model.profiles, model.labelCount);
    this.labels = new Tally(model.labelCount);
  }

  lend(word: string): Loan {
    if (word.length > LONGEST_WORD || word.includes(EDGE)) return { labels: [] };
    const { model, pool, labels } = this;
    const edged = EDGE + word + EDGE;
    const pieces = piecesSharedWith(edged, this.spellings, this.limits, this.searched);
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
