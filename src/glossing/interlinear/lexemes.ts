/**
 * Makes a linguist's analyses the lexicon: a lexeme for each of her stems, a sense for each of its glosses, and her
 * affixes. What the machine has learned stays for the words that she has not analysed.
 */
import { byFrequency, groupedBy } from "../../core/counting.js";
import { featuresOfGloss, type WordClass } from "../../lexicon/categories.js";
import type { Learned, LearnedAffix, LearnedAnalysis, LearnedLexeme, ScoredGloss } from "../../lexicon/learned.js";
import { type Morph, type Parse, withAffixNumbers } from "../../lexicon/model.js";
import { isCapitalized, lowerCase } from "../../text/letter-case.js";
import { isLexical, type Piece, stemPiece } from "./sentence.js";
import { Table } from "./tally.js";
import { plainOf, wordsOfGloss } from "./translation.js";

/** A token of the project's text, with what a person has said of it: its morphs, its lemma or both. */
export interface AnalysedOccurrence {
  token: number;
  pieces?: Piece[];
  lemma?: string;
  wordClass?: WordClass;
}

/** What a person has made of a spelling. Equal ones are one object. */
type Meaning = Pick<LearnedAnalysis, "lexeme" | "sense" | "parse">;

const citationIn = ({ lemma, pieces = [] }: AnalysedOccurrence): string => lemma ?? stemPiece(pieces).form;

class LinguistsLexicon {
  readonly lexemes: LearnedLexeme[];
  readonly affixes: LearnedAffix[];
  private readonly affixNumbers = new Table((_: string) => this.affixes.length);

  constructor(
    private readonly machine: Learned,
    private readonly language: string,
  ) {
    this.lexemes = [...machine.lexemes];
    this.affixes = [...machine.affixes];
  }

  /** `distance` is from the stem, and negative before it. */
  private affixOf({ form, gloss, role }: Piece, distance: number, wordClass: WordClass | undefined): number {
    const number = this.affixNumbers.at(`${role}\t${form}\t${gloss}`);
    const type = role === "prefix" ? "prefix" : "suffix";
    this.affixes[number] ??= {
      form,
      type,
      slot: distance,
      classes: [],
      gloss,
      features: featuresOfGloss(gloss),
      count: 0,
    };
    const affix = this.affixes[number];
    affix.count++;
    if (Math.abs(distance) > Math.abs(affix.slot)) affix.slot = distance;
    if (wordClass && !affix.classes.includes(wordClass)) affix.classes.push(wordClass);
    return number;
  }

  /** A morph that has no letters in the word shows only in the features. */
  parseOf(word: string, pieces: readonly Piece[], wordClass: WordClass | undefined): Parse {
    const stem = pieces.indexOf(stemPiece(pieces));
    let at = 0;
    const morphs = pieces.flatMap((piece, place): Morph[] => {
      const affix = place === stem ? undefined : this.affixOf(piece, place - stem, wordClass);
      const form = word.slice(at, at + piece.letters.length);
      at += piece.letters.length;
      return form ? [{ form, type: piece.role, affix }] : [];
    });
    const features = featuresOfGloss(pieces.map(({ gloss }) => gloss).join("-"));
    return { morphs: at === word.length ? morphs : [{ form: word, type: "stem" }], features };
  }

  addLexeme(
    occurrences: readonly AnalysedOccurrence[],
    machineClass: (token: number) => WordClass | undefined,
  ): number {
    const glosses = byFrequency(occurrences.flatMap(({ pieces }) => (pieces ? stemPiece(pieces).gloss : [])));
    const typed = byFrequency(occurrences.map(citationIn));
    const isName = glosses.length > 0 && isCapitalized(glosses[0]) && isLexical(glosses[0]) && glosses[0].length > 1;
    // A capital may be only that of a sentence's start.
    const citation = typed.find((one) => isCapitalized(one) === isName) ?? typed[0];
    const [wordClass] = [
      ...byFrequency(occurrences.flatMap((one) => one.wordClass ?? [])),
      ...(isName ? (["PROPN"] as const) : byFrequency(occurrences.flatMap(({ token }) => machineClass(token) ?? []))),
    ];
    const senses = glosses.map((text) => [{ text, language: this.language, confidence: 1 }]);
    return this.lexemes.push({ citation, wordClass, isName: isName || wordClass === "PROPN", senses }) - 1;
  }

