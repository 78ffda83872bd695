/** Changing a draft's wording, with its links and doubts kept in step. */
import type { Draft, Span } from "./draft.js";

/** `draft` with `text` in the place of `span`. A phrase or doubt that overlaps the span takes in the new text. */
export function replaceInDraft(draft: Draft, span: Span, text: string): Draft {
  const [newEnd, growth] = [span.start + text.length, text.length - (span.end - span.start)];
  const moved = ({ start, end }: Span): Span => {
    if (start >= span.end) return { start: start + growth, end: end + growth };
    if (end <= span.start) return { start, end };
    return { start: Math.min(start, span.start), end: Math.max(end + growth, newEnd) };
  };
  return {
    ...draft,
    text: draft.text.slice(0, span.start) + text + draft.text.slice(span.end),
    phrases: draft.phrases.map((phrase) => ({ ...phrase, target: moved(phrase.target) })),
    doubts: draft.doubts.map((doubt) => (doubt.target ? { ...doubt, target: moved(doubt.target) } : doubt)),
  };
}
