/** Gives every token a sense: by its link, or else by its context, among the commonest and those that its verse allows. */
import type { Pooled } from "../ranking/pooled.js";
import { tokensOf } from "../study.js";
import { type Contexts, type CueCounts, type SenseModel, senseModelOf } from "./context.js";
import type { Draft } from "./homographs.js";

/** One word in one sense of one lexeme, with all its tokens. */
export interface Reading {
  word: number;
  lexeme: number;
  sense: number;
  tokens: number[];
}

/** A word of a translation is taken if another token has this strong a claim to it. */
const TAKEN = 0.5;

/** Whether a translation of the token's verse has the lemma to spare, or the verse has no translation. */
function mayMean({ study, references, lemmas, claims }: Pooled, token: number, lemma: number): boolean {
  const line = study.occurrences.lineAt[token];
  for (const [index, { text }] of references.entries()) {
    for (let target = text.starts[line]; target < text.starts[line + 1]; target++) {
      if (lemmas.lemmaAt[index][target] === lemma && claims[index].freedom(token, target) > TAKEN) return true;
    }
  }
  return references.every(({ lines }) => !lines[line]);
}

/** The readings of `words`, and the model that chooses among them in new text. It knows them by their index. */
export function readTokens(
  pooled: Pooled,
  drafts: readonly Draft[],
  words: readonly number[],
  contexts: Contexts,
): { readings: Reading[]; model: SenseModel } {
  const { study } = pooled;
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
    own.sort((a, b) => b.tokens.length - a.tokens.length);
    const priors = own.map(({ tokens }) => Math.log(tokens.length));
    const scoreOf = (reading: Reading, place: number, token: number): number =>
      place && !mayMean(pooled, token, drafts[reading.lexeme].senses[reading.sense].lemma)
        ? -Infinity
        : priors[place] + contexts.score(cuesOf(reading), token);
    for (const token of unlinked) {
      const scores = own.length > 1 ? own.map((reading, place) => scoreOf(reading, place, token)) : [0];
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
