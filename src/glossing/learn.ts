/** Learns glosses and senses for the grammar's lexemes, and adds homographs and lexemes of several words to them. */
import { type RunOptions, report } from "../core/run.js";
import { listWords } from "../grammar/kinship/spellings.js";
import type { WordClass } from "../lexicon/categories.js";
import type { Glossing, LearnedAnalysis, LearnedLexeme } from "../lexicon/learned.js";
import { citationOf, type Parse } from "../lexicon/model.js";
import { addCompounds } from "./compounds/lexemes.js";
import { scored, senseGlosses } from "./entries.js";
import type { GuessModel } from "./guessing/guesser.js";
import { knownWords } from "./guessing/known-words.js";
import type { Pooled } from "./ranking/pooled.js";
import type { RankedGloss } from "./ranking/writer.js";
import { Contexts, type SenseModel } from "./senses/context.js";
import { SenseDivider } from "./senses/divide.js";
import { type Draft, separateHomographs } from "./senses/homographs.js";
import { type Reading, readTokens } from "./senses/readings.js";
import { tokensOf } from "./study.js";
import { type GlossedWords, regroupWords } from "./words.js";

export interface GrammarLexemes {
  /** [words] */
  lexemeOf: Int32Array;
  stems: readonly string[];
  lexemes: readonly { citation: string; wordClass?: WordClass }[];
  /** Parses a homograph as a word of its own class. */
  parseAs(word: string, wordClass?: WordClass): Parse;
}

/** Plain data, for words and sentences that the text lacks. */
export interface GlossingModels {
  guessing: GuessModel;
  senses: SenseModel;
}

/** The tokens of a lexeme of several words have its meaning, so they say nothing of their own words' senses. */
function draftLexemes(
  grammar: GrammarLexemes,
  words: readonly number[],
  pooled: Pooled,
  inCompound: Uint8Array,
  contexts: Contexts,
): Draft[] {
  const members = grammar.lexemes.map((): number[] => []);
  for (const word of words) members[pooled.lexemeOf[word]].push(word);
  const divider = new SenseDivider(pooled, contexts);
  const drafts = members.map((own, lexeme): Draft => {
    const tokens = own.flatMap((word) => [...tokensOf(pooled.study, word)].filter((token) => !inCompound[token]));
    return { ...grammar.lexemes[lexeme], words: own, ...divider.divide(lexeme, tokens) };
  });
  separateHomographs(pooled, drafts);
  return drafts;
}

export function learnGlossing(
  glossed: GlossedWords,
  grammar: GrammarLexemes,
  options: RunOptions,
): { glossing: Glossing; models: GlossingModels } {
  const { study, links, kinship, names, sharings, writers, ofWords, compounds, inCompound } = glossed;
  report(options, "Ranking glosses", 0.6);
  const lexemeOf = regroupWords(glossed, grammar.lexemeOf);
  const [words, contexts] = [[...ofWords.keys()], new Contexts(study)];
  const drafts = draftLexemes(grammar, words, writers[0].pooled, inCompound, contexts);
  const { readings, model } = readTokens(writers[0].pooled, drafts, words, contexts);
  const ofSenses = drafts.map(({ senses }) => senses.map((): Reading[] => []));
  for (const reading of readings) ofSenses[reading.lexeme][reading.sense].push(reading);

  /** [languages] The glosses of a sense, which are its word's if it is all that one word means. */
  function rank(own: readonly Reading[]): RankedGloss[][] {
    const isWholeWord = own.length === 1 && own[0].tokens.length === study.counts[own[0].word];
    const subject = { words: own.map(({ word }) => word), tokens: own.flatMap(({ tokens }) => tokens) };
    return (
      (isWholeWord && ofWords.get(own[0].word)) ||
      writers.map((writer) => (own.length ? writer.glossesOf(subject) : []))
    );
  }

  function lexemeFrom({ citation, wordClass }: Draft, lexeme: number): LearnedLexeme {
    const senses = ofSenses[lexeme];
    const counts = senses.map((own) => own.reduce((sum, { tokens }) => sum + tokens.length, 0));
    const forms = senses.flat().map(({ word }) => word);
    const isName =
      2 * forms.reduce((sum, word) => sum + (names[word] ? study.counts[word] + 1 : -study.counts[word] - 1), 0) > 0;
    const [ranked, shares] = [senses.map(rank), counts.map((count) => (count + 1) / (Math.max(...counts) + 1))];
    const byLanguage = writers.map((_, index) =>
      senseGlosses(
        ranked.map((ofSense) => ofSense[index]),
        shares,
        isName,
      ),
    );
    const written = study.capitals.written.get(citation) ?? study.capitals.written.get(study.words[forms[0]]);
    return {
      citation: isName ? citationOf({ headword: citation, isName, written }) : citation,
      wordClass,
      isName,
      senses: senses.map((_, sense) => byLanguage.flatMap((glosses) => glosses[sense])),
    };
  }

  const lexemes = drafts.map(lexemeFrom);
  const analysisOf = new Int32Array(study.text.tokens.length).fill(-1);
  const analyses = readings.map(({ word, lexeme, sense, tokens }, analysis): LearnedAnalysis => {
    for (const token of tokens) analysisOf[token] = analysis;
    const own = { word: study.words[word], lexeme, sense: lexemes[lexeme].senses[sense].length ? sense : -1 };
    return lexeme === lexemeOf[word] ? own : { ...own, parse: grammar.parseAs(own.word, lexemes[lexeme].wordClass) };
  });
  const glosses = new Map(Array.from(ofWords, ([word, ranked]) => [study.words[word], ranked.flat().map(scored)]));
  const lemmas = new Map(links.map(({ language, lemmas: { table } }) => [language, table]));
  const glossing = { lexemes, analyses, analysisOf, glosses, lemmas };
  addCompounds(glossing, compounds, writers);

  const languages = writers.map(({ pooled: { language, associations } }, index) => ({
    language,
    known: knownWords(sharings[index], grammar.stems, (word) => ofWords.get(word)?.[index] ?? []),
    associations,
  }));
  const guessing = {
    mobileMarks: kinship.mobileMarks,
    words: kinship.mobileMarks ? listWords(study.words) : undefined,
    languages,
  };
  return { glossing, models: { guessing, senses: model } };
}
