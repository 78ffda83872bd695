/** Finds the known words that hold a new word but for a letter or two, as they do where a stem changes. */
import { type WordList, wordIn } from "../../grammar/kinship/spellings.js";
import { bitCount, signatureOf, unaccented } from "../../text/likeness.js";

/** How many words are compared letter by letter. */
const COMPARED = 24;
/** What a letter pair that only the known word has costs, beside one that only the new word has. */
const AFFIX_COST = 0.3;
/** The same for a letter at either end of the known word, beside an edit. */
const EDGE_COST = 0.25;

/** The cost of the edits that turn `word` into `known`, whose first and last letters come cheaply. */
function distance(word: string, known: string): number {
  const row = Array.from({ length: known.length + 1 }, (_, at) => EDGE_COST * at);
  for (let letter = 1; letter <= word.length; letter++) {
    let diagonal = row[0];
    row[0] = letter;
    for (let at = 1; at <= known.length; at++) {
      const replaced = diagonal + Number(word[letter - 1] !== known[at - 1]);
      diagonal = row[at];
      row[at] = Math.min(replaced, row[at] + 1, row[at - 1] + (letter === word.length ? EDGE_COST : 1));
    }
  }
  return row[known.length];
}

export class NearSpellings {
  /** `signatures` is [words, 2]. */
  constructor(
    private readonly words: WordList,
    private readonly signatures: Int32Array,
  ) {}

  of(word: string): { id: number; resemblance: number }[] {
    const { signatures, words } = this;
    const [bare, own] = [unaccented(word), new Int32Array(2)];
    signatureOf(bare, own, 0);
    const size = bitCount(own[0]) + bitCount(own[1]);
    let near: { id: number; score: number }[] = [];
    let least = 0.3;
    for (let id = 0; 2 * id < signatures.length; id++) {
      const shared = bitCount(own[0] & signatures[2 * id]) + bitCount(own[1] & signatures[2 * id + 1]);
      if (shared <= least * size) continue;
      const score =
        shared / (size + AFFIX_COST * (bitCount(signatures[2 * id]) + bitCount(signatures[2 * id + 1]) - shared));
      if (score > least && near.push({ id, score }) === 4 * COMPARED) {
        near = near.sort((a, b) => b.score - a.score).slice(0, COMPARED);
        least = near[COMPARED - 1].score;
      }
    }
    return near
      .sort((a, b) => b.score - a.score)
      .slice(0, COMPARED)
      .map(({ id }) => ({
        id,
        resemblance: Math.max(0, 1 - distance(bare, unaccented(wordIn(words, id))) / bare.length) ** 6,
      }));
  }
}
