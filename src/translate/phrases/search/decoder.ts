/**
 * Beam search for phrase-based translation (Koehn 2004), with a stack for each number of translated units. A stack is
 * filled best first from all the earlier ones, as in cube pruning, so the language model sees only promising steps.
 */
import { enlarged } from "../../../core/arrays.js";
import { FEATURE, JUMP, MONOTONE, ORIENTATIONS, SWAP } from "../features.js";
import { END, type LanguageModel } from "../tables/language-model.js";
import { PairTable } from "../tables/pair-table.js";
import { LONGEST_PHRASE } from "../tables/suffix-array.js";
import { type Choice, type Edge, type Lattice, latticeOf, type Node } from "./lattice.js";
import { Queue } from "./queue.js";
import { cellOf, type SearchSpace } from "./search-space.js";
import { BETWEEN_WORDS, ILL_FORMED, type WordTrie } from "./word-trie.js";

/** How many steps are tried for each stack, and how many of its nodes are carried on. */
const [STEPS, BEAM] = [60, 12];
/** A phrase starts at most this many units past the first that is not translated. */
const FARTHEST = 6;
/** What an ill-formed word costs. It is allowed, so that every sentence has some translation. */
const ILL_FORMED_WORDS = 30;
const ENDING = [END];

/** [length + 1, length + 1] The best estimate for each run of units, by its start and end. */
function futureScores({ length, choices }: SearchSpace): Float64Array {
  const width = length + 1;
  const scores = new Float64Array(width * width);
  for (let end = 1; end <= length; end++) {
    for (let start = end - 1; start >= 0; start--) {
      let best = -Infinity;
      for (let size = 1; size <= LONGEST_PHRASE && start + size <= end; size++) {
        const own = choices[cellOf(start, size)];
        if (own) best = Math.max(best, own[0].estimate + scores[(start + size) * width + end]);
      }
      scores[start * width + end] = best;
    }
  }
  return scores;
}

function orientationOf(previous: Choice | undefined, start: number, end: number): number {
  if (start === (previous?.end ?? 0)) return MONOTONE;
  return end === previous?.start ? SWAP : JUMP;
}

export class Decoder {
  /** The steps that wait for each of the next stacks. */
  private readonly queues = Array.from({ length: LONGEST_PHRASE + 1 }, () => new Queue());
  /** The nodes of the stack that is being filled, by their states and their place in the source. */
  private readonly states = new PairTable(STEPS);
  private readonly stack = new PairTable(STEPS);
  /** [steps] Each step's node, cell, and place among the cell's choices; its priority but for the choice; its future. */
  private stepNodes = new Int32Array(1 << 14);
  private stepCells = new Int32Array(1 << 14);
  private stepRanks = new Int32Array(1 << 14);
  private stepBases = new Float64Array(1 << 14);
  private stepFutures = new Float64Array(1 << 14);
  private steps = 0;
  private nodes: Node[] = [];

  constructor(
    private readonly model: LanguageModel,
    private readonly words: WordTrie,
  ) {}

  search(space: SearchSpace, weights: readonly number[]): Lattice {
    const futures = futureScores(space);
    const root = this.nodeOf(0, 0, END, BETWEEN_WORDS, futures[space.length]);
    root.score = 0;
    this.steps = 0;
    this.nodes = [];
    let beam = [root];
    for (let covered = 0; covered < space.length; covered++) {
      for (const node of beam) this.offerSteps(this.nodes.push(node) - 1, covered, space, futures, weights);
      beam = this.fillStack(this.queues[(covered + 1) % this.queues.length], space, weights);
    }
    const goal = this.nodeOf(space.length, 0, END, BETWEEN_WORDS, 0);
    for (const node of beam) this.attach(this.edgeFrom(node, undefined, space, weights), goal);
    return latticeOf([...this.nodes, ...beam, goal], goal);
  }

  /** The score of some choices with nothing around them, and whatever their order in the source. */
  scoreAlone(choices: readonly Choice[], weights: readonly number[]): number {
    this.model.next = this.model.empty;
    this.words.next = BETWEEN_WORDS;
    let score = 0;
    for (const { option, score: own } of choices) {
      score +=
        own +
        weights[FEATURE.fluency] * this.model.follow(option.target) +
        weights[FEATURE.newWords] * this.faultsIn(option.target);
    }
    return score + weights[FEATURE.newWords] * this.faultsIn(ENDING);
  }

  private faultsIn(units: readonly number[]): number {
    let faults = 0;
    for (let at = 0; at < units.length; at++) {
      const found = this.words.follow(this.words.next, units[at]);
      faults += found === ILL_FORMED ? ILL_FORMED_WORDS : found;
    }
    return faults;
  }

  private nodeOf(first: number, covered: number, history: number, word: number, future: number): Node {
    return { id: -1, score: -Infinity, best: undefined, last: undefined, first, covered, history, word, future };
  }

