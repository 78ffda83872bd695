import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FINDING_TITLES, type Finding, type FindingState } from "../../src/check/finding.js";
import type { Saved } from "../../src/server/review-routes.js";
import { singleClicks, submitting } from "../parts/controls.js";
import { WordLink } from "../parts/text.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";
import { ComparedVerse, VerseLink } from "./marked-verse.js";

export const STATE_NAMES: Record<FindingState, string> = { open: "Open", done: "Done", "not a fault": "Not a fault" };

/** An addition's words are a whole stretch, which the verse shows better. */
const MOST_WORDS = 3;

/** Quoted words and glosses keep their own direction inside the English sentence. */
function Message({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/("[^"]*"|\([^()]*\))/).map((piece, place) => {
    if (place % 2 === 0) return piece;
    const inner = <bdi>{piece.slice(1, -1)}</bdi>;
    return piece.startsWith('"') ? <b key={place}>{inner}</b> : <span key={place}>({inner})</span>;
  });
  return <span class="message">{pieces}</span>;
}

function MarkForm({ finding }: { finding: Finding }): JSX.Element {
  const { id, fingerprint, labels, state, note: kept = "" } = finding;
  const { save } = useProject();
  const [note, setNote] = useState(kept);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => setNote(kept), [kept]);

  async function mark(to: FindingState): Promise<void> {
    const next = form.current?.closest("li")?.nextElementSibling;
    const label = to === state ? `the note on ${labels[0]}` : `${labels[0]} as ${to}`;
    const isSaved = await save(label, () => post<Saved>("findings/mark", { id, fingerprint, state: to, note }));
    // The card may be about to leave the list, and the keyboard goes on from the next one.
    if (isSaved && to !== state && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  return (
    <form
      ref={form}
      class="buttons"
      onSubmit={submitting(() => note !== kept && mark(state))}
      onClickCapture={singleClicks}
    >
      <input
        type="text"
        dir="auto"
        aria-label="Note"
        placeholder="Note"
        value={note}
        onInput={({ currentTarget }) => setNote(currentTarget.value)}
      />
      {note !== kept && <button type="submit">Save note</button>}
      {(["done", "not a fault"] as const).map((to) => (
        <button key={to} type="button" aria-pressed={state === to} onClick={() => mark(state === to ? "open" : to)}>
          {STATE_NAMES[to]}
        </button>
      ))}
    </form>
  );
}

export function FindingCard({ finding, onUse }: { finding: Finding; onUse(): void }): JSX.Element {
  const { id, kind, message, words, verses, labels, score } = finding;
  const others = kind === "shift" ? [] : labels.filter((label) => !verses.some((verse) => verse.label === label));
  const linked = words.length <= MOST_WORDS ? [...new Set(words)].filter((word) => !/\p{Nd}/u.test(word)) : [];
  return (
    <li class="card stack finding" data-item={id} tabIndex={-1} onClickCapture={onUse}>
      <p>
        <span class="badge">{FINDING_TITLES[kind]}</span> {score < 0 && <span class="badge">Weak</span>}{" "}
        <Message text={message} />
        {kind === "shift" && " The first and the last are shown."}
      </p>
      {verses.length > 0 && (
        <ol>
          {verses.map((verse) => (
            <ComparedVerse key={verse.label} verse={verse} />
          ))}
        </ol>
      )}
      {others.length + linked.length > 0 && (
        <p class="chips">
          {others.map((label) => (
            <VerseLink key={label} label={label} />
          ))}
          {linked.map((word) => (
            <WordLink key={word} word={word} />
          ))}
        </p>
      )}
      <MarkForm finding={finding} />
    </li>
  );
}
