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

/** Below one half, so that a link survives when only one direction is sure of it. */
export const LINK_THRESHOLD = 0.45;
