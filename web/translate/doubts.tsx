/** How doubts are marked in a source and its draft. */
import type { JSX } from "preact";
import type { DraftDoubt, Span } from "../../src/text/draft.js";

type DoubtKind = DraftDoubt["kind"];

/** The gravest first. */
export const DOUBTS: Record<DoubtKind, { name: string; meaning: string }> = {
  negation: { name: "negation lost", meaning: "The draft lacks this negation, so it may say the opposite." },
  number: { name: "number lost", meaning: "The draft lacks this number." },
  unknown: { name: "unknown", meaning: "Nothing is known of this word, so it is copied or respelled." },
  guessed: { name: "guessed", meaning: "This word's translation is guessed from its spelling." },
  untranslated: { name: "untranslated", meaning: "Nothing in the draft stands for this word." },
};
export const DOUBT_KINDS = Object.keys(DOUBTS) as DoubtKind[];

export interface MarkedSpan extends Span {
  kind: DoubtKind;
}

export function doubtsOn(side: "source" | "target", doubts: readonly DraftDoubt[]): MarkedSpan[] {
  return doubts.flatMap(({ kind, [side]: span }) => (span ? { ...span, kind } : []));
}

/** A stretch of `text`, with each part that is in doubt marked by its gravest. */
export function marked(text: string, { start, end }: Span, doubts: readonly MarkedSpan[]): (JSX.Element | string)[] {
  const inside = doubts.flatMap((doubt) => [doubt.start, doubt.end]).filter((edge) => start < edge && edge < end);
  const edges = [...new Set([start, ...inside, end])].sort((a, b) => a - b);
  return edges.slice(1).map((to, place) => {
    const from = edges[place];
    const kind = DOUBT_KINDS.find((one) =>
      doubts.some((doubt) => doubt.kind === one && doubt.start <= from && to <= doubt.end),
    );
    if (!kind) return text.slice(from, to);
    return (
      <mark key={from} class={`doubt ${kind}`} title={DOUBTS[kind].meaning}>
        {text.slice(from, to)}
      </mark>
    );
  });
}

/** How many doubts of each kind there are, in the looks that they have. */
export function DoubtLegend({ doubts }: { doubts: readonly DraftDoubt[] }): JSX.Element {
  return (
    <ul class="buttons legend" aria-label="Doubts">
      {DOUBT_KINDS.flatMap((kind) => {
        const { length } = doubts.filter((doubt) => doubt.kind === kind);
        return length ? (
          <li key={kind}>
            <span class={`doubt ${kind}`} title={DOUBTS[kind].meaning}>
              {DOUBTS[kind].name}
            </span>{" "}
            {length}
          </li>
        ) : (
          []
        );
      })}
    </ul>
  );
}
