/** Carries the tags, features and spans of annotated sentences to their translations, token by token. */
import type { Alignment, WeightedLink } from "../align/alignment.js";
import type { AnnotatedSentence, AnnotatedToken, LabelledSpan } from "../corpus/annotated.js";
import { CLASS, isWordClass } from "../lexicon/categories.js";
import { type IndexedText, indexLines } from "../text/indexed.js";
import { lowerCase } from "../text/letter-case.js";
import { type Counterparts, counterpartsIn } from "./projection.js";

export interface ProjectedToken extends AnnotatedToken {
  /** The position of the source token whose tags it has, from 0. Without one, any tags are its word's commonest. */
  source?: number;
}

export type ProjectedSentence = AnnotatedSentence<ProjectedToken>;

/** A span may hold this many unlinked tokens in a row, as "of the" in "Bank of the West". */
const LONGEST_GAP = 2;

/** The links with their sides exchanged, since the grammar's alignments start from the text that gets the tags. */
function alignmentToSource(lines: readonly (readonly WeightedLink[])[]): Alignment {
  const starts = new Int32Array(lines.length + 1);
  for (const [line, { length }] of lines.entries()) starts[line + 1] = starts[line] + length;
  const links = lines.flatMap((line) => line.toSorted((a, b) => a.target - b.target || a.source - b.source));
  return {
    starts,
    source: Uint16Array.from(links, ({ target }) => target),
    target: Uint16Array.from(links, ({ source }) => source),
    posterior: Float32Array.from(links, ({ posterior }) => posterior),
  };
}

/** An untagged token in a span counts as a name, and so outweighs its neighbours as a content word does. */
function classesOf({ tokens, spans }: AnnotatedSentence): number[] {
  return tokens.map(({ upos = "" }, at) => {
    if (isWordClass(upos)) return CLASS[upos];
    return spans.some(({ start, end }) => start <= at && at < end) ? CLASS.PROPN : CLASS.X;
  });
}

/** [words] A source token with the tags that each word most often gets, if it ever gets any. */
function commonestTags(
  text: IndexedText,
  { tokens, shares }: Counterparts,
  sourceTokens: readonly AnnotatedToken[],
): (AnnotatedToken | undefined)[] {
  const sums = new Map<string, number>();
  const [best, most] = [new Array<AnnotatedToken | undefined>(text.words.length), new Float64Array(text.words.length)];
  tokens.forEach((counterpart, token) => {
    if (counterpart < 0) return;
    const [word, tags] = [text.tokens[token], sourceTokens[counterpart]];
    const key = `${word} ${tags.upos ?? tags.xpos}`;
    const sum = (sums.get(key) ?? 0) + shares[token];
    sums.set(key, sum);
    if (sum > most[word]) [best[word], most[word]] = [tags, sum];
  });
  return best;
}

/**
 * The stretch of tokens that is most surely linked into `span`, so that one stray link does not draw it over the
 * sentence. It holds no token that is linked elsewhere, so no two spans overlap.
 */
function carrySpan(span: LabelledSpan, tokens: readonly ProjectedToken[], shares: Float32Array): LabelledSpan[] {
  let best: LabelledSpan[] = [];
  let [start, end, weight, most] = [0, 0, 0, 0];
  tokens.forEach(({ source }, at) => {
    if (source === undefined) return;
    const isInside = span.start <= source && source < span.end;
    if (!isInside || at - end > LONGEST_GAP) weight = 0;
    if (!isInside) return;
    if (!weight) start = at;
    [end, weight] = [at + 1, weight + shares[at]];
    if (weight > most) [best, most] = [[{ start, end, label: span.label }], weight];
  });
  return best;
}

/** `targets` are the tokens of each sentence's translation, and `links` lead from the sentence to them. */
export function carryAnnotations(
  sources: readonly AnnotatedSentence[],
  targets: readonly (readonly string[])[],
  links: readonly (readonly WeightedLink[])[],
): ProjectedSentence[] {
  const text = indexLines(targets.map((forms) => forms.map((form) => lowerCase(form.normalize()))));
  const reference = indexLines(sources.map(({ tokens }) => tokens.map(({ form }) => form)));
  const counterparts = counterpartsIn(text, {
    text: reference,
    alignment: alignmentToSource(links),
    annotation: { classOf: Uint16Array.from(sources.flatMap(classesOf)) },
  });
  const sourceTokens = sources.flatMap(({ tokens }) => tokens);
  const commonest = commonestTags(text, counterparts, sourceTokens);
  return sources.map(({ id, spans }, line) => {
    const first = text.starts[line];
    const tokens = targets[line].map((form, at): ProjectedToken => {
      const counterpart = counterparts.tokens[first + at];
      if (counterpart >= 0) return { ...sourceTokens[counterpart], form, source: counterpart - reference.starts[line] };
      const { upos, xpos } = commonest[text.tokens[first + at]] ?? {};
      return { form, upos, xpos };
    });
    const carried = spans.flatMap((span) => carrySpan(span, tokens, counterparts.shares.subarray(first)));
    return { id, tokens, spans: carried.sort((a, b) => a.start - b.start) };
  });
}
