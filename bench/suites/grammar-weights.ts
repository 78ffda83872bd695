/**
 * Fits the networks that group words and choose citation forms, and writes their weights. The languages that they are
 * fitted to are also the only ones with known lemmas, so each is then scored with networks fitted to the others alone.
 */
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { PerceptronWeights } from "../../src/compute/perceptron.js";
import { countsOf } from "../../src/core/counting.js";
import { Random } from "../../src/core/random.js";
import { readLines } from "../../src/core/read.js";
import { citationForms } from "../../src/grammar/citation/citation-forms.js";
import { analyseWords, type GrammarInput, groupVocabulary } from "../../src/grammar/grammar.js";
import { judgesOf } from "../../src/grammar/grouping/group-words.js";
import { learnClasses } from "../../src/grammar/tagging/classes.js";
import { taggingEvidence } from "../../src/grammar/tagging/evidence.js";
import { gatherEvidence } from "../../src/tasks/dictionary/stages/evidence.js";
import { BLANK_WEIGHTS, citationSamples, fitCitations } from "../citation-fit.js";
import { writeWeights } from "../fit-perceptron.js";
import { fitGrouping, type LemmatisedWords } from "../grouping-fit.js";
import { type Bench, printTable } from "../measure.js";
import { NO_KNOWLEDGE, taggedTestament } from "../tagged.js";

const EXAMPLES_OF_A_CLASS = 15;

interface Language extends LemmatisedWords {
  name: string;
  input: GrammarInput;
  /** The words of the text that have a known lemma, commonest first. */
  gold: { word: number; lemma: string; wordClass: string }[];
}

type Analysis = ReturnType<typeof analyseWords>;

async function languageOf(bench: Bench, name: string): Promise<Language> {
  const { study, input } = gatherEvidence(await taggedTestament(bench, name), NO_KNOWLEDGE, {});
  const gold = readLines(join(bench.data, "lexemes", `${name}.tsv`)).flatMap((line) => {
    const [spelling, , lemma, wordClass] = line.split("\t");
    const word = study.ids.get(spelling);
    return word === undefined ? [] : { word, lemma, wordClass };
  });
  const lemmas = new Array<string | undefined>(input.words.length).fill(undefined);
  for (const { word, lemma } of gold) lemmas[word] = lemma;
  return {
    name,
    input,
    gold,
    lemmas,
    facts: { ...input, classes: input.tagging && learnClasses(taggingEvidence(input.tagging)).shares },
  };
}

/** B-cubed F1 over words (Bagga and Baldwin 1998), in per cent. */
function groupingScore({ gold }: Language, { lexemeOf }: Analysis): number {
  const both = countsOf(gold.map(({ word, lemma }) => `${lexemeOf[word]} ${lemma}`));
  const [precision, recall] = [gold.map(({ word }) => `${lexemeOf[word]}`), gold.map(({ lemma }) => lemma)].map(
    (groups) => {
      const sizes = countsOf(groups);
      const shares = gold.map(
        ({ word, lemma }, row) => (both.get(`${lexemeOf[word]} ${lemma}`) ?? 0) / (sizes.get(groups[row]) ?? 1),
      );
      return shares.reduce((sum, share) => sum + share) / gold.length;
    },
  );
  return (200 * precision * recall) / (precision + recall);
}

/** For nouns and for verbs: the per cent of lemmas that head their commonest form, once a few others are given. */
function headwordScores(
  { gold, input }: Language,
  { lexemes, lexemeOf }: Analysis,
  weights: PerceptronWeights,
): number[] {
  const taught = [...lexemes];
  const tests = ["NOUN", "VERB"].map((wanted) => {
    const commonest = new Map(
      gold
        .filter(({ wordClass }) => wordClass === wanted)
        .reverse()
        .map((row) => [row.lemma, row]),
    );
    const rows = new Random(1).shuffle([...commonest.values()]);
    const examples = rows.filter(({ word, lemma }) => input.words[word] !== lemma).slice(0, EXAMPLES_OF_A_CLASS);
    for (const { word, lemma } of examples)
      taught[lexemeOf[word]] = { ...lexemes[lexemeOf[word]], taught: { citation: lemma, isExample: true } };
    return rows.filter((row) => !examples.includes(row));
  });
  const citations = citationForms(taught, input.kinship.inventory.words, input.kinship.mobileMarks, weights);
  return tests.map(
    (rows) => (100 * rows.filter(({ word, lemma }) => citations[lexemeOf[word]] === lemma).length) / rows.length,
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
      const lemmaOf = new Map(gold.map(({ word, lemma }) => [input.words[word], lemma]));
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
      Grouping: groupingScore(language, analysis),
      "Noun headwords": nouns,
      "Verb headwords": verbs,
    };
  });
  printTable("Each language, with networks fitted to the others", rows);
}
