/**
 * Finds each word's stem, a lexeme at a time: its counts are taken out of the model, it gets the fewest stems that
 * leave likely runs, and its counts are put back (iterated conditional modes).
 */
import { countsOf } from "../../core/counting.js";
import { LetterModel } from "./letter-model.js";
import { EDGES, PREFIXES, type RunModel, SUFFIXES, TEMPLATES } from "./runs.js";
import { runOf, type StemChoice, StemModel, type StemModelData } from "./stem-model.js";

export interface Paradigm {
  /** The ids of a lexeme's words. */
  words: number[];
  inflection: number;
}

export interface Spellings {
  words: readonly string[];
  /** Each word as its stem is compared, with the same length. */
  keys: readonly string[];
  shortestStem: number;
}

/** Words of one lexeme with one stem. */
interface StemGroup {
  stem: string;
  words: number[];
  /** [edges] What each of their runs counts for. */
  weights: number[];
}

/**
 * A run that is the same in all of a stem's forms may as well be part of the stem, so it counts for less. In the first
 * round it counts least, so that the lexemes which show Swahili `-a` beside `-e` teach the others.
 */
const UNPROVEN_RUN = { first: 0.1, later: 0.3 };

/** A rare run starts with this many words that alternate as often as all of its kind do. */
const PROOF_DOUBT = 2;

/** Before anything is known, a run is the less likely the longer it is. */
const SHORT_RUNS: RunModel = {
  chancesAlong(_, into) {
    for (let depth = 0, chance = 0.5; depth < into.length; depth++, chance *= 0.2) into[depth] = chance;
  },
};

/** The stem that saves most, by being paid for once and serving many words. Each word's choices have its best first. */
function mostSaving(choicesOfWords: readonly StemChoice[][]): number | undefined {
  const savings = new Map<number, { log: number }>();
  let best: number | undefined;
  let most = 1e-6;
  for (const choices of choicesOfWords) {
    const alone = choices[0].runsChance * choices[0].stemChance;
    for (const { stem, stemChance, runsChance } of choices) {
      let saving = savings.get(stem);
      if (saving) saving.log += Math.log(runsChance / alone);
      else {
        saving = { log: Math.log((stemChance * runsChance) / alone) };
        savings.set(stem, saving);
      }
      if (saving.log <= most) continue;
      best = stem;
      most = saving.log;
    }
  }
  return best;
}

export class StemSearch {
  readonly model: StemModel;
  /** [edges][words] */
  readonly runAt: string[][];
  /** [paradigms] */
  private readonly groups: StemGroup[][];
  private rounds = 0;

  /** The largest paradigms come first. */
  constructor(
    private readonly spellings: Spellings,
    readonly paradigms: readonly Paradigm[],
  ) {
    const letters = LetterModel.of(spellings.keys.map((key) => [key, 1])).chances;
    this.model = new StemModel({ letters, shortestStem: spellings.shortestStem });
    this.model.runModels = EDGES.map(() => TEMPLATES.map(() => SHORT_RUNS));
    this.runAt = EDGES.map(() => spellings.words.map(() => ""));
    this.groups = paradigms.map(() => []);
  }

  /** The first round takes only lexemes of several forms, and each on its own. */
  round(): void {
    const isFirst = !this.rounds++;
    for (const [index, paradigm] of this.paradigms.entries()) {
      if (isFirst && paradigm.words.length < 2) continue;
      this.count(index, -1);
      this.groups[index] = this.chooseStems(paradigm, isFirst ? UNPROVEN_RUN.first : UNPROVEN_RUN.later);
      if (!isFirst) this.count(index, 1);
    }
    if (isFirst) for (const index of this.paradigms.keys()) this.count(index, 1);
    this.model.letters = LetterModel.of(this.groups.flat().map(({ stem }) => [stem, 1]));
  }

