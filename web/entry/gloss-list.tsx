import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NamedGloss } from "../../src/lexicon/lemmas.js";
import { type Gloss, isKnown, KNOWN_CONFIDENCE } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import { Select, singleClicks } from "../parts/controls.js";
import { counted, languageName } from "../parts/format.js";
import { Confidence } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import { useProject } from "../shell/project.js";
import type { VerseFilter } from "./concordance.js";
import { keyOf, useGlossActions } from "./gloss-actions.js";
import { GlossEditor } from "./gloss-editor.js";

interface Props {
  entry: Entry;
  /** False while a newer state is on its way, when a key would act on what the user no longer means. */
  isCurrent: boolean;
  onSettled?: () => void;
  /** Shows the verses behind a gloss or a sense. */
  onEvidence(filter: VerseFilter): void;
}

/** Later glosses are seldom right, and would push the verses out of sight. */
const SHOWN_AT_FIRST = 5;

export function GlossList({ entry, isCurrent, onSettled, onEvidence }: Props): JSX.Element {
  const { senses, rejected } = entry;
  // A word that has no entry has only guesses, which are in no sense.
  const glosses = senses.length ? senses.flatMap((sense) => sense.glosses) : entry.glosses;
  const { glossLanguages } = useProject().settings;
  const actions = useGlossActions(entry);
  const [cursor, setCursor] = useState<string>();
  const [editing, setEditing] = useState<Gloss | "new">();
  const [showsAll, setShowsAll] = useState(false);
  const [language, setLanguage] = useState(glossLanguages[0]);
  const languages = glossLanguages.map((tag) => [tag, languageName(tag) ?? tag] as const);
  const place = Math.max(0, glosses.map(keyOf).indexOf(cursor ?? ""));
  const selected = glosses.at(place);
  const rankOf = (gloss: Gloss): number => glosses.filter(({ language }) => language === gloss.language).indexOf(gloss);
  const leadOf = (gloss: Gloss): number => senses.findIndex((sense) => sense.glosses[0] === gloss);
  const isAttested = (gloss: Gloss): boolean =>
    senses[leadOf(gloss)]?.count > 0 && gloss.confidence >= KNOWN_CONFIDENCE;
  const shown = glosses.filter(
    (gloss) => showsAll || gloss.status === "accepted" || isAttested(gloss) || rankOf(gloss) < SHOWN_AT_FIRST,
  );

  function select(index: number): void {
    if (!glosses[index]) return;
    setCursor(keyOf(glosses[index]));
    if (!shown.includes(glosses[index])) setShowsAll(true);
  }
  const toggle = (gloss: Gloss): Promise<boolean> =>
    gloss.status === "accepted" ? actions.reopen(gloss) : actions.accept(gloss);
  async function settle(gloss: Gloss): Promise<void> {
    if (gloss.status === "accepted" || (await actions.accept(gloss))) onSettled?.();
  }
  const onSelected = (action: (gloss: Gloss) => void): (() => void) | undefined =>
    selected && isCurrent ? () => actions.isSaving() || action(selected) : undefined;
  useKeys({
    ArrowDown: onSettled && (() => select(place + 1)),
    ArrowUp: onSettled && (() => select(place - 1)),
    j: () => select(place + 1),
    k: () => select(place - 1),
    Enter: onSettled && onSelected(settle),
    a: onSelected(toggle),
    r: onSelected(actions.reject),
    e: onSelected(setEditing),
    n: () => setEditing("new"),
  });

  const close = (): void => setEditing(undefined);
  const badge = ({ language }: NamedGloss): JSX.Element | false =>
    glossLanguages.some((other) => other !== language) && <span class="badge">{language}</span>;
  const row = (gloss: Gloss): JSX.Element => (
    <>
      {senses.length > 1 && <span class="sense-number">{leadOf(gloss) >= 0 && leadOf(gloss) + 1}</span>}
      <bdi class="gloss-text" lang={gloss.language}>
        {gloss.text}
      </bdi>
      {badge(gloss)}
      {senses.length > 1 && senses[leadOf(gloss)]?.count > 0 && (
        <button
          type="button"
          class="quiet"
          title="Show the verses that have this sense"
          onClick={() => onEvidence({ sense: senses[leadOf(gloss)].id })}
        >
          {counted(senses[leadOf(gloss)].count, "time")}
        </button>
      )}
      <span class="evidence">
        {gloss.links > 0 && (
          <button
            type="button"
            class="quiet"
            title="Show the verses behind this gloss"
            onClick={() => onEvidence({ gloss: keyOf(gloss) })}
          >
            {counted(gloss.links, "link")}
          </button>
        )}
        {gloss.status === "accepted" ? <span class="tick">✓ accepted</span> : <Confidence value={gloss.confidence} />}
      </span>
      <span class="buttons">
        <button type="button" class={gloss.status === "accepted" ? "" : "accept"} onClick={() => toggle(gloss)}>
          {gloss.status === "accepted" ? "Reopen" : "Accept"}
        </button>
        <button type="button" class="reject" onClick={() => actions.reject(gloss)}>
          Reject
        </button>
        <button type="button" onClick={() => setEditing(gloss)}>
          Edit
        </button>
      </span>
    </>
  );
  return (
    <section aria-label="Glosses">
      <h2>Senses and glosses</h2>
      {!isKnown(glosses) && (
        <p class="note">Elaka does not know this word{glosses.length ? ". These are only guesses." : "."}</p>
      )}
      <ol class="glosses" onClickCapture={singleClicks}>
        {shown.map((gloss) => (
          <li
            key={keyOf(gloss)}
            class={senses.length && leadOf(gloss) < 0 ? `${gloss.status} synonym` : gloss.status}
            aria-label={gloss.text}
            aria-current={gloss === selected}
          >
            {editing && editing !== "new" && keyOf(editing) === keyOf(gloss) ? (
              <GlossEditor
                label="Gloss"
                initial={gloss.text}
                onSave={(text) => actions.replace(gloss, text)}
                onClose={close}
              />
            ) : (
              row(gloss)
            )}
          </li>
        ))}
      </ol>
      {editing === "new" ? (
        <GlossEditor label="New gloss" initial="" onSave={(text) => actions.accept({ text, language })} onClose={close}>
          {glossLanguages.length > 1 && (
            <Select label="In" value={language} options={languages} onChange={setLanguage} />
          )}
        </GlossEditor>
      ) : (
        <div class="buttons">
          <button type="button" onClick={() => setEditing("new")}>
            Add a gloss
          </button>
          {shown.length < glosses.length && (
            <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
              Show {glosses.length - shown.length} more
            </button>
          )}
        </div>
      )}
      {rejected.length > 0 && (
        <ul class="chips" aria-label="Rejected glosses">
          {rejected.map((gloss) => (
            <li key={keyOf(gloss)}>
              <s dir="auto">{gloss.text}</s> {badge(gloss)}
              <button
                type="button"
                class="quiet"
                aria-label={`Restore ${gloss.text}`}
                onClick={() => actions.reopen(gloss)}
              >
                Restore
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
