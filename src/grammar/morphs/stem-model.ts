/**
 * The chance of a word as a run of prefixes, a stem and a run of suffixes. Each of the three is drawn from a Chinese
 * restaurant process: it is one that was seen before, or else it comes from a model of letters or of slots.
 */
import { canCut } from "../../text/letters.js";
import { END, LetterModel } from "./letter-model.js";
import {
  codeAt,
  EDGES,
  EMPTY_HASH,
  extended,
  INFLECTIONS,
  LONGEST_RUN,
  PREFIXES,
  type RunModel,
  SUFFIXES,
  templateOf,
} from "./runs.js";
import { DEPTHS } from "./template.js";

/** How many runs, and how many stems, the models of letters and slots count for. */
const RUN_CONCENTRATION = 300;
const STEM_CONCENTRATION = 20_000;
/** A stem's chance falls by this factor for each letter that it is short of the script's shortest. */
const SHORT_STEM_DOUBT = Math.exp(-2);
/** A short stem is known only once it has been seen this often, since many words share a letter or two by chance. */
const SHORT_STEM_USES = 5;
/** What is left of a count that was taken back. */
const ROUNDING = 1e-6;
/** Anything longer is no word, and is not cut. */
const LONGEST_WORD = 60;

/** A way to cut a word. */
export interface StemChoice {
  start: number;
  end: number;
  /** The hash of the stem. */
  stem: number;
  /** The chances of the two runs together, and of the stem. */
  runsChance: number;
  stemChance: number;
}

function hashOf(string: string, edge = PREFIXES): number {
  let hash = EMPTY_HASH;
  for (let depth = 0; depth < string.length; depth++) hash = extended(hash, codeAt(string, edge, depth));
  return hash;
}

/** Counts of strings, under their hashes. Plain data. */
interface StoredCounts {
  hashes: Int32Array;
  counts: Float32Array;
}

class Restaurant {
  readonly counts = new Map<number, number>();
  total = 0;

  constructor(stored?: StoredCounts) {
    stored?.hashes.forEach((hash, place) => {
      this.add(hash, stored.counts[place]);
    });
  }

  add(hash: number, amount: number): void {
    this.counts.set(hash, (this.counts.get(hash) ?? 0) + amount);
    this.total += amount;
  }

  stored(): StoredCounts {
    const seen = [...this.counts].filter(([, count]) => count > ROUNDING);
    return { hashes: Int32Array.from(seen, ([hash]) => hash), counts: Float32Array.from(seen, ([, count]) => count) };
  }
}

/** Plain data. Projects store it, so a change to the hashes needs a new version of their format. */
export interface StemModelData {
  shortestStem: number;
  letters: Float32Array;
  stems?: StoredCounts;
  /** [edges][inflections] */
  runs?: StoredCounts[][];
}

export class StemModel {
  /** [edges][templates] Where an unseen run comes from. A run that it cannot spell is ruled out. */
  runModels: RunModel[][] = [];
  /** Where an unseen stem comes from. */
  letters: LetterModel;
  /** [edges][inflections] */
  private readonly runs: Restaurant[][];
  private readonly stems: Restaurant;
  private readonly shortestStem: number;
  /** [edges][depths] For the word in hand. */
  private readonly runChances = EDGES.map(() => new Float64Array(DEPTHS));

  constructor({ shortestStem, letters, stems, runs }: StemModelData) {
    this.shortestStem = shortestStem;
    this.letters = new LetterModel(letters);
    this.stems = new Restaurant(stems);
    this.runs = EDGES.map((edge) => INFLECTIONS.map((inflection) => new Restaurant(runs?.[edge][inflection])));
  }

  stored(): StemModelData {
    const runs = this.runs.map((ofEdge) => ofEdge.map((restaurant) => restaurant.stored()));
    return { shortestStem: this.shortestStem, letters: this.letters.chances, stems: this.stems.stored(), runs };
  }

  countRun(edge: number, inflection: number, run: string, amount: number): void {
    this.runs[edge][inflection].add(hashOf(run, edge), amount);
  }

  countStem(stem: string, amount: number): void {
    this.stems.add(hashOf(stem), amount);
  }

  hasStem(stem: string): boolean {
    return (this.stems.counts.get(hashOf(stem)) ?? 0) > ROUNDING;
  }

  /**
   * The likeliest way to cut a word, and then the ways that would be likelier if their stem were free, as it is once
   * another form of the lexeme has it. Stems are spelled as in `key`, which is as long as `word`.
   */
  choicesFor(word: string, key: string, inflection: number): StemChoice[] {
    const { letters, stems, shortestStem } = this;
    const { length } = word;
    let best: StemChoice = { start: 0, end: length, stem: hashOf(key), runsChance: 0, stemChance: 1 };
    if (length > LONGEST_WORD) return [best];
    const before = this.weighRuns(word, PREFIXES, inflection);
    const after = this.weighRuns(word, SUFFIXES, inflection);
    const choices: StemChoice[] = [];
    let mostLikely = 0;
    for (let start = 0; start <= Math.min(LONGEST_RUN, length - 1); start++) {
      if (!before[start] || !canCut(word, start)) continue;
      for (let end = start + 1, stem = EMPTY_HASH, spelling = 1, previous = END; end <= length; end++) {
        const code = key.charCodeAt(end - 1);
        stem = extended(stem, code);
        spelling *= letters.chanceAfter(previous, code);
        previous = code;
        const runsChance = length - end > LONGEST_RUN ? 0 : before[start] * after[length - end];
        if (runsChance <= mostLikely || !canCut(word, end)) continue;
        const missing = end - start < length ? Math.max(0, shortestStem - (end - start)) : 0;
        const uses = stems.counts.get(stem) ?? 0;
        const seen = missing && uses < SHORT_STEM_USES ? 0 : uses;
        const unseen = STEM_CONCENTRATION * spelling * letters.chanceAfter(code, END);
        const stemChance =
          ((missing ? SHORT_STEM_DOUBT ** missing : 1) * (seen + unseen)) / (stems.total + STEM_CONCENTRATION);
        const choice = { start, end, stem, runsChance, stemChance };
        choices.push(choice);
        if (runsChance * stemChance <= mostLikely) continue;
        best = choice;
        mostLikely = runsChance * stemChance;
      }
    }
    return [best, ...choices.filter((choice) => choice !== best && choice.runsChance > mostLikely)];
  }

  /** [depths] The chance of the run that ends at each. */
  private weighRuns(word: string, edge: number, inflection: number): Float64Array {
    const chances = this.runChances[edge];
    const { counts, total } = this.runs[edge][inflection];
    this.runModels[edge][templateOf(inflection)].chancesAlong(word, chances);
    for (let depth = 0, hash = EMPTY_HASH; depth <= Math.min(LONGEST_RUN, word.length - 1); depth++) {
      const seen = chances[depth] && Math.max(0, counts.get(hash) ?? 0);
      chances[depth] = (seen + RUN_CONCENTRATION * chances[depth]) / (total + RUN_CONCENTRATION);
      hash = extended(hash, codeAt(word, edge, depth));
    }
    return chances;
  }
}

/** The run at one edge of a word that is cut so. */
export function runOf(word: string, { start, end }: Pick<StemChoice, "start" | "end">, edge: number): string {
  return edge === SUFFIXES ? word.slice(end) : word.slice(0, start);
}
