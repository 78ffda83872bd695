/** Learns to translate in one direction. */
import { type RunOptions, report } from "../../../core/run.js";
import { indexedText } from "../../../text/indexed.js";
import { STARTING_WEIGHTS } from "../features.js";
import type { ModelSide, PhraseModel } from "../model.js";
import { learnNegation, negationIn } from "../source/negation.js";
import { alignLetters } from "../source/respelling.js";
import type { Advice } from "../source/sentence.js";
import { countNGrams } from "../tables/language-model.js";
import { sortSuffixes } from "../tables/suffix-array.js";
import { Translator } from "../translator.js";
import { alignUnits, type Bitext, type Links, takeOutNames, type WordLinks } from "./bitext.js";
import { cutIntoUnits, type TrainingSide, type UnitText } from "./learn-vocabulary.js";
import { Pool, tuneWeights } from "./tuning.js";

export interface TrainingText {
  source: TrainingSide;
  target: TrainingSide;
  links: WordLinks;
}

/** Of the language model, in units. */
const ORDER = 5;
/** Verses are held out in runs, since a verse's neighbours share its words as a new book's verses do not. */
const HELD_OUT = { verses: 240, run: 12, share: 0.1 };
const RARE_UNIT = 3;
/** Each round translates the held-out verses, and adds this many translations of each to those that weights are tried on. */
const [ROUNDS, SAMPLES] = [3, 24];
const STEP = "Learning to translate";
/** The part of the work that is done after each stage. */
const DONE = { cutting: 0.1, aligning: 0.4, counting: 0.55, tuning: 0.95 };

type Negations = Pick<ModelSide, "negation" | "negativity">;

/** The units of some lines, and where each place of the whole text is among them, or -1. */
function linesOf({ units, starts }: UnitText, lines: readonly number[]): { text: Int32Array; places: Int32Array } {
  const [text, places] = [new Int32Array(units.length), new Int32Array(units.length).fill(-1)];
  let length = 0;
  for (const line of lines) {
    for (let at = starts[line]; at < starts[line + 1]; at++) {
      places[at] = length;
      text[length++] = units[at];
    }
  }
  return { text: text.slice(0, length), places };
}

const hasLine = ({ starts }: UnitText, line: number): boolean => starts[line + 1] - starts[line] > 1;

/** `own` is `side` as units. `isNegated` says of each line whether its translation is negative, if it has one. */
function negationsOf(side: TrainingSide, own: UnitText, isNegated: readonly (boolean | undefined)[]): Negations {
  const { words, cutStarts, cutUnits, units } = own.vocabulary;
  const examples = own.words.flatMap((line, place) =>
    isNegated[place] === undefined ? [] : { words: line, isNegated: isNegated[place] },
  );
  const negation = learnNegation(examples, side.isNegative);
  const [negative, all] = [new Float32Array(units.length), new Float32Array(units.length)];
  for (const [id, word] of words.entries()) {
    const probability = negationIn(negation, word, side.isNegative(word));
    for (const unit of cutUnits.subarray(cutStarts[id], cutStarts[id + 1])) {
      all[unit] += own.wordCounts[id];
      negative[unit] += own.wordCounts[id] * probability;
    }
  }
  return { negation, negativity: negative.map((count, unit) => count / (all[unit] + 1)) };
}

function tablesOf(
  bitext: Bitext,
  negations: readonly Negations[],
  lines: readonly number[],
): Pick<PhraseModel, "source" | "target" | "alignments" | "grams"> {
  const paired = lines.filter((line) => hasLine(bitext.source, line) && hasLine(bitext.target, line));
  const [source, target] = [bitext.source, bitext.target].map((side, which) => {
    const { text, places } = linesOf(side, paired);
    const { vocabulary } = side;
    return { places, side: { vocabulary, index: sortSuffixes(text, vocabulary.units.length), ...negations[which] } };
  });
  const moved = (own: Int32Array, places: Int32Array): Int32Array =>
    own.map((at) => places[at]).filter((at) => at >= 0);
  const alignments = bitext.alignments.map(
    (links): Links => ({ source: moved(links.source, source.places), target: moved(links.target, target.places) }),
  );
  const { text } = linesOf(
    bitext.target,
    lines.filter((line) => hasLine(bitext.target, line)),
  );
  return {
    source: source.side,
    target: target.side,
    alignments,
    grams: countNGrams(text, bitext.target.vocabulary.units.length, ORDER),
  };
}

