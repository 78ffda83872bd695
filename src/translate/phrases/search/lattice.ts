/** The translations that a search has found for a sentence, as a graph. */
import type { Random } from "../../../core/random.js";
import { FEATURE, FEATURE_NAMES, type Option, ORIENTATIONS } from "../features.js";

/** An option for the units from `start` up to `end` of a sentence. */
export interface Choice {
  option: Option;
  start: number;
  end: number;
  /** The features that depend on the rest of the source. */
  negation: number;
  dictionary: number;
  splits: number;
  /** The weighted sum of its own features, and that with a guess at the language model's score. */
  score: number;
  estimate: number;
  /** Its letters, once they are asked for. */
  letters: string | undefined;
}

/** A partial translation. Those that no later score can tell apart are one. */
export interface Node {
  /** Its place in the lattice's nodes. */
  id: number;
  /** The best way here is the edge `best`, with this score. The others are chained from `last`. */
  score: number;
  best: Edge | undefined;
  last: Edge | undefined;
  /** The first unit that is not translated yet, and a bit for each translated one from there. */
  first: number;
  covered: number;
  /** The states of the language model and of the word trie. */
  history: number;
  word: number;
  /** A guess at the score of the units that are left. */
  future: number;
}

export interface Edge {
  from: Node;
  /** None on an edge that ends the sentence. */
  choice: Choice | undefined;
  score: number;
  fluency: number;
  newWords: number;
  distortion: number;
  orientation: number;
  /** The next edge into the same node. */
  sibling: Edge | undefined;
}

/** The nodes that lead to the end of the sentence, each after those that it comes from. */
export type Lattice = Node[];

export type Path = Edge[];

/** Keeps only the nodes on the way to `goal`, and numbers them. `nodes` are in the order of the search. */
export function latticeOf(nodes: readonly Node[], goal: Node): Lattice {
  goal.id = 0;
  const kept: Node[] = [];
  for (let at = nodes.length - 1; at >= 0; at--) {
    if (nodes[at].id < 0) continue;
    kept.push(nodes[at]);
    for (let edge = nodes[at].last; edge; edge = edge.sibling) edge.from.id = 0;
  }
  for (const [id, node] of kept.reverse().entries()) node.id = id;
  return kept;
}

export function pathTo(goal: Node, edgeInto: (node: Node) => Edge | undefined = ({ best }) => best): Path {
  const path: Path = [];
  for (let edge = edgeInto(goal); edge; edge = edgeInto(edge.from)) path.push(edge);
  return path.reverse();
}

/** [nodes] The log of the summed probabilities of all ways to each. */
function forwardScores(lattice: Lattice): Float64Array {
  const forward = new Float64Array(lattice.length);
  for (const { id, best, last } of lattice) {
    if (!best) continue;
    const base = forward[best.from.id] + best.score;
    let sum = 0;
    for (let edge = last; edge; edge = edge.sibling) sum += Math.exp(forward[edge.from.id] + edge.score - base);
    forward[id] = base + Math.log(sum);
  }
  return forward;
}

export interface LikelyEdge {
  edge: Edge;
  /** The id of the node that it leads to. */
  to: number;
  posterior: number;
}

/** A less likely edge changes no decision. */
const LEAST_POSTERIOR = 0.002;

/** The edges that a translation is likely to use, each after those that lead to it. The best path is among them. */
export function likelyEdges(lattice: Lattice): LikelyEdge[] {
  const forward = forwardScores(lattice);
  const posteriors = new Float64Array(lattice.length).fill(-1);
  posteriors[lattice.length - 1] = 1;
  const edges: LikelyEdge[] = [];
  for (let to = lattice.length - 1; to > 0; to--) {
    for (let edge = lattice[to].last; edge && posteriors[to] >= 0; edge = edge.sibling) {
      const posterior = posteriors[to] * Math.exp(forward[edge.from.id] + edge.score - forward[to]);
      if (posterior < LEAST_POSTERIOR && edge !== lattice[to].best) continue;
      posteriors[edge.from.id] = Math.max(0, posteriors[edge.from.id]) + posterior;
      edges.push({ edge, to, posterior });
    }
  }
  return edges.reverse();
}

/** Draws paths by their probability. */
export function samplePaths(lattice: Lattice, count: number, random: Random): Path[] {
  const forward = forwardScores(lattice);
  const drawn = ({ id, last }: Node): Edge | undefined => {
    let edge = last;
    for (let left = random.uniform(); edge?.sibling; edge = edge.sibling) {
      left -= Math.exp(forward[edge.from.id] + edge.score - forward[id]);
      if (left < 0) break;
    }
    return edge;
  };
  return Array.from({ length: count }, () => pathTo(lattice[lattice.length - 1], drawn));
}

export const choicesOn = (path: Path): Choice[] => path.flatMap(({ choice }) => choice ?? []);

export const scoreOf = (path: Path): number => path.reduce((sum, { score }) => sum + score, 0);

/** The features whose weighted sum is the score of `path`. */
export function featuresOf(path: Path): Float64Array {
  const sums = new Float64Array(FEATURE_NAMES.length);
  for (const { from, choice, fluency, newWords, distortion, orientation } of path) {
    sums[FEATURE.fluency] += fluency;
    sums[FEATURE.newWords] += newWords;
    sums[FEATURE.distortion] += distortion;
    sums[FEATURE.monotoneAfter + orientation] +=
      from.best?.choice?.option.orientations[ORIENTATIONS + orientation] ?? 0;
    if (!choice) continue;
    const { features, orientations } = choice.option;
    for (let feature = 0; feature < features.length; feature++) sums[feature] += features[feature];
    sums[FEATURE.negation] += choice.negation;
    sums[FEATURE.dictionary] += choice.dictionary;
    sums[FEATURE.splits] += choice.splits;
    sums[FEATURE.monotoneBefore + orientation] += orientations[orientation];
  }
  return sums;
}
