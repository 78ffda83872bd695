/** Aligns the text with its translations, and weighs those that are in one language. */
import { align } from "../../../align/aligner.js";
import type { Alignment } from "../../../align/alignment.js";
import type { RunOptions } from "../../../core/run.js";
import { HINT_LINKS, type Hint } from "../../../glossing/hints.js";
import type { AlignedReference } from "../../../glossing/source.js";
import type { Side } from "../../../text/side.js";

/** The links between words, by their positions among the words. */
function withoutPunctuation(alignment: Alignment, own: Side, other: Side): Alignment {
  const starts = new Int32Array(alignment.starts.length);
  const { source, target, posterior } = alignment;
  let kept = 0;
  for (let line = 0; line + 1 < starts.length; line++) {
    for (let link = alignment.starts[line]; link < alignment.starts[line + 1]; link++) {
      const from = own.positions[own.punctuated.starts[line] + source[link]];
      const to = other.positions[other.punctuated.starts[line] + target[link]];
      if (from < 0 || to < 0) continue;
      source[kept] = from;
      target[kept] = to;
      posterior[kept++] = posterior[link];
    }
    starts[line + 1] = kept;
  }
  return { starts, source: source.slice(0, kept), target: target.slice(0, kept), posterior: posterior.slice(0, kept) };
}

export interface AlignmentHelp {
  hints?: readonly Hint[];
  bridges?: readonly Side[];
}

export function alignSides(
  own: Side,
  other: Side,
  { hints = [], bridges = [] }: AlignmentHelp,
  options: RunOptions,
): Alignment {
  const words = hints
    .filter(({ belief }) => belief > 0)
    .flatMap(({ word, gloss, belief }) =>
      other.tokenizer
        .words(gloss)
        .map((target, _, all) => ({ source: word, target, weight: (HINT_LINKS * belief) / all.length })),
    );
  const help = { priors: { words }, bridges: bridges.map(({ punctuated }) => punctuated) };
  return withoutPunctuation(align(own.punctuated, other.punctuated, { ...options, ...help }), own, other);
}

/** A reference's weight grows with this power of its closeness, so that a literal one outvotes a free one. */
const CLOSENESS_POWER = 4;
/** The user names first the reference whose wording she prefers. */
const FIRST_BONUS = 2;

/** The share of the words on both sides that are linked, in the verses that both have. */
function closeness({ text }: Side, { text: target, alignment }: Omit<AlignedReference, "weight">): number {
  let tokens = target.tokens.length;
  for (let line = 0; line + 1 < text.starts.length; line++) {
    if (target.starts[line + 1] > target.starts[line]) tokens += text.starts[line + 1] - text.starts[line];
  }
  return (2 * alignment.posterior.reduce((sum, posterior) => sum + posterior ** 2, 1)) / (tokens + 1);
}

/** References in one language, with weights that sum to 1. */
export function weighed(own: Side, references: readonly Omit<AlignedReference, "weight">[]): AlignedReference[] {
  const weights = references.map(
    (reference, index) => closeness(own, reference) ** CLOSENESS_POWER * (index ? 1 : FIRST_BONUS),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return references.map((reference, index) => ({ ...reference, weight: weights[index] / total }));
}
