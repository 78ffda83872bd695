/** Learns glosses and senses for the grammar's lexemes, and adds homographs and lexemes of several words to them. */
import { type RunOptions, report, seedOf } from "../core/run.js";
import type { Kinship } from "../grammar/kinship/kinship.js";
import { Relatives } from "../grammar/kinship/relatives.js";
import type { WordClass } from "../lexicon/categories.js";
import type { Glossing, LearnedAnalysis, LearnedLexeme } from "../lexicon/learned.js";
import { citationOf, type Parse } from "../lexicon/model.js";
import { findCompounds } from "./compounds/compounds.js";
import { addCompounds } from "./compounds/lexemes.js";
import { scored, senseGlosses } from "./entries.js";
import { knownWords } from "./guessing/evidence.js";
import type { GuessModel } from "./guessing/guesser.js";
import type { GlossLinks } from "./links.js";
import { joinNames } from "./names.js";
import { type Pooled, poolLinks } from "./ranking/pooled.js";
import { GlossWriter, type RankedGloss } from "./ranking/writer.js";
import { Contexts, type SenseModel } from "./senses/context.js";
import { SenseDivider } from "./senses/divide.js";
import { type Draft, separateHomographs } from "./senses/homographs.js";
import { type Reading, readTokens } from "./senses/readings.js";
import { type Study, tokensOf } from "./study.js";

export interface GlossingInput {
  study: Study;
  /** One for each gloss language. The first is the working language's, which decides on senses and homographs. */
  links: readonly GlossLinks[];
  /** From the working language's profiles. */
  kinship: Kinship;
  /** [words] See `findNames`. */
  names: Uint8Array;
  grammar: {
    /** [words] */
    lexemeOf: Int32Array;
    lexemes: readonly { citation: string; wordClass?: WordClass }[];
  };
  /** Parses a homograph as a word of its own class. */
  parseAs(word: string, wordClass?: WordClass): Parse;
}

/** Plain data, for words and sentences that the text lacks. */
export interface GlossingModels {
  guessing: GuessModel;
  senses: SenseModel;
}

/** The words that get an entry, commonest first: those of the text that have a letter, and the listed ones. */
function enteredWords({ study: { words, counts }, links }: GlossingInput): number[] {
  const isListed = (word: number): boolean =>
    links.some(({ hintsOn }) => hintsOn.get(word)?.some(({ origin }) => origin === "word list"));
  return [...words.keys()]
    .filter((word) => (counts[word] > 0 && /\p{L}/u.test(words[word])) || isListed(word))
    .sort((a, b) => counts[b] - counts[a]);
}

/** The tokens of a lexeme of several words have its meaning, so they say nothing of their own words' senses. */
function draftLexemes(
  { grammar }: GlossingInput,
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
  input: GlossingInput,
  options: RunOptions,
): { glossing: Glossing; models: GlossingModels } {
  const { study, links, kinship, names, grammar } = input;
  report(options, "Ranking glosses", 0);
  const seed = seedOf(options);
  const lexemeOf = joinNames(study, links[0], names, grammar.lexemeOf);
  const sharings = links.map(({ profiles, lemmaCounts }, index) =>
    index ? new Relatives(kinship.inventory, seed).share(profiles, lemmaCounts.length) : kinship,
  );
  const writers = links.map(
    (own, index) => new GlossWriter(poolLinks(study, own, lexemeOf, sharings[index].borrowed), seed),
  );
  const words = enteredWords(input);
  const ofWords = new Map(
    words.map((word) => [
      word,
      writers.map((writer) => writer.glossesOf({ words: [word], tokens: tokensOf(study, word) })),
    ]),
  );

  report(options, "Ranking glosses", 0.6);
  const contexts = new Contexts(study);
  const { compounds, inCompound } = findCompounds(writers[0].pooled);
  const drafts = draftLexemes(input, words, writers[0].pooled, inCompound, contexts);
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
    return lexeme === lexemeOf[word] ? own : { ...own, parse: input.parseAs(own.word, lexemes[lexeme].wordClass) };
  });
  const glosses = new Map(Array.from(ofWords, ([word, ranked]) => [study.words[word], ranked.flat().map(scored)]));
  const lemmas = new Map(links.map(({ language, lemmas: { table } }) => [language, table]));
  const glossing = { lexemes, analyses, analysisOf, glosses, lemmas };
  addCompounds(glossing, compounds, writers);

  const languages = writers.map(({ pooled: { language, associations } }, index) => ({
    language,
    known: knownWords(sharings[index]),
    associations,
  }));
  const guessing = {
    mobileMarks: kinship.mobileMarks,
    words: kinship.mobileMarks ? study.words : undefined,
    languages,
  };
  return { glossing, models: { guessing, senses: model } };
}
