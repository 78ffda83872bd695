/** Learns how a language's words are built: their lexemes, classes, features, morphs and citation forms. */
import { placesByKey, type SparseRows } from "../compute/sparse.js";
import { CLASS, type Features, WORD_CLASSES, type WordClass } from "../lexicon/categories.js";
import type { LearnedAffix } from "../lexicon/learned.js";
import type { Parse } from "../lexicon/model.js";
import { citationForms, type UncitedLexeme } from "./citation/citation-forms.js";
import { withRules } from "./citation-rules.js";
import { groupWords, type Judges } from "./grouping/group-words.js";
import { joinNamesakes } from "./grouping/namesakes.js";
import { partStrangers } from "./grouping/stem-strangers.js";
import { lexemeMeanings, type WordFacts } from "./grouping/word-facts.js";
import { withoutMobileMarks } from "./kinship/mobile-marks.js";
import { learnMorphology } from "./morphs/morphology.js";
import type { GrammarModel } from "./parser.js";
import { learnClasses, voteClasses, type WordClasses } from "./tagging/classes.js";
import { type TaggingEvidence, type TaggingInput, taggingEvidence } from "./tagging/evidence.js";
import { learnFeatures } from "./tagging/features.js";
import { guessClass } from "./tagging/guess.js";
import type { Teaching } from "./teaching.js";

export interface GrammarInput extends Omit<WordFacts, "classes"> {
  words: readonly string[];
  /** Absent where no reference is tagged. Lexemes then have no class, and affixes no gloss. */
  tagging?: TaggingInput;
  teaching: Teaching;
}

/** The words in groups that are nearly their lexemes: their cuts and citation forms will still part and join a few. */
export interface Grouping {
  /** [words] */
  lexemeOf: Int32Array;
  /** Absent where no reference is tagged. */
  evidence?: TaggingEvidence;
  classes?: WordClasses;
}

export interface Grammar {
  /** [words] */
  lexemeOf: Int32Array;
  /** A citation form is spelled as the tokeniser normalises it. */
  lexemes: { citation: string; wordClass?: WordClass }[];
  /** [words] */
  parses: Parse[];
  /** [words] By the machine's own cuts, without mobile marks. */
  stems: string[];
  affixes: LearnedAffix[];
  model: GrammarModel;
}

/** The citation form that people have given each word, which also heads itself if the text has it. */
function taughtCitations({ words, teaching }: GrammarInput): Map<number, string> {
  const named = new Map([
    ...teaching.headwords.map(([, citation]): [string, string] => [citation, citation]),
    ...teaching.headwords,
  ]);
  return new Map(words.flatMap((word, id) => (named.has(word) ? [[id, named.get(word) ?? word]] : [])));
}

/** The ids of each lexeme's words, commonest first. */
function membersOf(lexemeOf: Int32Array, counts: ArrayLike<number>): number[][] {
  const count = lexemeOf.reduce((most, lexeme) => Math.max(most, lexeme + 1), 0);
  const { starts, places } = placesByKey(lexemeOf, count);
  return Array.from({ length: count }, (_, lexeme) =>
    [...places.subarray(starts[lexeme], starts[lexeme + 1])].sort((a, b) => counts[b] - counts[a]),
  );
}

/** Gives each lexeme those that have its best gloss. `meanings` is [lexemes, labels]. */
function findSynonyms(lexemes: readonly UncitedLexeme[], { starts, columns }: SparseRows): void {
  const byGloss = new Map<number, UncitedLexeme[]>();
  for (const [index, lexeme] of lexemes.entries()) {
    if (starts[index] === starts[index + 1]) continue;
    const synonyms = byGloss.get(columns[starts[index]]) ?? [];
    byGloss.set(columns[starts[index]], synonyms);
    synonyms.push(lexeme);
    lexeme.synonyms = synonyms;
  }
}

/** The first part of learning, after which the words' glosses can be ranked while the rest is learned. */
export function groupVocabulary(input: GrammarInput, judges?: Judges): Grouping {
  const evidence = input.tagging && taggingEvidence(input.tagging);
  const classes = evidence && learnClasses(evidence);
  return {
    evidence,
    classes,
    lexemeOf: groupWords({ ...input, classes: classes?.shares }, taughtCitations(input), judges),
  };
}

/** All but the citation forms. */
export function analyseWords(
  input: GrammarInput,
  { evidence, classes, ...grouping }: Grouping,
): Omit<Grammar, "lexemes"> & { lexemes: UncitedLexeme[] } {
  const { words, counts, kinship, teaching } = input;
  const [taught, lexemeOf] = [taughtCitations(input), grouping.lexemeOf.slice()];
  const classIds = classes && voteClasses(classes, lexemeOf);
  const tags = evidence && classIds && learnFeatures(evidence, lexemeOf, classIds);
  const tagModel = classes && tags && { classes: classes.model, marked: tags.marked };
  const features: Features[] = tags?.features ?? words.map(() => ({}));
  const grouped = membersOf(lexemeOf, counts).map((members, lexeme) => ({
    words: members,
    wordClass: classIds && WORD_CLASSES[classIds[lexeme]],
  }));
  const { morphs, cuts, affixes, model } = learnMorphology(
    { words, counts, features, lexemes: grouped, kinship },
    teaching,
    (word) => tagModel && guessClass(tagModel, word),
  );

  const stems = cuts.map(({ stem }) => withoutMobileMarks(stem, kinship.mobileMarks));
  const parted = partStrangers(grouped, stems, taught, input);
  for (const [lexeme, { words: members }] of parted.entries()) for (const word of members) lexemeOf[word] = lexeme;

  const lexemes = parted.map(({ words: members, wordClass }): UncitedLexeme => {
    const shareOf = (word: number): number =>
      classes && wordClass ? classes.shares[word * WORD_CLASSES.length + CLASS[wordClass]] : 0.5;
    const citation = members.map((word) => taught.get(word)).find(Boolean);
    const isExample = members.some((word) => taught.has(word) && words[word] !== citation);
    return {
      wordClass,
      classChance: members.reduce((sum, word) => sum + shareOf(word), 0) / members.length,
      forms: members.map((word) => ({
        word: words[word],
        count: counts[word],
        cut: cuts[word],
        features: features[word],
      })),
      synonyms: [],
      taught: citation === undefined ? undefined : { citation, isExample },
    };
  });
  findSynonyms(lexemes, lexemeMeanings(kinship, lexemeOf, lexemes.length));
  const parses = morphs.map((ofWord, word) => ({ morphs: ofWord, features: features[word] }));
  return { lexemeOf, lexemes, parses, stems, affixes, model: { ...model, tags: tagModel } };
}

export function learnGrammar(input: GrammarInput, grouping = groupVocabulary(input)): Grammar {
  const { lexemes, lexemeOf, ...analysed } = analyseWords(input, grouping);
  const citations = citationForms(
    withRules(lexemes, input.teaching),
    input.kinship.inventory.words,
    input.kinship.mobileMarks,
  );
  const cited = lexemes.map(({ wordClass }, lexeme) => ({ citation: citations[lexeme], wordClass }));
  return { ...analysed, ...joinNamesakes(cited, lexemeOf, input) };
}
