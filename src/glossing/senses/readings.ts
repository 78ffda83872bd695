/** Gives every token a sense: by its link where it has one, and otherwise by its context. */
import { type Study, tokensOf } from "../study.js";
import { type Contexts, type CueCounts, type SenseModel, senseModelOf } from "./context.js";
import type { Draft } from "./homographs.js";

/** One word in one sense of one lexeme, with all its tokens. */
export interface Reading {
  word: number;
  lexeme: number;
  sense: number;
  tokens: number[];
}

/** The readings of `words`, and the model that chooses among them in new text. It knows them by their index. */
export function readTokens(
  study: Study,
  drafts: readonly Draft[],
  words: readonly number[],
  contexts: Contexts,
): { readings: Reading[]; model: SenseModel } {
  const { tokens: wordAt } = study.text;
  const [lexemeAt, senseAt] = [new Int32Array(wordAt.length).fill(-1), new Int32Array(wordAt.length)];
  const lexemeOf = new Int32Array(study.words.length);
  for (const [lexeme, draft] of drafts.entries()) {
    for (const word of draft.words) lexemeOf[word] = lexeme;
    for (const [sense, { tokens }] of draft.senses.entries()) {
      for (const token of tokens) {
        lexemeAt[token] = lexeme;
        senseAt[token] = sense;
      }
    }
  }
  const counted = new Map<object, CueCounts>();
  const cuesOf = ({ lexeme, sense }: Reading): CueCounts => {
    const own = drafts[lexeme].senses[sense];
    const cues = counted.get(own) ?? contexts.count(own.tokens);
    counted.set(own, cues);
    return cues;
  };

  const readings: Reading[] = [];
  const ambiguous: Parameters<typeof senseModelOf>[0][number][] = [];
  for (const word of words) {
    const own: Reading[] = [];
    const unlinked: number[] = [];
    for (const token of tokensOf(study, word)) {
      const [lexeme, sense] = [lexemeAt[token], senseAt[token]];
      const reading = own.find((one) => one.lexeme === lexeme && one.sense === sense);
      if (lexeme < 0) unlinked.push(token);
      else if (reading) reading.tokens.push(token);
      else own.push({ word, lexeme, sense, tokens: [token] });
    }
    if (!own.length) own.push({ word, lexeme: lexemeOf[word], sense: 0, tokens: [] });
    const priors = own.map(({ tokens }) => Math.log(tokens.length));
    for (const token of unlinked) {
      const scores =
        own.length > 1 ? own.map((reading, place) => priors[place] + contexts.score(cuesOf(reading), token)) : [0];
      own[scores.indexOf(Math.max(...scores))].tokens.push(token);
    }
    for (const reading of own) {
      if (own.length > 1)
        ambiguous.push({ analysis: readings.length, count: reading.tokens.length, sense: cuesOf(reading) });
      readings.push(reading);
    }
  }
  return { readings, model: senseModelOf(ambiguous) };
}
