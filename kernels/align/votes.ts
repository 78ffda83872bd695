/**
 * Steps that revise a line's stored links once the model is done. They work on a matrix of votes, source by target,
 * whose positions count the marks as a pair's do.
 */
import { Floats } from "../shared/slice";
import { storeLinks } from "./links";
import { Corpus } from "./model";
import { Pair } from "./pair";

/** The matrix of votes, started from `weight` times each stored link's posterior. */
export function startVotes(corpus: Corpus, line: i32, pair: Pair, weight: f32): Floats {
  const votes = pair.source.posteriors;
  pair.source.length = corpus.source.lengthOf(line) + 2;
  pair.target.length = corpus.target.lengthOf(line) + 2;
  const stride = pair.target.stride;
  votes.clear(pair.source.stride * stride);
  for (let index = 0, count = corpus.linkCounts[line]; index < count; index++) {
    const link = corpus.link(line, index);
    votes[(<i32>link.source + 1) * stride + <i32>link.target + 1] = weight * link.posterior;
  }
  return votes;
}

/** Stores the votes as the line's links, with one probability for both directions. */
export function storeVotes(corpus: Corpus, line: i32, pair: Pair): void {
  storeLinks(corpus, line, pair, pair.source.posteriors);
}
