/** A line of the source beside its draft. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { DraftedLine } from "../../src/tasks/dictionary/translate-text.js";
import type { DraftPhrase, Span } from "../../src/text/draft.js";
import { percent, quoted } from "../parts/format.js";
import { certaintyOf } from "../parts/text.js";
import { DOUBTS, doubtsOn, marked } from "./doubts.js";
import { type Picks, pickKey, withPicks } from "./picks.js";

/** The attributes of an element that holds one language. */
export interface Writing {
  lang: string;
  dir: "ltr" | "rtl";
}

interface Props {
  /** As the translator gave it. */
  line: DraftedLine;
  showsLabel: boolean;
  from: Writing;
  into: Writing;
  picks: Picks;
  onPick(key: string, wording: string | undefined): void;
}

const slice = (text: string, { start, end }: Span): string => text.slice(start, end);

function Alternatives({
  line,
  phrase,
  into,
  picks,
  onPick,
}: Omit<Props, "showsLabel" | "from"> & { phrase: DraftPhrase }): JSX.Element {
  const [key, own] = [pickKey(line, phrase), slice(line.text, phrase.target)];
  return (
    <fieldset class="buttons alternatives" aria-label="Other wordings">
      <span class="muted">For {quoted(slice(line.source, phrase.source))}:</span>
      {[...new Set([own, ...phrase.alternatives])].filter(Boolean).map((wording) => (
        <button
          key={wording}
          type="button"
          {...into}
          aria-pressed={wording === (picks[key] ?? own)}
          onClick={() => onPick(key, wording === own ? undefined : wording)}
        >
          {wording}
        </button>
      ))}
    </fieldset>
  );
}

export function DraftRow(props: Props): JSX.Element {
  const { line, showsLabel, from, into, picks } = props;
  const { text, source, phrases, doubts, confidence } = withPicks(line, picks);
  const [opened, setOpened] = useState<number>();
  const [pointed, setPointed] = useState<number>();
  const [inSource, inDraft] = [doubtsOn("source", doubts), doubtsOn("target", doubts)];
  const linked = phrases[pointed ?? opened ?? -1]?.source ?? { start: 0, end: 0 };
  const open = line.phrases[opened ?? -1];
  let passed = 0;
  const pieces = phrases.flatMap((phrase, place) => {
    const { target, alternatives } = phrase;
    if (target.start < passed || target.start === target.end) return [];
    const before = marked(text, { start: passed, end: target.start }, inDraft);
    passed = target.end;
    const toggle = (event: Event): void => {
      event.preventDefault();
      setOpened(place === opened ? undefined : place);
    };
    // A button cannot run over a line's end, and would upset the order of words in two directions.
    const asButton = alternatives.length > 0 && {
      role: "button" as const,
      tabIndex: 0,
      "aria-expanded": place === opened,
      onClick: toggle,
      onKeyDown: (event: KeyboardEvent) => ["Enter", " "].includes(event.key) && toggle(event),
    };
    const pointing = { onPointerEnter: () => setPointed(place), onPointerLeave: () => setPointed(undefined) };
    const isPicked = pickKey(line, phrase) in picks;
    return [
      ...before,
      <span key={`phrase ${place}`} class={isPicked ? "phrase picked" : "phrase"} {...pointing} {...asButton}>
        {marked(text, target, inDraft)}
      </span>,
    ];
  });
  return (
    <li class="draft-row" data-role={line.role}>
      <span class="draft-label">{showsLabel ? line.label : line.role === "note" && "note"}</span>
      <p class="vernacular draft-source" {...from}>
        {marked(source, { start: 0, end: linked.start }, inSource)}
        <span class="linked">{marked(source, linked, inSource)}</span>
        {marked(source, { start: linked.end, end: source.length }, inSource)}
      </p>
      <div class="draft-side">
        <p class="vernacular draft-text" {...into}>
          {pieces}
          {marked(text, { start: passed, end: text.length }, inDraft)}
        </p>
        {open && <Alternatives {...props} phrase={open} />}
        {doubts
          .filter(({ kind }) => kind === "negation" || kind === "number")
          .map(({ kind, word, source: { start } }) => (
            <p key={`${kind} ${start}`} class="draft-loss">
              {quoted(word)}: {DOUBTS[kind].meaning}
            </p>
          ))}
      </div>
      <span class={`draft-confidence ${certaintyOf(confidence, false)}`} title="The translator's confidence">
        <span class="dot" /> {percent(confidence)}
      </span>
    </li>
  );
}
