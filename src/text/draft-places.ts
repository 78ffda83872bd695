/** Finds where a place in the source, such as that of a footnote, falls in a draft. */
import type { Draft, Span } from "./draft.js";
import type { Token, Tokenizer } from "./tokenizer.js";

/** The tokenisers of the language that is read and of the one that is written. */
export interface TokenizerPair {
  source: Tokenizer;
  target: Tokenizer;
}

/** Where the links say nothing, a token goes by its share of the way through the line. */
const WEIGHT_OF_POSITION = 0.001;

const within = (tokens: readonly Token[], { start, end }: Span): Token[] =>
  tokens.filter((token) => token.start < end && start < token.end);

/** Where each token starts and ends, as a share of all their letters. */
function sharesOf(tokens: readonly Token[]): Span[] {
  const total = tokens.reduce((sum, { start, end }) => sum + end - start, 0);
  let passed = 0;
  return tokens.map(({ start, end }) => {
    passed += end - start;
    return { start: (passed - end + start) / total, end: passed / total };
  });
}

/** The places of the first token that both sides have equally often, such as a comma or a number. */
function firstCopy(source: readonly Token[], target: readonly Token[]): [number, number] | undefined {
  const countIn = (side: readonly Token[], word: string): number => side.filter((one) => one.word === word).length;
  const place = target.findIndex(({ word }) => countIn(source, word) === countIn(target, word));
  return place < 0 ? undefined : [source.findIndex(({ word }) => word === target[place].word), place];
}

/** Links within a phrase. Between copied tokens, each goes to those of its kind that are as far through the phrase. */
function* tokenLinks(source: Token[], target: Token[]): Generator<[source: Token, target: Token, weight: number]> {
  const [original, copy] = firstCopy(source, target) ?? [];
  if (original !== undefined && copy !== undefined) {
    yield* tokenLinks(source.slice(0, original), target.slice(0, copy));
    yield [source[original], target[copy], 1];
    yield* tokenLinks(source.slice(original + 1), target.slice(copy + 1));
    return;
  }
  for (const isWord of [true, false]) {
    const [from, to] = [source, target].map((side) => side.filter((token) => token.isWord === isWord));
    const [fromShares, toShares] = [sharesOf(from), sharesOf(to)];
    for (const [row, { start, end }] of toShares.entries()) {
      for (const [column, other] of fromShares.entries()) {
        const overlap = Math.min(end, other.end) - Math.max(start, other.start);
        if (overlap > 0) yield [from[column], to[row], overlap / (end - start)];
      }
    }
  }
}

/** For each token, its stretch: the sequence that never goes back and has the most `votes` [tokens, stretches]. */
function bestStretches(votes: readonly Float64Array[], count: number): number[] {
  const totals = [new Float64Array(count)];
  for (const ofToken of votes) {
    let best = 0;
    const before = totals[totals.length - 1];
    totals.push(
      ofToken.map((vote, stretch) => {
        best = Math.max(best, before[stretch]);
        return best + vote;
      }),
    );
  }
  const stretches: number[] = [];
  for (let token = votes.length - 1, last = count - 1; token >= 0; token--) {
    const allowed = totals[token + 1].subarray(0, last + 1);
    last = allowed.indexOf(Math.max(...allowed));
    stretches[token] = last;
  }
  return stretches;
}

/**
 * For each of the ascending `offsets` in `source`, a gap between the draft's tokens. The offsets cut the source into
 * stretches, and the gaps cut the draft so that as few links as possible lead into another stretch. Their order is kept.
 */
export function placesInDraft(
  source: string,
  draft: Draft,
  offsets: readonly number[],
  tokenizers: TokenizerPair,
): Span[] {
  if (!offsets.length) return [];
  const [from, to] = [tokenizers.source.tokens(source), tokenizers.target.tokens(draft.text)];
  const stretchOf = ({ start }: Token): number => offsets.filter((offset) => offset <= start).length;
  const sizes = new Int32Array(offsets.length + 1);
  for (const token of from) sizes[stretchOf(token)]++;
  const votes = new Map(to.map((token) => [token, new Float64Array(sizes.length)]));
  const vote = (sources: Token[], targets: Token[], weight: number): void => {
    for (const [origin, token, share] of tokenLinks(sources, targets)) {
      const [stretch, ofToken] = [stretchOf(origin), votes.get(token) ?? []];
      // A marked name must keep its marks even where the words around it have changed places.
      ofToken[stretch] += weight * share * (1 + 2 / sizes[stretch] ** 2);
    }
  };
  vote(from, to, WEIGHT_OF_POSITION);
  for (const phrase of draft.phrases) vote(within(from, phrase.source), within(to, phrase.target), 1);
  const stretches = bestStretches([...votes.values()], sizes.length);
  return offsets.map((offset, place) => {
    const passed = offset >= source.length ? to.length : offset && stretches.filter((one) => one <= place).length;
    return { start: to[passed - 1]?.end ?? 0, end: to[passed]?.start ?? draft.text.length };
  });
}
