/**
 * Fits the networks that group words and choose citation forms, and writes their weights. The languages that they are
 * fitted to are also the only ones with known lemmas, so each is then scored with networks fitted to the others alone.
 */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { PerceptronWeights } from "../../src/compute/perceptron.js";
import { citationForms } from "../../src/grammar/citation/citation-forms.js";
import { analyseWords, type GrammarInput, groupVocabulary } from "../../src/grammar/grammar.js";
import { judgesOf } from "../../src/grammar/grouping/group-words.js";
import { learnClasses } from "../../src/grammar/tagging/classes.js";
import { taggingEvidence } from "../../src/grammar/tagging/evidence.js";
import { gatherEvidence } from "../../src/tasks/dictionary/stages/evidence.js";
import { BLANK_WEIGHTS, citationSamples, fitCitations } from "../citation-fit.js";
import { writeWeights } from "../fit-perceptron.js";
import { groupingScore, headwordTests, type LemmatisedWord, lemmatisedWords } from "../grammar-tests.js";
import { fitGrouping, type LemmatisedWords } from "../grouping-fit.js";
import { type Bench, printTable } from "../measure.js";
import { NO_KNOWLEDGE, taggedTestament } from "../tagged.js";

interface Language extends LemmatisedWords {
  name: string;
  input: GrammarInput;
  /** The words of the text that have a known lemma, commonest first. */
  gold: LemmatisedWord[];
  ids: ReadonlyMap<string, number>;
}

type Analysis = ReturnType<typeof analyseWords>;

async function languageOf(bench: Bench, name: string): Promise<Language> {
  const { study, input } = gatherEvidence(await taggedTestament(bench, name), NO_KNOWLEDGE, {});
  const gold = lemmatisedWords(bench.data, name).filter(({ word }) => study.ids.has(word));
  const lemmaOf = new Map(gold.map(({ word, lemma }) => [word, lemma]));
  const lemmas = input.words.map((word) => lemmaOf.get(word));
  return {
    name,
    input,
    gold,
    ids: study.ids,
    lemmas,
    facts: { ...input, classes: input.tagging && learnClasses(taggingEvidence(input.tagging)).shares },
  };
}

/** For nouns and for verbs: the per cent of lemmas that head their commonest form, once a few others are given. */
function headwordScores(
  { gold, ids, input }: Language,
  { lexemes, lexemeOf }: Analysis,
  weights: PerceptronWeights,
): number[] {
  const taught = [...lexemes];
  const classes = headwordTests(gold);
  const lexemeOfWord = ({ word }: LemmatisedWord): number => lexemeOf[ids.get(word) ?? -1];
  for (const example of classes.flatMap(({ examples }) => examples)) {
    const lexeme = lexemeOfWord(example);
    taught[lexeme] = { ...lexemes[lexeme], taught: { citation: example.lemma, isExample: true } };
  }
  const citations = citationForms(taught, input.kinship.inventory.words, input.kinship.mobileMarks, weights);
  return classes.map(
    ({ tests }) => (100 * tests.filter((row) => citations[lexemeOfWord(row)] === row.lemma).length) / tests.length,
  );
}

function analysedBy(fitted: ReturnType<typeof fitGrouping>, { input }: Language): Analysis {
  return analyseWords(input, groupVocabulary(input, judgesOf(fitted.pairs, fitted.joins)));
}

export async function run(bench: Bench): Promise<void> {
  const languages: Language[] = [];
  for (const file of readdirSync(join(bench.data, "lexemes")).sort())
    languages.push(await languageOf(bench, basename(file, ".tsv")));
  const grouping = fitGrouping(languages);
  writeWeights("src/grammar/grouping/pair-weights.json", grouping.pairs);
  writeWeights("src/grammar/grouping/join-weights.json", grouping.joins);

  const analyses = languages.map((language) => analysedBy(grouping, language));
  const samplesUnder = (weights: PerceptronWeights): ReturnType<typeof citationSamples>[] =>
    languages.map(({ gold, input }, index) => {
      const lemmaOf = new Map(gold.map(({ word, lemma }) => [word, lemma]));
      return citationSamples(analyses[index].lexemes, input.kinship, lemmaOf, weights);
    });
  // A first network chooses which lexemes teach the others, as one does in use.
  const samples = samplesUnder(fitCitations(samplesUnder(BLANK_WEIGHTS).flat()));
  writeWeights("src/grammar/citation/citation-weights.json", fitCitations(samples.flat()));

  const rows = languages.map((language, index) => {
    const analysis = analysedBy(fitGrouping(languages.toSpliced(index, 1)), language);
    const [nouns, verbs] = headwordScores(language, analysis, fitCitations(samples.toSpliced(index, 1).flat()));
    return {
      Text: language.name,
      Grouping: groupingScore(
        language.gold.map(({ word }) => analysis.lexemeOf[language.ids.get(word) ?? -1]),
        language.gold.map(({ lemma }) => lemma),
      ),
      "Noun headwords": nouns,
      "Verb headwords": verbs,
    };
  });
  printTable("Each language, with networks fitted to the others", rows);
}
