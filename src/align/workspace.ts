/** Lays a model and a parallel text out on the heap for kernels/align.ts, and runs its passes. Use inside `withHeap`. */
import { allocate, offHeap, onHeap, record, withHeap } from "../compute/heap.js";
import { loadKernels } from "../compute/kernels.js";
import { type IndexedText, lineCount, lineLength } from "../text/indexed.js";
import { type Alignment, type Directions, LONGEST_SENTENCE } from "./alignment.js";
import type { Letters } from "./letters.js";
import type { AlignmentModel, Language, Pass } from "./model.js";
import type { IndexedPriors } from "./priors.js";
import { JUMPS, LEVELS, MARGIN, MOST_CANDIDATES, SPELLING_WORDS } from "./shape.js";
import { transliterated } from "./transliteration.js";
import type { WordTraits } from "./vocabulary.js";
import { type Fields, lettersRecord, wordKernels } from "./word-kernels.js";

interface AlignKernels {
  listLines(corpus: Fields, starts: Int32Array, lines: Int32Array, keyCount: number): void;
  seedTable(
    task: number,
    thread: number,
    tasks: number,
    model: Fields,
    corpus: Fields,
    concordance: Fields,
    levelStarts: Int32Array,
  ): void;
  alignLines(
    task: number,
    thread: number,
    size: number,
    model: Fields,
    corpus: Fields,
    pairs: Fields,
    pass: Fields,
  ): void;
  countLinks(task: number, thread: number, model: Fields, corpus: Fields, pairs: Fields): void;
  countPriors(
    model: Fields,
    corpus: Fields,
    pairs: number,
    source: Int32Array,
    target: Int32Array,
    weights: Float32Array,
  ): void;
  packLinks(
    corpus: Fields,
    starts: Int32Array,
    source: Uint16Array,
    target: Uint16Array,
    posterior: Float32Array,
  ): void;
}

const kernels = loadKernels<AlignKernels>("align");

/** Small enough to keep every thread busy to the end of a pass. */
const LINES_PER_TASK = 32;
const SEEDING_TASKS = 32;
/** The room for a line's links. About half of it is used; where more is wanted, the faintest links go. */
const LINKS_PER_TOKEN = 1.25;
/** More would gain little, and each has matrices for the longest pair. */
const MOST_THREADS = 32;

export interface WorkspaceSide {
  text: IndexedText;
  letters: Letters;
  traits: WordTraits;
}

/** Whether the pair has words on both sides, and not too many. */
export function isAlignable(source: IndexedText, target: IndexedText, line: number): boolean {
  const [first, second] = [lineLength(source, line), lineLength(target, line)];
  return Math.min(first, second) > 0 && Math.max(first, second) <= LONGEST_SENTENCE;
}

function languageRecord({ vocabulary, habits }: Language): Fields {
  const { linked, unlinked, unlinkedRates, jumps, fertilities } = habits;
  const arrays = [vocabulary.occurrences, linked, unlinked, unlinkedRates, jumps, fertilities];
  return record([vocabulary.tokenCount, ...arrays.map(onHeap)]);
}

function modelRecord({ source, target, rows, table, kindRatios, likenessRatios }: AlignmentModel): Fields {
  return record([
    languageRecord(source),
    languageRecord(target),
    ...[rows, table, kindRatios, likenessRatios].map(onHeap),
  ]);
}

/** The length of a row for lines of up to `longest` words, with their marks, padding and margins. */
export function roomFor(longest: number): number {
  return 4 * Math.ceil((longest + 2) / 4) + 2 * MARGIN;
}

/** The fields of a `Line` in kernels/align/pair.ts. */
export function lineFields(room: number): Record<string, number | Float32Array> {
  const rows = (count: number): Float32Array => allocate(Float32Array, count * room);
  return {
    length: 0,
    room,
    keys: rows(LEVELS),
    hashes: rows(LEVELS),
    rarity: rows(LEVELS),
    backOff: rows(LEVELS),
    scale: rows(LEVELS),
    kinds: rows(1),
    classes: rows(1),
    spellings: rows(SPELLING_WORDS),
    spellingSizes: rows(1),
    ownLinks: rows(1),
    ownChoice: rows(1),
    none: rows(1),
    rate: rows(1),
    emissions: rows(room),
    posteriors: rows(room),
    jumps: rows(JUMPS),
    choices: rows(1),
    fertilities: rows(1),
    candidateStarts: rows(1),
    candidates: rows(MOST_CANDIDATES),
    tallies: rows(MOST_CANDIDATES),
  };
}

/** A thread's working copy of a pair. */
function pairRecord(room: number): Fields {
  const [source, target] = [record(lineFields(room)), record(lineFields(room))];
  const [cells, moreCells, rows] = [room, room, 3].map((count) => allocate(Float32Array, count * room));
  return record({ source, target, cells, moreCells, rows, random: 0 });
}

