/** Lines of a source language to lines of the target language. */
import { checkValues } from "../../core/bounds.js";
import { report } from "../../core/run.js";
import type { Draft } from "../../text/draft.js";
import type { Token, Tokenizer } from "../../text/tokenizer.js";
import type { WordVectors } from "../../vectors/word-vectors.js";
import type { DeviceOptions } from "../runtime.js";
import { DECODING_BOUNDS } from "../settings.js";
import { beamSearch } from "./beam.js";
import { UNNAMED } from "./conditioning.js";
import { MOST_TOKENS, WordIndex } from "./corpus.js";
import { Decoder } from "./decoder.js";
import { isCopied, NameFinder } from "./names.js";
import { bounded, type SourceToken, sourceToken } from "./sentence.js";
import { describeWords } from "./source-words.js";
import type { Translator } from "./translator.js";
import { lookupIn, type VectorLookup } from "./vocabulary.js";
import { type WrittenForm, writeLine } from "./writing.js";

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

export interface DecodingOptions extends DeviceOptions {
  /** The hypotheses kept at each step. Default: 5. */
  beam?: number;
}

const DEFAULT_BEAM = 5;
/** Hypotheses decoded together: enough to fill the matrix products, and few enough to end at about the same time. */
const BATCH_HYPOTHESES = 80;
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

export async function translateLines(
  translator: Translator,
  { tokenizer, known, lookup, number: language = UNNAMED }: SourceLanguage,
  lines: readonly string[],
  options: DecodingOptions,
): Promise<Draft[]> {
  checkValues(options, DECODING_BOUNDS);
  const { forms } = translator.vocabulary;
  const [index, names] = [new WordIndex(), new NameFinder(known, lookup)];
  const pieces = lines.flatMap((line, number) =>
    inPieces(tokenizer.tokens(line)).map((tokens) => ({
      number,
      tokens,
      ids: tokens.map((token) => index.idOf(names.keyOf(line, token))),
      words: [] as readonly number[],
    })),
  );
  const unlessName: VectorLookup = (key) => (isCopied(key) ? undefined : lookup(key));
  const source = describeWords(index.words, unlessName, translator.vocabulary, options);
  const sentenceOf = (ids: number[]): SourceToken[] =>
    bounded(
      source,
      ids.map((id) => sourceToken(source, id)),
    );

  const lengths = [...translator.vocabulary.letters, ...source.letters];
  const lengthOf = (id: number): number => lengths[id];
  const width = options.beam ?? DEFAULT_BEAM;
  const batchSize = Math.ceil(BATCH_HYPOTHESES / width);
  const waiting = pieces.toSorted((a, b) => b.ids.length - a.ids.length);
  const decoder = await Decoder.open(translator, options);
  try {
    for (let first = 0; first < waiting.length; first += batchSize) {
      report(options, "Translating", first / waiting.length);
      const batch = waiting.slice(first, first + batchSize);
      const sentences = batch.map(({ ids }) => sentenceOf(ids));
      const found = await beamSearch(await decoder.start(sentences, language, width), sentences, width, lengthOf);
      for (const [row, piece] of batch.entries()) piece.words = found[row];
    }
  } finally {
    await decoder.close();
  }

  const copyOf = (word: string): WrittenForm => ({ word, written: word, count: 0 });
  const drafts = lines.map(() => ({ forms: [] as WrittenForm[], unknown: new Set<string>() }));
  for (const { number, tokens, ids, words } of pieces) {
    drafts[number].forms.push(...words.map((id) => forms[id] ?? copyOf(index.words[id - forms.length])));
    for (const [at, id] of ids.entries()) if (source.unseen[id]) drafts[number].unknown.add(tokens[at].word);
  }
  const { capitals, rules } = translator.orthography;
  return drafts.map((draft) => ({
    text: writeLine(draft.forms, capitals, rules.dotlessI),
    unknown: [...draft.unknown],
  }));
}
