/**
 * Finds the words within an edit distance of a given one. A word cut into distance + 1 pieces keeps one of them whole
 * under that many edits, so only words that share a piece, at about the same place, are compared.
 */
import { editDistance } from "../../text/edit-distance.js";
import { lettersOf } from "../../text/letters.js";

/** Comparing takes time with the square of the length, so a longer word is known by its start. */
const LONGEST_WORD = 100;

function spelled(word: string): string[] {
  return lettersOf(word).slice(0, LONGEST_WORD);
}

export class EditIndex {
  private readonly letters: string[][];
  private readonly byPiece = new Map<string, number[]>();

  constructor(
    words: readonly string[],
    private readonly distance: number,
  ) {
    this.letters = words.map(spelled);
    for (const [id, letters] of this.letters.entries()) {
      for (let piece = 0; piece <= distance; piece++) {
        const key = this.keyOf(letters, letters.length, piece, 0);
        if (!this.byPiece.get(key)?.push(id)) this.byPiece.set(key, [id]);
      }
    }
  }

  /** What `letters` has, moved by `shift`, where a word of `length` letters has its piece. */
  private keyOf(letters: readonly string[], length: number, piece: number, shift: number): string {
    const [start, end] = [piece, piece + 1].map((cut) =>
      Math.max(0, shift + Math.floor((cut * length) / (this.distance + 1))),
    );
    return `${length} ${piece} ${letters.slice(start, end).join("")}`;
  }

  /** The ids of the words within the distance of `word`, itself included, in rising order. */
  near(word: string): number[] {
    const { distance } = this;
    const letters = spelled(word);
    const found = new Set<number>();
    for (let length = Math.max(0, letters.length - distance); length <= letters.length + distance; length++) {
      for (let piece = 0; piece <= distance; piece++) {
        // Some whole piece has no more edits before it than there are pieces before it.
        for (let shift = -piece; shift <= piece; shift++) {
          for (const id of this.byPiece.get(this.keyOf(letters, length, piece, shift)) ?? []) {
            if (editDistance(letters, this.letters[id], distance) <= distance) found.add(id);
          }
        }
      }
    }
    return [...found].sort((a, b) => a - b);
  }
}
