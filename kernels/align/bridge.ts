/** Further translations of the same lines vote: two words that link to one word of a bridge belong together. */
import { Floats, Ints, Slice } from "../shared/slice";
import { Corpus } from "./model";
import { Pair } from "./pair";
import { startVotes, storeVotes } from "./votes";

/** A bridge's vote beside the direct link's. */
const BRIDGE_SAY: f32 = 0.5;
/** How often a right link has a whole path through a bridge. Votes are raised to make up for the rest. */
const PATH_SURVIVAL: f32 = 0.67;

/** See src/align/alignment.ts. */
@unmanaged
class Alignment {
  starts: Ints;
  source: Slice<u16>;
  target: Slice<u16>;
  posterior: Floats;

  @inline
  hasLine(line: i32): bool {
    return this.starts[line + 1] > this.starts[line];
  }
}

/** A bridge's links to both sides. In each, the bridge is the source. */
@unmanaged
export class Bridge {
  toSource: Alignment;
  toTarget: Alignment;

  @inline
  hasLine(line: i32): bool {
    return this.toSource.hasLine(line) && this.toTarget.hasLine(line);
  }
}

/** Votes for each path from a source word through a word of the bridge to a target word. */
function voteThrough(votes: Floats, stride: i32, bridge: Bridge, line: i32, weight: f32): void {
  const toSource = bridge.toSource;
  const toTarget = bridge.toTarget;
  let first = toTarget.starts[line];
  const end = toTarget.starts[line + 1];
  for (let left = toSource.starts[line]; left < toSource.starts[line + 1]; left++) {
    const through = toSource.source[left];
    const row = votes.from((<i32>toSource.target[left] + 1) * stride + 1);
    while (first < end && toTarget.source[first] < through) first++;
    for (let right = first; right < end && toTarget.source[right] === through; right++) {
      row.add(toTarget.target[right], weight * toSource.posterior[left] * toTarget.posterior[right]);
    }
  }
}

export function bridgePair(corpus: Corpus, line: i32, pair: Pair, bridges: Slice<Bridge>, count: i32): void {
  let total: f32 = 1;
  for (let index = 0; index < count; index++) if (bridges[index].hasLine(line)) total += BRIDGE_SAY;
  const votes = startVotes(corpus, line, pair, 1 / total);
  for (let index = 0; index < count; index++) {
    voteThrough(votes, pair.target.stride, bridges[index], line, BRIDGE_SAY / PATH_SURVIVAL / total);
  }
  storeVotes(corpus, line, pair);
}
