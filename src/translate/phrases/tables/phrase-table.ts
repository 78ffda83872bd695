/** The options for a phrase of the source, with their features. */

import { FEATURE, OPTION_FEATURES, type Option, ORIENTATIONS, STARTING_WEIGHTS, weighted } from "../features.js";
import type { Links } from "../learning/bitext.js";
import type { ModelSide } from "../model.js";
import { NAME, NUMERAL, PUNCTUATION, STEM, UNKNOWN, type Vocabulary } from "../vocabulary.js";
import { type Extracted, Extractor } from "./extraction.js";
import type { LanguageModel } from "./language-model.js";
import { LexicalTable } from "./lexical-table.js";
import { countOfPhrase, countOfSymbol, LONGEST_PHRASE, type Matches } from "./suffix-array.js";

/** Of the commonest translations of a phrase, this many are scored, and this many kept. */
const [MOST_SCORED, MOST_OPTIONS] = [30, 15];
/** A phrase counts as having this many more occurrences, in which it has none of its known translations. */
const DOUBT = 1;
/** How often phrases are monotone, swapped and neither, and how many occurrences that counts for. */
const [USUAL_ORIENTATIONS, ORIENTATION_DOUBT] = [[0.65, 0.1, 0.25], 1];
const USUAL = [...USUAL_ORIENTATIONS, ...USUAL_ORIENTATIONS].map(Math.log);
/** A unit is translated by one that takes this share of its links. A name needs more, or a pronoun would do for it. */
const TRANSLATED = { word: 0.05, name: 0.25 };
/** A stem that has no link this often, such as "the", needs no translation. */
const OPTIONAL = 0.35;
/** A name that is left out counts as this many words. */
const DROPPED_NAME = 3;
/** A unit may be translated by nothing if it has no link this often. */
const LEAST_DELETED = 0.15;
/** The table is emptied at this many phrases, which take about 200 MB. */
const MOST_REMEMBERED = 100_000;

export type TableSide = Omit<ModelSide, "vocabulary"> & { vocabulary: Vocabulary };

/** Names and numerals are filled in from the source, so a pair needs the same ones on both sides. */
function slotsIn(units: readonly number[]): number {
  let slots = 0;
  for (const unit of units) if (unit === NAME || unit === NUMERAL) slots += unit === NAME ? 1 : LONGEST_PHRASE;
  return slots;
}

function negativityOf(units: readonly number[], { negativity }: TableSide): number {
  let most = 0;
  for (const unit of units) most = Math.max(most, negativity[unit]);
  return most;
}

export class PhraseTable {
  readonly lexical: LexicalTable;
  private readonly extractor: Extractor;
  private readonly known = new Map<number, Option[]>();

  constructor(
    readonly source: TableSide,
    readonly target: TableSide,
    alignments: readonly Links[],
    private readonly model: LanguageModel,
  ) {
    this.lexical = new LexicalTable(source.index, target.index, alignments[0]);
    this.extractor = new Extractor(source.index, target.index.text, alignments);
  }

  /** `matches` are those of a phrase of `length` units. */
  optionsFor(matches: Matches, length: number): Option[] {
    const key = matches.low * LONGEST_PHRASE + length - 1;
    const known = this.known.get(key);
    if (known) return known;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    const options = this.findOptions(matches, length);
    this.known.set(key, options);
    return options;
  }

  /** Whether a unit of the source is one that a draft should not be without. */
  needsTranslation(unit: number): boolean {
    return this.source.vocabulary.kinds[unit] === STEM && this.lexical.unlinkedSource[unit] < OPTIONAL;
  }

  /** Whether any of the `target` units translates `from`. */
  translates(from: number, target: readonly number[]): boolean {
    const least = this.source.vocabulary.names.has(from) ? TRANSLATED.name : TRANSLATED.word;
    return target.some((to) => this.lexical.strength(from, to) >= least);
  }

  /** An option that the text has no example of, as likely as `probability` says. */
  made(source: readonly number[], target: number[], probability: number, literals?: string[]): Option {
    const option = this.described(source, target, literals);
    const { features } = option;
    const logarithm = Math.log(probability);
    features[FEATURE.forward] = features[FEATURE.lexicalForward] = logarithm;
    features[FEATURE.backward] = features[FEATURE.lexicalBackward] = logarithm;
    features[FEATURE.rarePair] = features[FEATURE.rareSource] = 1;
    if (target.length) features[FEATURE.dropped] = features[FEATURE.added] = 0;
    return option;
  }

  /** `option` with `units` in the place of those from `start` up to `end` of its target. */
  reworded(option: Option, start: number, end: number, units: readonly number[], literals: string[] = []): Option {
    const target = option.target.toSpliced(start, end - start, ...units);
    const origins = option.origins.toSpliced(start, end - start, ...units.map(() => option.origins[start] ?? 0));
    const features = option.features.slice();
    features[FEATURE.letters] += this.lettersIn(target) + literals.join("").length - this.lettersIn(option.target);
    const own = {
      target,
      origins,
      features,
      fluency: this.fluencyOf(target),
      negativity: negativityOf(target, this.target),
    };
    return { ...option, ...own, literals: literals.length ? literals : option.literals };
  }

