/** New lines as the encoder reads them: cut into pieces, with a vector for each word or else a spelling to copy. */
import type { RunOptions } from "../../core/run.js";
import type { Token, Tokenizer } from "../../text/tokenizer.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import { UNNAMED } from "./conditioning.js";
import { MOST_TOKENS, WordIndex } from "./corpus.js";
import { isCopied, NameFinder } from "./names.js";
import { bounded, type SourceToken, sourceToken } from "./sentence.js";
import { describeWords, RENDERINGS, type SourceWords } from "./source-words.js";
import { isName, lookupIn, type TargetVocabulary, type VectorLookup } from "./vocabulary.js";
import type { WrittenForm } from "./writing.js";

export interface SourceLanguage {
  tokenizer: Tokenizer;
  /** The words that have vectors, commonest first. */
  known: readonly string[];
  lookup: VectorLookup;
  /** Its number among the languages that the model is conditioned on. */
  number?: number;
}

export function languageOf(vectors: WordVectors): SourceLanguage {
  return { tokenizer: vectors.tokenizer, known: vectors.words, lookup: lookupIn(vectors) };
}

/** The model sees few sentences near its limit, so lines are cut well short of it. */
const PIECE_TOKENS = MOST_TOKENS / 2;

/** Cuts a long line after the last full stop that fits, or else the last punctuation, or else the last word. */
export function inPieces(tokens: readonly Token[]): Token[][] {
  const pieces: Token[][] = [];
  for (let start = 0; start < tokens.length; start += pieces[pieces.length - 1].length) {
    const window = tokens.slice(start, start + PIECE_TOKENS);
    const after = (ends: (token: Token) => boolean): number =>
      window.findLastIndex((token, at) => at >= PIECE_TOKENS / 4 && ends(token)) + 1;
    const stop = after(({ word }) => /^\p{Sentence_Terminal}$/u.test(word)) || after(({ isWord }) => !isWord);
    pieces.push(stop && start + PIECE_TOKENS < tokens.length ? window.slice(0, stop) : window);
  }
  return pieces;
}

export interface Piece {
  tokens: Token[];
  /** A place for each token, between two boundaries. */
  sentence: SourceToken[];
}

export interface SourceLines {
  lines: readonly string[];
  /** The number of their language, for a model that is conditioned on languages. */
  language: number;
  /** For each line. */
  pieces: Piece[][];
  /** The target word with this id, which may be one that is copied from the source. */
  formOf(id: number): WrittenForm;
  lengthOf(id: number): number;
}

/** A vector that is guessed from a word's spelling may lead to a name that only looks like the word: Theresa to Rhesa. */
function lookAlikes(source: SourceWords, { forms }: TargetVocabulary): string[] {
  return source.words.filter((word, id) => {
    const best: WrittenForm | undefined = forms[source.renderings[id * RENDERINGS]];
    return source.unseen[id] && /\p{LC}/u.test(word) && best && isName(best) && best.word.length > 1;
  });
}

export function readSourceLines(
  vocabulary: TargetVocabulary,
  { tokenizer, known, lookup, number: language = UNNAMED }: SourceLanguage,
  lines: readonly string[],
  options: RunOptions,
): SourceLines {
  const [index, names] = [new WordIndex(), new NameFinder(known, lookup)];
  const [copied, asWritten] = [new Set<string>(), new Map<string, string>()];
  const cut = lines.map((line) =>
    inPieces(tokenizer.tokens(line)).map((tokens) => {
      const ids = tokens.map((token) => {
        const key = names.keyOf(line, token);
        if (key === token.word) asWritten.set(key, line.slice(token.start, token.end));
        return index.idOf(key);
      });
      return { tokens, ids };
    }),
  );
  const unlessCopied: VectorLookup = (key) => (isCopied(key) || copied.has(key) ? undefined : lookup(key));
  let source = describeWords(index.words, unlessCopied, vocabulary, options);
  const misleading = lookAlikes(source, vocabulary);
  for (const word of misleading) copied.add(word);
  if (misleading.length) source = describeWords(index.words, unlessCopied, vocabulary, options);
  const tokenOf = (id: number): SourceToken => sourceToken(source, id);
  const { forms, letters } = vocabulary;
  return {
    lines,
    language,
    pieces: cut.map((own) => own.map(({ tokens, ids }) => ({ tokens, sentence: bounded(source, ids.map(tokenOf)) }))),
    formOf(id) {
      const key = index.words[id - forms.length];
      return forms[id] ?? { word: key.toLowerCase(), written: asWritten.get(key) ?? key, count: 0 };
    },
    lengthOf: (id) => letters[id] ?? source.letters[id - forms.length],
  };
}