/**
 * From each part of the text, the run of verses with most rare stems. They are most like a new book: a Gospel's
 * verses are often all but repeated in another, and would teach the weights to trust long phrases too much.
 */
function heldOutLines({ units, starts, vocabulary }: UnitText, paired: readonly number[]): number[] {
  const { verses, run, share } = HELD_OUT;
  const { counts } = indexedText(vocabulary.units, units, starts);
  const rarity = paired.map((line) => {
    const own = units.subarray(starts[line], starts[line + 1]);
    return own.filter((unit) => counts[unit] <= RARE_UNIT).length / own.length;
  });
  const rarityFrom = (first: number): number => rarity.slice(first, first + run).reduce((sum, one) => sum + one);
  const parts = Math.floor(Math.min(verses, share * paired.length) / run);
  const size = Math.floor(paired.length / parts);
  return Array.from({ length: parts }, (_, part) => {
    const firsts = Array.from({ length: size - run }, (_, step) => part * size + step);
    const first = firsts.reduce((best, one) => (rarityFrom(one) > rarityFrom(best) ? one : best));
    return paired.slice(first, first + run);
  }).flat();
}

function tuned(model: PhraseModel, pairs: readonly string[][], advice: Advice, options: RunOptions): number[] {
  const translator = new Translator(model);
  const pools = pairs.map(([, reference]) => new Pool(reference));
  let { weights } = model;
  for (let round = 0; round < ROUNDS; round++) {
    for (const [place, [line]] of pairs.entries()) {
      report(options, STEP, DONE.counting + ((DONE.tuning - DONE.counting) * (round + place / pairs.length)) / ROUNDS);
      for (const sample of translator.sample(line, { advice, respells: true }, weights, SAMPLES))
        pools[place].add(sample);
    }
    weights = tuneWeights(
      pools.filter(({ samples }) => samples.length),
      weights,
    );
  }
  return weights;
}

/** The weights are tuned with tables that lack some verses, and the tables are then counted again from all. */
export function learnTranslator(text: TrainingText, advice: Advice, options: RunOptions): PhraseModel {
  report(options, STEP, 0);
  const sides = [text.source, text.target];
  const units = sides.map(cutIntoUnits);
  const onProgress: RunOptions["onProgress"] = ({ fraction }) =>
    report(options, STEP, DONE.cutting + (DONE.aligning - DONE.cutting) * fraction);
  const bitext = alignUnits(units[0], units[1], text.links, { threads: options.threads, onProgress });
  const { names, rare } = takeOutNames(bitext);
  const negations = sides.map((side, which) => {
    const isNegated = units[1 - which].words.map((words) =>
      words.length ? words.some(sides[1 - which].isNegative) : undefined,
    );
    return negationsOf(side, units[which], isNegated);
  });
  const rest = { rareNames: rare, respellings: alignLetters(names), weights: [...STARTING_WEIGHTS] };
  const lines = [...text.source.lines.keys()];
  const heldOut = new Set(
    heldOutLines(
      bitext.source,
      lines.filter((line) => units.every((side) => hasLine(side, line))),
    ),
  );
  const pairs = Array.from(heldOut, (line) => sides.map((side) => side.lines[line]));
  const weights = tuned(
    {
      ...tablesOf(
        bitext,
        negations,
        lines.filter((line) => !heldOut.has(line)),
      ),
      ...rest,
    },
    pairs,
    advice,
    options,
  );
  const model = { ...tablesOf(bitext, negations, lines), ...rest, weights };
  report(options, STEP, 1);
  return model;
}
