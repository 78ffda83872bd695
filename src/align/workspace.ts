/** Lays a model and a parallel text out on the heap for kernels/align.ts, and runs its passes. Use inside `withHeap`. */
import { allocate, type KernelRecord, offHeap, onHeap, recordList, withHeap } from "../compute/heap.js";
import { type IndexedText, lineCount, lineLength } from "../text/indexed.js";
import { type Alignment, type Bridge, type Directions, LONGEST_SENTENCE } from "./alignment.js";
import { GRAMMATICALITY } from "./attach.js";
import { bridgeRecord, kernels, modelRecord, pairRecord, roomFor } from "./kernels.js";
import type { Letters } from "./letters.js";
import type { AlignmentModel, Pass } from "./model.js";
import type { IndexedPriors } from "./priors.js";
import { LEVELS, LINES_PER_TASK, SPELLING_WORDS } from "./shape.js";
import { transliterated } from "./transliteration.js";
import type { WordTraits } from "./vocabulary.js";
import { lettersRecord, wordKernels } from "./word-kernels.js";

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

export class Workspace {
  private readonly lines: number;
  private readonly threads: number;
  private readonly spellings: Uint32Array[];
  private readonly linkCounts: Int32Array;
  private readonly directions: Directions;
  private readonly modelRecord: KernelRecord;
  private readonly corpus: KernelRecord;
  private readonly pairs: KernelRecord;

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
    const texts = [source, target].map(({ text: { tokens, starts }, traits }, side) => {
      const { keys, kinds, classes, endings, leanings } = traits;
      const spellings = this.spellings[side];
      return kernels.record("Text", { tokens, starts, keys, kinds, classes, endings, leanings, spellings });
    });
    this.corpus = kernels.record("Corpus", {
      source: texts[0],
      target: texts[1],
      lines: this.lines,
      linkStarts,
      linkCounts: this.linkCounts,
      links: allocate(Float64Array, linkStarts[this.lines]),
      ...this.directions,
    });
    this.modelRecord = modelRecord(model);
    this.pairs = recordList(Array.from({ length: this.threads }, () => pairRecord(roomFor(longest))));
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
      const targetKeyCount = targets.occurrences.length;
      const scratch = allocate(Int32Array, 3 * this.threads * targetKeyCount);
      const concordance = kernels.record("Concordance", { starts, lines, targetKeyCount, scratch });
      kernels
        .spread(SEEDING_TASKS, this.threads)
        .seedTable(SEEDING_TASKS, this.modelRecord, this.corpus, concordance, onHeap(sources.levelStarts));
    });
  }

  /** Replaces every line's links. The last pass also finds the directions' own choices and scores. */
  alignLines(pass: Pass, isLast: boolean): void {
    const settings = kernels.record("Pass", { ...pass, isLast: Number(isLast) });
    this.overLines().alignLines(this.modelRecord, this.corpus, this.pairs, settings);
  }

  /** Lets bridges vote on the links. This and `attach` come after all passes and counting. */
  bridge(bridges: readonly Bridge[]): void {
    withHeap(() =>
      this.overLines().bridgeLines(this.corpus, this.pairs, recordList(bridges.map(bridgeRecord)), bridges.length),
    );
  }

  /** Links words with no counterpart to what their heads are linked to. */
  attach(): void {
    this.overLines().attachLines(this.modelRecord, this.corpus, this.pairs, onHeap(GRAMMATICALITY));
  }

  private overLines(): ReturnType<typeof kernels.spread> {
    return kernels.spread(Math.ceil(this.lines / LINES_PER_TASK), this.threads);
  }

  /** Adds the current links to the model's counts. */
  countLinks(): void {
    kernels.spread(LEVELS + 3, this.threads).countLinks(this.modelRecord, this.corpus, this.pairs);
  }

  countPriors({ source, target, weights }: IndexedPriors): void {
    withHeap(() =>
      kernels.call.countPriors(
        this.modelRecord,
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
