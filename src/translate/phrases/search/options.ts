/** Gathers the options for every run of a sentence's units: from the text, from related words, and from the dictionary. */
import { FEATURE, type Option } from "../features.js";
import type { Sentence, SourceWord } from "../source/sentence.js";
import type { PhraseTable } from "../tables/phrase-table.js";
import { countOfSymbol, LONGEST_PHRASE, NO_MATCHES, narrowed } from "../tables/suffix-array.js";
import { NAME, NUMERAL, STEM, UNKNOWN } from "../vocabulary.js";
import { cellOf, negatorIn } from "./search-space.js";
import { obeyTerms } from "./terms.js";

/** A stem that is rarer than this also takes the options of the other stems of its lexeme. */
const RARE_STEM = 15;
/** One that is rarer than this takes the dictionary's glosses as well. */
const SUGGESTED_STEM = 30;
/** How many related stems lend options, how many each lends, and in how many other inflections the best are offered. */
const [MOST_RELATIVES, MOST_BORROWED, MOST_INFLECTIONS] = [3, 4, 5];
const [MOST_SUGGESTIONS, LEAST_SUGGESTION] = [3, 0.05];
/** How likely an option is that has no evidence: a copy, a deletion or an added negator. */
const LAST_RESORT = 0.1;

function marked(option: Option, feature: number): Option {
  return { ...option, features: option.features.with(feature, 1) };
}

export class OptionFinder {
  private readonly spare = new Map<number, Option[]>();
  /** The target's commonest negative word or affix. */
  private readonly negator: number;

  constructor(private readonly table: PhraseTable) {
    const { negativity, index } = table.target;
    const uses = negativity.map((share, unit) => (share > 0.5 ? share * countOfSymbol(index, unit) : 0));
    this.negator = uses.reduce((best, own, unit) => (own > uses[best] ? unit : best), UNKNOWN);
  }

  /** [units, LONGEST_PHRASE] */
  optionsIn(sentence: Sentence): (Option[] | undefined)[] {
    const { table } = this;
    const { words, units, wordAt } = sentence;
    const options = new Array<Option[] | undefined>(units.length * LONGEST_PHRASE).fill(undefined);
    for (let start = 0; start < units.length; start++) {
      let matches = NO_MATCHES;
      for (let last = start; last < Math.min(units.length, start + LONGEST_PHRASE); last++) {
        // A numeral has no phrases, since those of the text would spell out the number that it was there.
        if (units[last] === UNKNOWN || units[last] === NUMERAL) break;
        if (last > start && wordAt[last].followsSymbols && wordAt[last] !== wordAt[last - 1]) break;
        matches = narrowed(table.source.index, matches, last - start, units[last]);
        if (matches.high <= matches.low) break;
        options[cellOf(start, last + 1 - start)] = table.optionsFor(matches, last + 1 - start);
      }
      const own = options[cellOf(start, 1)] ?? [];
      const all = wordAt[start].stem === start ? this.forStem(wordAt[start], units[start], own) : own;
      options[cellOf(start, 1)] = all.length ? all : [table.made([units[start]], [], LAST_RESORT)];
    }
    for (const word of words) {
      const cell =
        word.negation > 0.5 && this.negator !== UNKNOWN && cellOf(negatorIn(word, sentence, table.source), 1);
      if (cell !== false) options[cell] = this.withNegations(options[cell] ?? []);
    }
    obeyTerms(sentence, options, table);
    return options;
  }

  /** Where none of `options` is negative, the best are also offered after the negator. */
  private withNegations(options: Option[]): Option[] {
    if (options.some(({ negativity }) => negativity > 0.5)) return options;
    const negated = options.slice(0, MOST_BORROWED).map((option) => this.table.reworded(option, 0, 0, [this.negator]));
    return [...options, ...negated.map((option) => marked(option, FEATURE.reinflected))];
  }

  private forStem({ relative, standing, suggestions = [] }: SourceWord, unit: number, own: Option[]): Option[] {
    const { table } = this;
    if (unit === NAME || unit === NUMERAL) return [...own, table.made([unit], [unit], own.length ? LAST_RESORT : 1)];
    const options = [...own, ...(unit === UNKNOWN ? [] : this.spareOptions(unit, own))];
    if (relative) {
      const others = table.source.vocabulary.stemsLike(relative.stem).filter((stem) => stem !== relative.stem);
      const borrowed = this.borrowed([relative.stem, ...others]);
      options.push(...borrowed, ...borrowed.slice(0, 2).flatMap((option) => this.inflections(option)));
    }
    const isRare = standing !== "known" || countOfSymbol(table.source.index, unit) < SUGGESTED_STEM;
    for (const { text, confidence } of suggestions.slice(0, isRare ? MOST_SUGGESTIONS : 0)) {
      if (confidence < LEAST_SUGGESTION) continue;
      const { units, literals } = table.unitsOf(text);
      const option = marked(table.made([unit], units, confidence, literals), FEATURE.glossed);
      options.push(option, ...this.inflections(option));
    }
    // A common word with no option of its own is always part of a phrase, and a copy of it would be no help.
    return options.length || !isRare ? options : [table.made([unit], [UNKNOWN], LAST_RESORT)];
  }

  private spareOptions(stem: number, own: readonly Option[]): Option[] {
    const { vocabulary, index } = this.table.source;
    if (countOfSymbol(index, stem) >= RARE_STEM && own.length) return [];
    let spare = this.spare.get(stem);
    if (!spare) {
      const borrowed = this.borrowed(vocabulary.stemsLike(stem).filter((one) => one !== stem));
      spare = [
        ...borrowed,
        ...[...own.slice(0, 2), ...borrowed.slice(0, 1)].flatMap((option) => this.inflections(option)),
      ];
      this.spare.set(stem, spare);
    }
    return spare;
  }

  /** The best options of the commonest of `stems`. */
  private borrowed(stems: readonly number[]): Option[] {
    const { index } = this.table.source;
    const lenders = stems.filter((stem) => countOfSymbol(index, stem)).slice(0, MOST_RELATIVES);
    return lenders.flatMap((stem) => {
      const options = this.table.optionsFor(narrowed(index, NO_MATCHES, 0, stem), 1);
      return options
        .filter(({ target }) => target.length)
        .slice(0, MOST_BORROWED)
        .map((option) => marked(option, FEATURE.borrowed));
    });
  }

  /** `option` with each other stem of its rarest word's lexeme. Units are numbered from the commonest word. */
  private inflections(option: Option): Option[] {
    const { vocabulary, index } = this.table.target;
    const stem = Math.max(...option.target.filter((unit) => vocabulary.kinds[unit] === STEM));
    if (!(stem > UNKNOWN)) return [];
    const place = option.target.indexOf(stem);
    return vocabulary
      .stemsLike(stem)
      .filter((other) => other !== stem && countOfSymbol(index, other))
      .slice(0, MOST_INFLECTIONS)
      .map((other) => marked(this.table.reworded(option, place, place + 1, [other]), FEATURE.reinflected));
  }
}
