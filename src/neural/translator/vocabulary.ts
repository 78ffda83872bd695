/** The words that a translator can write, with their frozen vectors. */
import { addScaled, type Matrix, matrixOf, normalizeRows, rowOf } from "../../compute/matrix.js";
import { Random } from "../../core/random.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import type { WrittenForm } from "./writing.js";

/** A word's vector, and whether it was only guessed from the word's spelling. */
export type VectorLookup = (word: string) => { vector: Float32Array; guessed: boolean } | undefined;

/** The ids of the mark at both ends of a line, and of any word that is not listed. */
export const BOUNDARY = 0;
export const UNLISTED = 1;
/** No tokeniser gives a word that is white space. */
export const RESERVED_WORDS = ["\n", " "];
/** Rarer words than these are left unlisted, which bounds the model's size and the search for a word's renderings. */
const MOST_WORDS = 50_000;

export interface TargetVocabulary {
  /** The reserved words, and then the rest by frequency. */
  forms: WrittenForm[];
  ids: Map<string, number>;
  /** Each word's length. */
  letters: number[];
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

export function isPunctuation(word: string): boolean {
  return !/[\p{L}\p{N}]/u.test(word);
}

/** A measure of length in which translations come out about equal. An ideograph says as much as three letters. */
export function lengthInLetters(word: string): number {
  if (RESERVED_WORDS.includes(word)) return 0;
  return word
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .replace(/\p{Ideographic}/gu, "...").length;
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

export function vocabularyOf(forms: WrittenForm[], vectors: Matrix): TargetVocabulary {
  return {
    forms,
    vectors,
    letters: forms.map(({ word }) => lengthInLetters(word)),
    ids: new Map(forms.map(({ word }, id) => [word, id])),
  };
}

/** `forms` are a text's, commonest first. */
export function createVocabulary(forms: WrittenForm[], lookup: VectorLookup, dim: number): TargetVocabulary {
  const all = [...RESERVED_WORDS.map((word) => ({ word, written: word, count: 0 })), ...forms.slice(0, MOST_WORDS)];
  const rows = all.map(({ word }) => {
    const found = hasLetter(word) ? lookup(word) : undefined;
    // A guessed vector is another word's, and would take that word's place as a rendering half of the time.
    return found && !found.guessed ? found.vector : standInVector(word, dim);
  });
  const vectors = normalizeRows(matrixOf(rows, dim));
  for (const [id, form] of all.entries()) {
    if (isName(form)) addScaled(rowOf(vectors, UNLISTED), rowOf(vectors, id), 1);
  }
  return vocabularyOf(all, normalizeRows(vectors));
}
