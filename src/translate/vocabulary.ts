/** The words that a translator can write, with their frozen vectors. */
import { addScaled, type Matrix, matrixOf, normalizeRows, rowOf } from "../compute/matrix.js";
import { Random } from "../core/random.js";
import type { WordVectors } from "../vectors/word-vectors.js";
import type { WrittenForm } from "./writing.js";

/** A word's vector, and whether it was only guessed from the word's spelling. */
export type VectorLookup = (word: string) => { vector: Float32Array; guessed: boolean } | undefined;

/** The ids of the mark at both ends of a line, and of any word that is not listed. */
export const BOUNDARY = 0;
export const UNLISTED = 1;
/** No tokeniser gives a word with a space in it. */
export const RESERVED_WORDS = [" boundary", " unlisted"];
/** Rarer words than these are left unlisted, which bounds the model's size and the search for a word's renderings. */
const MOST_WORDS = 50_000;

export interface Vocabulary {
  /** The reserved words, and then the rest by frequency. */
  forms: WrittenForm[];
  ids: Map<string, number>;
  /** [words, dim], each of length 1. That of `UNLISTED` is the mean of the names. */
  vectors: Matrix;
}

export function lookupIn(vectors: WordVectors): VectorLookup {
  return (word) => {
    const vector = vectors.vectorOf(word);
    return vector && { vector, guessed: vectors.rowOf(word) === undefined };
  };
}

export function hasLetter(word: string): boolean {
  return /\p{L}/u.test(word);
}

/** Whether the word is usually written with a capital. */
export function isName({ word, written }: WrittenForm): boolean {
  return word !== written;
}

export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** A vector for what has none, such as punctuation: random, but the same every time. All numbers share one. */
export function standInVector(word: string, dim: number): Float32Array {
  const random = new Random(hashOf(/^\p{N}/u.test(word) ? "0" : word));
  return Float32Array.from({ length: dim }, () => random.normal());
}

export function vocabularyOf(forms: WrittenForm[], vectors: Matrix): Vocabulary {
  return { forms, vectors, ids: new Map(forms.map(({ word }, id) => [word, id])) };
}

/** `forms` are a text's, commonest first. */
export function createVocabulary(forms: WrittenForm[], lookup: VectorLookup, dim: number): Vocabulary {
  const all = [...RESERVED_WORDS.map((word) => ({ word, written: word, count: 0 })), ...forms.slice(0, MOST_WORDS)];
  const rows = all.map(
    ({ word }, id) => (id > UNLISTED && hasLetter(word) && lookup(word)?.vector) || standInVector(word, dim),
  );
  const vectors = normalizeRows(matrixOf(rows, dim));
  for (const [id, form] of all.entries()) {
    if (isName(form)) addScaled(rowOf(vectors, UNLISTED), rowOf(vectors, id), 1);
  }
  return vocabularyOf(all, normalizeRows(vectors));
}
