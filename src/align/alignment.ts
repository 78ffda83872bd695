/** The links of a parallel text, with how likely each is. */
export interface Alignment {
  /** [lines + 1] The links of line `n` are those from `starts[n]` up to `starts[n + 1]`, by source and then target. */
  starts: Int32Array;
  /** [links] The position of each link's word in its source line, from 0. */
  source: Uint16Array;
  /** [links] The same in its target line. */
  target: Uint16Array;
  /** [links] Each link's posterior probability. Unlikely links are here too: the final ones reach `LINK_THRESHOLD`. */
  posterior: Float32Array;
}

/** What the model's two directions say on their own. In the forward one, each target word chooses a source word. */
export interface Directions {
  /** [target tokens] The position in the source line that each most likely chose, or -1 for none. */
  forwardChoices: Int16Array;
  /** [source tokens] */
  reverseChoices: Int16Array;
  /** [lines] The negative log probability of a target token, given the source line. 0 for a line that is left out. */
  forwardScores: Float32Array;
  /** [lines] The same for a source token. */
  reverseScores: Float32Array;
}

export interface FinalAlignment extends Alignment, Directions {
  /** The links as they were before any were attached, if attaching was asked for. */
  unattached?: Alignment;
}

/** Below one half, so that a link survives when only one direction is sure of it. */
export const LINK_THRESHOLD = 0.45;

/** A pair with more tokens than this on either side is left out: its matrices grow with the square of its length. */
export const LONGEST_SENTENCE = 1500;

/** The positions of a source word and a target word, from 0. */
export type Link = [source: number, target: number];

export interface WeightedLink {
  source: number;
  target: number;
  posterior: number;
}

/** The links of one line that reach `threshold`. */
export function linksOf(alignment: Alignment, line: number, threshold = LINK_THRESHOLD): WeightedLink[] {
  const { starts, source, target, posterior } = alignment;
  const links: WeightedLink[] = [];
  for (let link = starts[line]; link < starts[line + 1]; link++) {
    if (posterior[link] >= threshold) {
      links.push({ source: source[link], target: target[link], posterior: posterior[link] });
    }
  }
  return links;
}

/** A further translation's links to both sides. In each, the bridge is the source. */
export interface Bridge {
  toSource: Alignment;
  toTarget: Alignment;
}