  /**
   * Gives a stem back the runs that all its forms have, unless it alternates in `leastShare` of the like words that have it.
   * So `Festo` is not cut as `m-to-to` is, while Finnish `Festukse-lle` is, since `Pietari-lle` stands beside `Pietari`.
   */
  dropUnprovenRuns(inflection: number, leastShare: number): void {
    const indices = [...this.paradigms.keys()].filter((index) => this.paradigms[index].inflection === inflection);
    for (const index of indices) this.count(index, -1);
    const groups = indices.flatMap((index) => this.groups[index]);
    for (const [edge, runs] of this.runAt.entries()) {
      const runsOf = (some: StemGroup[]): string[] =>
        some.flatMap(({ words }) => words.flatMap((word) => runs[word] || []));
      const [all, proven] = [runsOf(groups), runsOf(groups.filter(({ weights }) => weights[edge] === 1))];
      const [uses, proofs, usual] = [countsOf(all), countsOf(proven), proven.length / all.length];
      for (const group of groups) {
        const run = runs[group.words[0]];
        const share = ((proofs.get(run) ?? 0) + PROOF_DOUBT * usual) / ((uses.get(run) ?? 0) + PROOF_DOUBT);
        if (!run || group.weights[edge] === 1 || share >= leastShare) continue;
        for (const word of group.words) runs[word] = "";
        const [word] = group.words;
        const key = this.spellings.keys[word];
        group.stem = key.slice(this.runAt[PREFIXES][word].length, key.length - this.runAt[SUFFIXES][word].length);
      }
    }
    for (const index of indices) this.count(index, 1);
  }

  /** The model for new words, in which a stem counts once for each of its forms. It ends the search. */
  finish(): StemModelData {
    for (const { stem, words } of this.groups.flat()) this.model.countStem(stem, words.length - 1);
    return this.model.stored();
  }

  /** The runs at one edge of the words whose way of inflecting passes `test`, with what they count for. */
  runs(edge: number, test: (inflection: number) => boolean): Map<string, number> {
    const runs = new Map<string, number>();
    for (const [index, { inflection }] of this.paradigms.entries()) {
      for (const { words, weights } of test(inflection) ? this.groups[index] : []) {
        for (const word of words) {
          const run = this.runAt[edge][word];
          runs.set(run, (runs.get(run) ?? 0) + weights[edge]);
        }
      }
    }
    return runs;
  }

  private count(paradigm: number, sign: number): void {
    const { inflection } = this.paradigms[paradigm];
    for (const { stem, words, weights } of this.groups[paradigm]) {
      this.model.countStem(stem, sign);
      for (const edge of EDGES) {
        for (const word of words) this.model.countRun(edge, inflection, this.runAt[edge][word], sign * weights[edge]);
      }
    }
  }

  private chooseStems({ words, inflection }: Paradigm, unproven: number): StemGroup[] {
    const { words: spelled, keys } = this.spellings;
    const groups: StemGroup[] = [];
    const settle = (members: number[], choices: readonly StemChoice[]): void => {
      const weights = this.runAt.map((runs, edge) => {
        for (const [place, word] of members.entries()) runs[word] = runOf(spelled[word], choices[place], edge);
        return members.some((word) => runs[word] !== runs[members[0]]) ? 1 : unproven;
      });
      groups.push({ stem: keys[members[0]].slice(choices[0].start, choices[0].end), words: members, weights });
    };
    let rest = words.map((word) => ({ word, choices: this.model.choicesFor(spelled[word], keys[word], inflection) }));
    while (rest.length > 1) {
      const stem = mostSaving(rest.map(({ choices }) => choices));
      if (stem === undefined) break;
      const found = rest.map(({ choices }) => choices.find((choice) => choice.stem === stem));
      settle(
        rest.filter((_, place) => found[place]).map(({ word }) => word),
        found.filter((choice) => choice !== undefined),
      );
      rest = rest.filter((_, place) => !found[place]);
    }
    for (const { word, choices } of rest) settle([word], choices);
    return groups;
  }
}
