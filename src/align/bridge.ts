/** Further translations of the same lines vote: two words that link to one word of a bridge belong together. */
import { type IndexedText, lineLength } from "../text/indexed.js";
import type { Alignment } from "./alignment.js";
import { AlignmentBuilder } from "./builder.js";

/** A bridge's vote beside the direct link's. */
const BRIDGE_SAY = 0.5;
/** How often a right link has a whole path through a bridge. Votes are raised to make up for the rest. */
const PATH_SURVIVAL = 0.67;

/** A bridge's links to both sides. In each, the bridge is the source. */
export interface Bridge {
  toSource: Alignment;
  toTarget: Alignment;
}

/** Votes for each path from a source word through a word of the bridge to a target word. */
function voteThrough(builder: AlignmentBuilder, { toSource, toTarget }: Bridge, line: number, weight: number): void {
  let first = toTarget.starts[line];
  const end = toTarget.starts[line + 1];
  for (let left = toSource.starts[line]; left < toSource.starts[line + 1]; left++) {
    const through = toSource.source[left];
    while (first < end && toTarget.source[first] < through) first++;
    for (let right = first; right < end && toTarget.source[right] === through; right++) {
      builder.vote(
        toSource.target[left],
        toTarget.target[right],
        weight * toSource.posterior[left] * toTarget.posterior[right],
      );
    }
  }
}

function hasLine({ starts }: Alignment, line: number): boolean {
  return starts[line + 1] > starts[line];
}

export function withBridges(direct: Alignment, bridges: Bridge[], source: IndexedText, target: IndexedText): Alignment {
  const builder = new AlignmentBuilder(2 * direct.posterior.length);
  for (let line = 0; line + 1 < direct.starts.length; line++) {
    if (hasLine(direct, line)) {
      const voters = bridges.filter(({ toSource, toTarget }) => hasLine(toSource, line) && hasLine(toTarget, line));
      const total = 1 + BRIDGE_SAY * voters.length;
      builder.startLine(lineLength(source, line), lineLength(target, line));
      for (let link = direct.starts[line]; link < direct.starts[line + 1]; link++) {
        builder.vote(direct.source[link], direct.target[link], direct.posterior[link] / total);
      }
      for (const bridge of voters) voteThrough(builder, bridge, line, BRIDGE_SAY / PATH_SURVIVAL / total);
    }
    builder.endLine();
  }
  return builder.finish();
}