  /** The units of a wording of the target, with `UNKNOWN` for each of the `literals` that its text lacks. */
  unitsOf(text: string): { units: number[]; literals: string[] } {
    const { vocabulary, index } = this.target;
    const words = text.split(" ");
    const cuts = words.map((word) => {
      const cut = vocabulary.cutOf(vocabulary.tokenizer.normalize(word));
      return cut?.every((unit) => countOfSymbol(index, unit)) ? cut : undefined;
    });
    return { units: cuts.flatMap((cut) => cut ?? UNKNOWN), literals: words.filter((_, place) => !cuts[place]) };
  }

  private findOptions(matches: Matches, length: number): Option[] {
    const { text, places } = this.source.index;
    const source = Array.from(text.subarray(places[matches.low], places[matches.low] + length));
    const { found, sampled } = this.extractor.extract(matches, length);
    const slots = slotsIn(source);
    const options: Option[] = [];
    for (const pair of found.sort((a, b) => b.count - a.count)) {
      const target: number[] = [];
      for (let at = pair.start; at < pair.end; at++) target.push(this.target.index.text[at]);
      if (slotsIn(target) !== slots) continue;
      if (options.push(this.extracted(source, target, pair, sampled, matches.high - matches.low)) >= MOST_SCORED) break;
    }
    const unlinked = this.lexical.unlinkedSource[source[0]];
    if (length === 1 && !slots && unlinked >= LEAST_DELETED) {
      const option = this.described(source, []);
      option.features[FEATURE.forward] = Math.log(unlinked);
      options.push(option);
    }
    if (options.length <= MOST_OPTIONS) return options;
    const perFluency = STARTING_WEIGHTS[FEATURE.fluency];
    const scored = options.map((option) => ({
      option,
      score: weighted(STARTING_WEIGHTS, option.features) + perFluency * option.fluency,
    }));
    return scored
      .sort((a, b) => b.score - a.score)
      .slice(0, MOST_OPTIONS)
      .map(({ option }) => option);
  }

  private extracted(source: number[], target: number[], pair: Extracted, sampled: number, occurrences: number): Option {
    const option = this.described(source, target);
    const { features } = option;
    const count = (pair.count * occurrences) / sampled;
    // One sighting in a sample says little about the whole text.
    const surely = pair.count > 1 ? count - (occurrences / sampled - 1) : pair.count;
    features[FEATURE.forward] = Math.log(pair.count / (sampled + DOUBT));
    features[FEATURE.backward] = Math.log(
      surely / (Math.max(surely, countOfPhrase(this.target.index, target)) + DOUBT),
    );
    features[FEATURE.rarePair] = 1 / Math.max(1, pair.count);
    features[FEATURE.rareSource] = 1 / occurrences;
    option.orientations = pair.orientations.map((own, at) =>
      Math.log((own + ORIENTATION_DOUBT * USUAL_ORIENTATIONS[at % ORIENTATIONS]) / (pair.count + ORIENTATION_DOUBT)),
    );
    return option;
  }

  /** An option with the features that depend only on its units. */
  private described(source: readonly number[], target: number[], literals?: string[]): Option {
    const { lexical } = this;
    const { kinds } = this.target.vocabulary;
    const features = new Array<number>(OPTION_FEATURES).fill(0);
    const { forward, backward, origins } = lexical.weigh(source, target);
    features[FEATURE.lexicalForward] = forward;
    features[FEATURE.lexicalBackward] = backward;
    for (const [place, to] of target.entries()) {
      features[kinds[to] === STEM ? FEATURE.words : kinds[to] === PUNCTUATION ? FEATURE.marks : FEATURE.affixes]++;
      const needsSource = kinds[to] === STEM && lexical.unlinkedTarget[to] < OPTIONAL;
      if (needsSource && lexical.strength(source[origins[place]], to) < TRANSLATED.word) features[FEATURE.added]++;
    }
    for (const from of source) {
      if (!this.needsTranslation(from) || this.translates(from, target)) continue;
      features[FEATURE.dropped] += this.source.vocabulary.names.has(from) ? DROPPED_NAME : 1;
    }
    features[FEATURE.phrases] = 1;
    features[FEATURE.deletions] = Number(!target.length);
    features[FEATURE.letters] = this.lettersIn(target) + (literals?.join("").length ?? 0);
    const negativity = negativityOf(target, this.target);
    features[FEATURE.polarity] = Math.abs(negativity - negativityOf(source, this.source));
    return {
      target,
      origins,
      features,
      orientations: USUAL,
      fluency: this.fluencyOf(target),
      negativity,
      literals,
      standIn: undefined,
    };
  }

  private lettersIn(target: readonly number[]): number {
    const { letters } = this.target.vocabulary;
    return target.reduce((sum, unit) => sum + (unit > UNKNOWN ? letters[unit].length : 0), 0);
  }

  private fluencyOf(target: readonly number[]): number {
    this.model.next = this.model.empty;
    return this.model.follow(target);
  }
}