  /** The machine's glosses of one of its analyses. */
  glossesOf({ lexeme, sense }: LearnedAnalysis): ScoredGloss[] {
    return this.machine.lexemes[lexeme].senses[sense] ?? [];
  }

  /** The sense of `lexeme` that has a word in common with one of `glosses`, or -1. */
  agreeingSense(lexeme: number, glosses: readonly ScoredGloss[]): number {
    const words = new Set(glosses.flatMap(({ text }) => plainOf(text).split(" ")));
    return this.lexemes[lexeme].senses.findIndex(([{ text }]) => wordsOfGloss(text).some((word) => words.has(word)));
  }

  /** The agreeing sense, or else a new one with the machine's glosses. */
  senseFor(lexeme: number, glosses: ScoredGloss[]): number {
    const { senses } = this.lexemes[lexeme];
    const found = senses.includes(glosses) ? senses.indexOf(glosses) : this.agreeingSense(lexeme, glosses);
    return found >= 0 || !glosses.length ? found : senses.push(glosses) - 1;
  }
}

/** Drops the machine's affixes that no word has any longer. `numbers` [machine's affixes] has their new places, or -1. */
function withoutUnusedAffixes(learned: Learned, machineCount: number): { learned: Learned; numbers: Int32Array } {
  const parses = learned.analyses.map(({ word, parse }) => parse ?? learned.parses.get(word));
  const used = new Set(parses.flatMap((parse) => parse?.morphs.map(({ affix }) => affix) ?? []));
  const keyOf = ({ form, type, gloss }: LearnedAffix): string => `${type}\t${form}\t${gloss}`;
  const affixes = learned.affixes.slice(machineCount);
  const typed = new Map(affixes.map((affix, number) => [keyOf(affix), number]));
  const numbers = Int32Array.from(
    learned.affixes,
    (affix, number) => typed.get(keyOf(affix)) ?? (used.has(number) ? affixes.push(affix) - 1 : -1),
  );
  return {
    learned: {
      ...learned,
      affixes,
      analyses: learned.analyses.map((analysis) => ({
        ...analysis,
        parse: analysis.parse && withAffixNumbers(analysis.parse, numbers),
      })),
      parses: new Map(Array.from(learned.parses, ([word, parse]) => [word, withAffixNumbers(parse, numbers)])),
    },
    numbers: numbers.slice(0, machineCount),
  };
}

/** A lexeme of the machine whose citation form has gone to one of the linguist's is cited by its commonest other form. */
function withOwnCitations(
  lexemes: readonly LearnedLexeme[],
  machine: Learned,
  analyses: readonly LearnedAnalysis[],
): LearnedLexeme[] {
  const [before, after] = [machine.analyses, analyses].map((all) => groupedBy(all, ({ lexeme }) => lexeme));
  return lexemes.map((lexeme, number) => {
    const isCited = ({ word }: LearnedAnalysis): boolean => word === lowerCase(lexeme.citation);
    const left = after.get(number) ?? [];
    const isTaken = before.get(number)?.some(isCited) && left.length > 0 && !left.some(isCited);
    return isTaken ? { ...lexeme, citation: left[0].word } : lexeme;
  });
}

/**
 * Every analysis keeps its number, since the stored models refer to those. `language` is that of the glosses.
 * `affixNumbers` says where each of the machine's affixes now is.
 */