export class Workspace {
  private readonly lines: number;
  private readonly threads: number;
  private readonly spellings: Uint32Array[];
  private readonly linkCounts: Int32Array;
  private readonly directions: Directions;
  private readonly modelFields: Fields;
  private readonly corpus: Fields;
  private readonly pairs: Fields;

  /** The kernels count into the model's arrays, so a model that is to be trained must be on the heap already. */
  constructor(
    private readonly model: AlignmentModel,
    private readonly source: WorkspaceSide,
    private readonly target: WorkspaceSide,
    threads: number,
  ) {
    this.lines = lineCount(source.text);
    this.threads = Math.min(threads, MOST_THREADS, Math.ceil(this.lines / LINES_PER_TASK) || 1);
    const linkStarts = allocate(Int32Array, this.lines + 1);
    let longest = 0;
    for (let line = 0; line < this.lines; line++) {
      const [first, second] = isAlignable(source.text, target.text, line)
        ? [lineLength(source.text, line), lineLength(target.text, line)]
        : [0, 0];
      linkStarts[line + 1] = linkStarts[line] + Math.ceil(LINKS_PER_TOKEN * (first + second));
      longest = Math.max(longest, first, second);
    }
    this.linkCounts = allocate(Int32Array, this.lines);
    this.directions = {
      forwardChoices: allocate(Int16Array, target.text.tokens.length).fill(-1),
      reverseChoices: allocate(Int16Array, source.text.tokens.length).fill(-1),
      forwardScores: allocate(Float32Array, this.lines),
      reverseScores: allocate(Float32Array, this.lines),
    };
    this.spellings = [source, target].map(({ text }) => allocate(Uint32Array, text.words.length * SPELLING_WORDS));
    const texts = [source, target].map(({ text, traits }, side) =>
      record([
        ...[text.tokens, text.starts, traits.keys, traits.kinds, traits.classes].map(onHeap),
        this.spellings[side],
      ]),
    );
    const links = allocate(Float64Array, linkStarts[this.lines]);
    this.corpus = record([...texts, this.lines, linkStarts, this.linkCounts, links, ...Object.values(this.directions)]);
    this.modelFields = modelRecord(model);
    this.pairs = record(Array.from({ length: this.threads }, () => pairRecord(roomFor(longest))));
  }

  /** Spells the words with the model's transliterations. It must come before `alignLines`. */
  spell(): void {
    for (const [index, side] of (["source", "target"] as const).entries()) {
      const letters = transliterated(this[side].letters, this.model[side].transliteration);
      withHeap(() => wordKernels.fillSpellings(lettersRecord(letters), this.spellings[index]));
    }
  }

  /** Fills the lexical table from how often words share a line. */
  seedTable(): void {
    withHeap(() => {
      const [sources, targets] = [this.model.source.vocabulary, this.model.target.vocabulary];
      const starts = allocate(Int32Array, sources.occurrences.length + 2);
      const lines = allocate(Int32Array, LEVELS * this.source.text.tokens.length);
      kernels.call.listLines(this.corpus, starts, lines, sources.occurrences.length);
      const targetKeys = targets.occurrences.length;
      const concordance = record([starts, lines, targetKeys, allocate(Int32Array, 3 * this.threads * targetKeys)]);
      kernels
        .spread(SEEDING_TASKS, this.threads)
        .seedTable(SEEDING_TASKS, this.modelFields, this.corpus, concordance, onHeap(sources.levelStarts));
    });
  }

  /** Replaces every line's links. The last pass also finds the directions' own choices and scores. */
  alignLines({ stage, scoreStage, chains, nullPrior, seed }: Pass, isLast: boolean): void {
    const pass = record({
      stage,
      scoreStage,
      chains,
      seed,
      isLast: Number(isLast),
      nullPrior: onHeap(Float32Array.of(nullPrior)),
    });
    kernels
      .spread(Math.ceil(this.lines / LINES_PER_TASK), this.threads)
      .alignLines(LINES_PER_TASK, this.modelFields, this.corpus, this.pairs, pass);
  }

  /** Adds the current links to the model's counts. */
  countLinks(): void {
    kernels.spread(LEVELS + 3, this.threads).countLinks(this.modelFields, this.corpus, this.pairs);
  }

  countPriors({ source, target, weights }: IndexedPriors): void {
    withHeap(() =>
      kernels.call.countPriors(
        this.modelFields,
        this.corpus,
        weights.length,
        onHeap(source.linked),
        onHeap(target.linked),
        onHeap(weights),
      ),
    );
  }

  /** Copies the links off the heap. */
  results(): Alignment & Directions {
    const count = this.linkCounts.reduce((sum, links) => sum + links, 0);
    const starts = allocate(Int32Array, this.lines + 1);
    const [source, target] = [allocate(Uint16Array, count), allocate(Uint16Array, count)];
    const posterior = allocate(Float32Array, count);
    kernels.call.packLinks(this.corpus, starts, source, target, posterior);
    return offHeap({ starts, source, target, posterior, ...this.directions });
  }
}