  /** Queues the best choice for each run of units that may come next. `count` units are translated. */
  private offerSteps(
    id: number,
    count: number,
    space: SearchSpace,
    futures: Float64Array,
    weights: readonly number[],
  ): void {
    const { first, covered, score, future, best } = this.nodes[id];
    const previous = best?.choice;
    const width = space.length + 1;
    const wall = space.walls[first];
    const perUnit = weights[FEATURE.distortion];
    for (let start = first, gap = first; start < wall && start <= first + FARTHEST; start++) {
      if ((covered >> (start - first)) & 1) {
        gap = start + 1;
        continue;
      }
      const ahead = covered >> (start - first);
      const gapEnd = ahead ? start + 31 - Math.clz32(ahead & -ahead) : space.length;
      const jump = Math.abs(start - (previous?.end ?? 0));
      for (let end = start + 1; end <= gapEnd && end - start <= LONGEST_PHRASE; end++) {
        const cell = cellOf(start, end - start);
        const choices = space.choices[cell];
        if (!choices) continue;
        const left =
          future - futures[gap * width + gapEnd] + futures[gap * width + start] + futures[end * width + gapEnd];
        const orientation = orientationOf(previous, start, end);
        // A phrase that leaves a gap will have to jump back.
        const back = start > first ? end - first : 0;
        const base =
          score +
          left +
          perUnit * (jump + back) +
          weights[FEATURE.monotoneAfter + orientation] *
            (previous ? previous.option.orientations[ORIENTATIONS + orientation] : 0) +
          weights[FEATURE.monotoneBefore + orientation] * choices[0].option.orientations[orientation];
        if (this.steps === this.stepNodes.length) this.makeRoom();
        const step = this.steps++;
        this.stepNodes[step] = id;
        this.stepCells[step] = cell;
        this.stepRanks[step] = 0;
        this.stepBases[step] = base;
        this.stepFutures[step] = left;
        this.queues[(count + end - start) % this.queues.length].push(step, base + choices[0].estimate);
      }
    }
  }

  private makeRoom(): void {
    this.stepNodes = enlarged(this.stepNodes, 2 * this.steps);
    this.stepCells = enlarged(this.stepCells, 2 * this.steps);
    this.stepRanks = enlarged(this.stepRanks, 2 * this.steps);
    this.stepBases = enlarged(this.stepBases, 2 * this.steps);
    this.stepFutures = enlarged(this.stepFutures, 2 * this.steps);
  }

  private fillStack(queue: Queue, space: SearchSpace, weights: readonly number[]): Node[] {
    const stack: Node[] = [];
    this.stack.clear();
    this.states.clear();
    for (let tried = 0; tried < STEPS && queue.size; tried++) {
      const step = queue.pop();
      const from = this.nodes[this.stepNodes[step]];
      const choices = space.choices[this.stepCells[step]] as Choice[];
      const choice = choices[this.stepRanks[step]++];
      if (this.stepRanks[step] < choices.length)
        queue.push(step, this.stepBases[step] + choices[this.stepRanks[step]].estimate);
      const edge = this.edgeFrom(from, choice, space, weights);
      let covered = from.covered | (((1 << (choice.end - choice.start)) - 1) << (choice.start - from.first));
      const done = 31 - Math.clz32(~covered & (covered + 1));
      covered >>= done;
      // The number of translated units and `covered` settle the first that is not.
      const position = (covered << 6) | (choice.end - from.first - done + 32);
      const place = this.stack.add(this.states.add(this.model.next, this.words.next), position);
      if (place === stack.length)
        stack.push(this.nodeOf(from.first + done, covered, this.model.next, this.words.next, this.stepFutures[step]));
      this.attach(edge, stack[place]);
    }
    queue.size = 0;
    const perUnit = weights[FEATURE.distortion];
    const promise = ({ score, future, best, first }: Node): number =>
      score + future + perUnit * Math.abs((best?.choice?.end ?? 0) - first);
    return stack.length > BEAM ? stack.sort((a, b) => promise(b) - promise(a)).slice(0, BEAM) : stack;
  }

  /** Leaves the states after `choice` in the language model and the word trie. */
  private edgeFrom(from: Node, choice: Choice | undefined, space: SearchSpace, weights: readonly number[]): Edge {
    this.model.next = from.history;
    this.words.next = from.word;
    const target = choice ? choice.option.target : ENDING;
    const fluency = this.model.follow(target);
    const newWords = this.faultsIn(target);
    const previous = from.best?.choice;
    const start = choice ? choice.start : space.length;
    const orientation = orientationOf(previous, start, choice ? choice.end : -1);
    const distortion = Math.abs(start - (previous?.end ?? 0));
    let score =
      weights[FEATURE.fluency] * fluency +
      weights[FEATURE.newWords] * newWords +
      weights[FEATURE.distortion] * distortion;
    if (previous)
      score += weights[FEATURE.monotoneAfter + orientation] * previous.option.orientations[ORIENTATIONS + orientation];
    if (choice)
      score += choice.score + weights[FEATURE.monotoneBefore + orientation] * choice.option.orientations[orientation];
    return { from, choice, score, fluency, newWords, distortion, orientation, sibling: undefined };
  }

  private attach(edge: Edge, node: Node): void {
    edge.sibling = node.last;
    node.last = edge;
    if (edge.from.score + edge.score <= node.score) return;
    node.score = edge.from.score + edge.score;
    node.best = edge;
  }
}
