/** Makes lexemes of what was learned, with the counts, links and examples that their tokens give them. */
import { placesByKey } from "../../compute/sparse.js";
import { groupedBy } from "../../core/counting.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import type { Learned, ScoredGloss } from "../learned.js";
import type { Lemmas } from "../lemmas.js";
import {
  blankLexeme,
  commonestFirst,
  type Form,
  type Gloss,
  type Lexeme,
  partsOf,
  ranked,
  type Sense,
  totalCount,
  uncut,
} from "../model.js";
import { EXAMPLES } from "../regroup.js";
import { chooseExamples, type ExampleSource } from "./examples.js";

export interface Assembly extends ExampleSource {
  tokenizer: Tokenizer;
  lemmas: Lemmas;
  languages: readonly string[];
}

class Assembler {
  /** The lexemes that have each spelling. */
  private readonly homographs = new Map<string, number[]>();

  constructor(
    private readonly learned: Learned,
    private readonly source: Assembly,
  ) {
    for (const { word, lexeme } of learned.analyses) {
      const known = this.homographs.get(word);
      if (!known) this.homographs.set(word, [lexeme]);
      else if (!known.includes(lexeme)) known.push(lexeme);
    }
  }

  lexeme(index: number, analyses: readonly number[]): Lexeme {
    const { citation, wordClass, isName, senses: meanings } = this.learned.lexemes[index];
    const { languages, tokenizer } = this.source;
    const bySpelling = groupedBy(analyses, (analysis) => this.learned.analyses[analysis].word);
    const forms = Array.from(bySpelling, ([word, own]) => this.form(word, index, own)).sort(commonestFirst);
    const senses = meanings.flatMap((scored, sense): Sense[] => {
      const own = analyses.filter((analysis) => this.learned.analyses[analysis].sense === sense);
      const glosses = ranked(this.linked(scored, analyses), languages);
      const examples = chooseExamples(this.source, own, glosses);
      return glosses.length ? [{ id: `${index} ${sense}`, glosses, count: this.countOf(own), examples }] : [];
    });
    const glosses = ranked(
      senses.flatMap((sense) => sense.glosses),
      languages,
    );
    const shown = senses.flatMap(({ examples }) => examples);
    const examples = shown.length < EXAMPLES ? [...shown, ...chooseExamples(this.source, analyses, glosses)] : shown;
    const headword = tokenizer.normalize(citation);
    return {
      ...blankLexeme(`${index}`, headword),
      written: citation === headword ? undefined : citation,
      wordClass,
      isName,
      count: totalCount(forms),
      forms,
      senses,
      glosses,
      examples: [...new Set(examples)].slice(0, EXAMPLES),
    };
  }

  private form(word: string, lexeme: number, analyses: readonly number[]): Form {
    const { learned } = this;
    const uses = analyses
      .map((analysis) => {
        const { sense } = learned.analyses[analysis];
        return { analysis, sense: sense < 0 ? undefined : `${lexeme} ${sense}`, count: this.countOf([analysis]) };
      })
      .sort(commonestFirst);
    const { morphs, features } = learned.analyses[uses[0].analysis].parse ?? learned.parses.get(word) ?? uncut(word);
    const glosses = this.linked(this.glossesOf(word, lexeme), analyses);
    return { word, count: totalCount(uses), morphs, features, ...partsOf(morphs), glosses, uses };
  }

  /** The glosses of a spelling, but for those that only its other lexemes have. */
  private glossesOf(word: string, lexeme: number): ScoredGloss[] {
    const { learned, source } = this;
    const glosses = learned.glosses.get(word) ?? [];
    const rivals = this.homographs.get(word) ?? [];
    if (rivals.length < 2) return glosses;
    const keyOf = (gloss: ScoredGloss): string => source.lemmas.keyOf(gloss);
    const [own, all] = [[lexeme], rivals].map(
      (lexemes) => new Set(lexemes.flatMap((one) => learned.lexemes[one].senses.flat().map(keyOf))),
    );
    const kept = glosses.filter((gloss) => own.has(keyOf(gloss)) || !all.has(keyOf(gloss)));
    const isLed = kept.length > 0 && own.has(keyOf(kept[0]));
    const main = learned.lexemes[lexeme].senses.at(0)?.slice(0, 1) ?? [];
    // A rare homograph may have no place among the glosses of its spelling.
    return isLed ? kept : [...main, ...kept.filter((gloss) => !main.some((one) => keyOf(one) === keyOf(gloss)))];
  }

  /** `glosses` with the number of the tokens of `analyses` that are linked to each. */
  private linked(glosses: readonly ScoredGloss[], analyses: readonly number[]): Gloss[] {
    const { occurrences, links } = this.source;
    return glosses.map((gloss) => {
      const sequence = links.sequenceOf(gloss);
      let count = 0;
      for (const analysis of analyses) {
        const tokens = occurrences.tokens[analysis];
        for (let index = 0; index < tokens.length; index++) {
          if (links.strength(tokens[index], occurrences.lengths[analysis], sequence)) count++;
        }
      }
      const confidence = Math.round(1000 * gloss.confidence) / 1000;
      return { text: gloss.text, language: gloss.language, confidence, status: "machine", links: count };
    });
  }

  private countOf(analyses: readonly number[]): number {
    return analyses.reduce((sum, analysis) => sum + this.source.occurrences.tokens[analysis].length, 0);
  }
}

/** The lexemes that have an analysis. Their ids, and their senses', only tell them apart: `identify` gives lasting ones. */
export function assembleLexemes(learned: Learned, source: Assembly): Lexeme[] {
  const assembler = new Assembler(learned, source);
  const { starts, places } = placesByKey(
    learned.analyses.map(({ lexeme }) => lexeme),
    learned.lexemes.length,
  );
  return learned.lexemes.flatMap((_, lexeme) => {
    const analyses = [...places.subarray(starts[lexeme], starts[lexeme + 1])];
    return analyses.length ? assembler.lexeme(lexeme, analyses) : [];
  });
}