export function withLinguistsLexemes(
  machine: Learned,
  all: readonly AnalysedOccurrence[],
  language: string,
): { learned: Learned; affixNumbers: Int32Array } {
  const occurrences = all.filter(({ token }) => machine.analysisOf[token] >= 0);
  const lexicon = new LinguistsLexicon(machine, language);
  const machineAnalysis = (token: number): LearnedAnalysis => machine.analyses[machine.analysisOf[token]];
  const meanings = new Map<number, Meaning>();
  const known = new Map<string, Meaning>();
  const byCitation = new Map<string, number>();
  for (const [citation, own] of groupedBy(occurrences, (one) => lowerCase(citationIn(one)))) {
    // One stem in two word classes is two lexemes. A token without a class goes with the commonest.
    const [commonest] = byFrequency(own.flatMap(({ wordClass }) => wordClass ?? []));
    for (const members of groupedBy(own, ({ wordClass = commonest }) => wordClass).values()) {
      const lexeme = lexicon.addLexeme(members, (token) => machine.lexemes[machineAnalysis(token).lexeme].wordClass);
      const { senses, wordClass } = lexicon.lexemes[lexeme];
      if (!byCitation.has(citation)) byCitation.set(citation, lexeme);
      for (const { token, pieces } of members) {
        const analysis = machineAnalysis(token);
        const sense = pieces
          ? senses.findIndex(([{ text }]) => text === stemPiece(pieces).gloss)
          : lexicon.senseFor(lexeme, lexicon.glossesOf(analysis));
        const key = `${analysis.word}\t${lexeme}\t${sense}`;
        const parse = pieces && lexicon.parseOf(analysis.word, pieces, wordClass);
        if (!known.has(key)) known.set(key, { lexeme, sense, parse });
        meanings.set(token, known.get(key) as Meaning);
      }
    }
  }

  const ranked = <Key>(keyOf: (token: number) => Key): Map<Key, Meaning[]> =>
    new Map(
      Array.from(
        groupedBy([...meanings], ([token]) => keyOf(token)),
        ([key, own]) => [key, byFrequency(own.map(([, meaning]) => meaning))],
      ),
    );
  const ofAnalysis = ranked((token) => machine.analysisOf[token]);
  const ofWord = ranked((token) => machineAnalysis(token).word);
  const ofLexeme = ranked((token) => machineAnalysis(token).lexeme);
  const analyses = machine.analyses.map((analysis, number): LearnedAnalysis => {
    const glosses = lexicon.glossesOf(analysis);
    const agrees = (lexeme: number | undefined): boolean =>
      lexeme !== undefined && lexicon.agreeingSense(lexeme, glosses) >= 0;
    const meaning =
      ofAnalysis.get(number)?.[0] ??
      ofWord
        .get(analysis.word)
        ?.find(({ lexeme, sense }) => sense >= 0 && lexicon.agreeingSense(lexeme, glosses) === sense);
    if (meaning) return { word: analysis.word, ...meaning };
    // A form that she has not analysed joins her lexeme if the machine relates the two and finds the same meaning.
    const related = [
      ...(ofLexeme.get(analysis.lexeme) ?? []).map(({ lexeme }) => lexeme),
      byCitation.get(lowerCase(machine.lexemes[analysis.lexeme].citation)),
    ];
    const lexeme = related.find(agrees);
    return lexeme === undefined ? analysis : { ...analysis, lexeme, sense: lexicon.agreeingSense(lexeme, glosses) };
  });

  const keyOf = ({ word, lexeme, sense }: LearnedAnalysis): string => `${word}\t${lexeme}\t${sense}`;
  const numbers = new Map(analyses.map((analysis, number): [string, number] => [keyOf(analysis), number]).reverse());
  const analysisOf = machine.analysisOf.slice();
  for (const [token, meaning] of meanings) {
    const analysis = { word: machineAnalysis(token).word, ...meaning };
    if (!numbers.has(keyOf(analysis))) numbers.set(keyOf(analysis), analyses.push(analysis) - 1);
    analysisOf[token] = numbers.get(keyOf(analysis)) ?? -1;
  }

  const glosses = new Map(machine.glosses);
  const lexemesOfWord = groupedBy(analyses, ({ word }) => word);
  for (const [word, own] of ofWord) {
    const typed = own.flatMap(({ lexeme, sense }) => lexicon.lexemes[lexeme].senses[sense] ?? []);
    const isShared = lexemesOfWord.get(word)?.some(({ lexeme }) => lexeme < machine.lexemes.length);
    const kept = (glosses.get(word) ?? []).filter(
      (gloss) => (isShared || gloss.language !== language) && !typed.some(({ text }) => text === gloss.text),
    );
    if (own.some(({ parse }) => parse)) glosses.set(word, [...new Set(typed), ...kept]);
  }
  const [lexemes, { affixes }] = [withOwnCitations(lexicon.lexemes, machine, analyses), lexicon];
  const { learned, numbers: affixNumbers } = withoutUnusedAffixes(
    { ...machine, lexemes, affixes, analyses, analysisOf, glosses },
    machine.affixes.length,
  );
  return { learned, affixNumbers };
}
