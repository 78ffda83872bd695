/** What the glosser learns from and gives back: sentences whose words are cut and glossed in a linguist's notation. */
import { lowerCase } from "../../text/letter-case.js";

/** One item of a line of text. `cut` and `gloss` are as typed: `r-eti=näy` and `IV-want=CND.CVB`. */
export interface Item {
  /** With any punctuation that touches it. */
  text: string;
  /** The morphs may be underlying forms, which do not spell the word. */
  cut?: string;
  gloss?: string;
}

export interface ItemSentence {
  items: Item[];
  /** The free translation, or "". */
  translation: string;
}

/** A morph of a word, with the letters of the word that stand for it. */
export interface Piece {
  letters: string;
  form: string;
  gloss: string;
  role: "prefix" | "stem" | "suffix";
  /** The hyphen, equals sign or tilde on the side of the stem. A stem has none. */
  joint: string;
}

/** One way in which a spelling has been cut and glossed. */
export interface WordReading {
  word: string;
  cut: string;
  gloss: string;
  pieces: Piece[];
}

/** Apostrophes are letters in many alphabets, so they stay with the word. */
const EDGES = /^([^\p{L}\p{M}\p{N}'’]*)(.*[\p{L}\p{M}\p{N}]['’]*)(.*)$/su;

/** The punctuation before a word, the word, and the punctuation after it. Punctuation alone counts as a word. */
export function edgesOf(text: string): [before: string, word: string, after: string] {
  const [, before = "", word = text, after = ""] = EDGES.exec(text) ?? [];
  return [before, word, after];
}

/** The spelling under which an item is counted. */
export function wordOf(text: string): string {
  return lowerCase(edgesOf(text.normalize("NFC"))[1]).replaceAll("’", "'");
}

export const isWord = (text: string): boolean => /\p{L}/u.test(text);

/** Whether a gloss is a word of the working language, such as `want`, rather than a label such as `1SG` or `1sg`. */
export const isLexical = (gloss: string): boolean => /[\p{Ll}\p{Lo}]/u.test(gloss) && !/^\d/.test(gloss);

/** The morphs of a cut or a gloss, and what stands between them. */
export function splitAtJoints(item: string): { parts: string[]; joints: string[] } {
  const both = isWord(item) ? item.split(/(?<=[^-=~])([-=~])(?=[^-=~])/) : [item];
  return { parts: both.filter((_, index) => index % 2 === 0), joints: both.filter((_, index) => index % 2) };
}

export function joinedPieces(pieces: readonly Piece[], line: "form" | "gloss"): string {
  let text = "";
  for (const piece of pieces) text += piece.role === "prefix" ? piece[line] + piece.joint : piece.joint + piece[line];
  return text;
}

export const stemPiece = (pieces: readonly Piece[]): Piece => pieces.find(({ role }) => role === "stem") ?? pieces[0];
