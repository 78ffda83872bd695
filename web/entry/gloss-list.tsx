import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { NamedGloss } from "../../src/lexicon/lemmas.js";
import { formIn, type Gloss, isKnown, KNOWN_CONFIDENCE, type Sense } from "../../src/lexicon/model.js";
import { tidy } from "../../src/review/decision-kind.js";
import type { EntryDetails, FormVerdicts } from "../../src/server/entry-details.js";
import { Select, singleClicks } from "../parts/controls.js";
import { languageName, quoted } from "../parts/format.js";
import { useKeys } from "../shell/keys.js";
import { useProject } from "../shell/project.js";
import { followingAddress } from "../shell/type-ahead.js";
import type { VerseFilter } from "./concordance.js";
import { type Edit, type GlossActions, keyOf } from "./entry-actions.js";
import { GlossEditor } from "./gloss-editor.js";
import { GlossRow, LanguageBadge, SenseNotes } from "./gloss-row.js";
import { SenseDialog } from "./sense-dialog.js";

interface Props {
  details: EntryDetails;
  /** Lists the glosses of this form in place of the entry's senses. */
  form?: FormVerdicts;
  actions: GlossActions;
  edit: Edit;
  onSettled?: () => void;
  onTyping(isTyping: boolean): void;
  /** Shows the verses behind a gloss or a sense. */
  onEvidence(filter: VerseFilter): void;
}

/** Later glosses are seldom right, and would push the verses out of sight. */
const SHOWN_AT_FIRST = 5;

export function GlossList({ details, form, actions, edit, onSettled, onTyping, onEvidence }: Props): JSX.Element {
  const { entry } = details;
  const senses = form ? [] : entry.senses;
  const { rejected } = form ?? entry;
  // A word that has no entry has only guesses, which are in no sense.
  const glosses = senses.length
    ? senses.flatMap((sense) => sense.glosses)
    : ((form && formIn(entry, form.word)) ?? entry).glosses;
  const { glossLanguages } = useProject().settings;
  /** The key of the selected gloss. Default: the first. If that gloss is gone, none is selected. */
  const [cursor, setCursor] = useState<string>();
  const [editing, setEditing] = useState<Gloss | "new">();
  const [openSense, setOpenSense] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const [language, setLanguage] = useState(glossLanguages[0]);
  useLayoutEffect(() => {
    onTyping(editing !== undefined);
    return () => onTyping(false);
  }, [editing, onTyping]);

  const languages = glossLanguages.map((tag) => [tag, languageName(tag) ?? tag] as const);
  const selected = glosses.find((gloss) => keyOf(gloss) === (cursor ?? keyOf(gloss)));
  const place = selected ? glosses.indexOf(selected) : glosses.length;
  const senseOf = (gloss?: Gloss): Sense | undefined => senses.find((sense) => gloss && sense.glosses.includes(gloss));
  const rankOf = (gloss: Gloss): number => glosses.filter(({ language }) => language === gloss.language).indexOf(gloss);
  function isProminent(gloss: Gloss): boolean {
    const sense = senseOf(gloss);
    if (sense?.glosses[0] !== gloss) return false;
    return (
      !!sense.definitions || !!sense.hasChosenExamples || (sense.count > 0 && gloss.confidence >= KNOWN_CONFIDENCE)
    );
  }
  const shown = glosses.filter(
    (gloss) =>
      showsAll ||
      gloss === selected ||
      gloss.status === "accepted" ||
      gloss.isTyped ||
      isProminent(gloss) ||
      rankOf(gloss) < SHOWN_AT_FIRST,
  );
  /** A form also shows what was accepted for its entry. */
  const isAccepted = (gloss: Gloss): boolean =>
    gloss.status === "accepted" && (!form || form.accepted.some((one) => keyOf(one) === keyOf(gloss)));

  function select(index: number): void {
    const gloss = glosses[Math.max(0, Math.min(index, glosses.length - 1))];
    if (gloss) setCursor(keyOf(gloss));
    if (gloss && !shown.includes(gloss)) setShowsAll(true);
  }
  /** Once `saving` succeeds, `next` is selected, wherever the change has put it. */
  async function selecting(saving: Promise<boolean>, next?: NamedGloss): Promise<boolean> {
    const isSaved = await saving;
    if (isSaved) setCursor(next ? keyOf({ ...next, text: tidy(next.text) }) : "");
    return isSaved;
  }
  const toggle = (gloss: Gloss): Promise<boolean> =>
    selecting(isAccepted(gloss) ? actions.reopen(gloss) : actions.accept(gloss), gloss);
  const reject = (gloss: Gloss): Promise<boolean> =>
    selecting(actions.reject(gloss), glosses.at(glosses.indexOf(gloss) + 1));
  async function settle(gloss: Gloss): Promise<void> {
    if (isAccepted(gloss) || (await actions.accept(gloss))) followingAddress(() => onSettled?.());
  }
  const onSelected = (action: (gloss: Gloss) => void) => (): void => selected && action(selected);
  useKeys({
    ArrowDown: onSettled && (() => select(place + 1)),
    ArrowUp: onSettled && (() => select(place - 1)),
    j: () => select(place + 1),
    k: () => select(place - 1),
    Enter: onSettled && onSelected(settle),
    a: onSelected(toggle),
    r: onSelected(reject),
    e: onSelected(setEditing),
    s: () => setOpenSense(senseOf(selected)?.id),
    n: () => setEditing("new"),
  });

  const close = (): void => setEditing(undefined);
  const edited = editing === "new" ? undefined : editing;
  const editor = (gloss: Gloss): JSX.Element => (
    <GlossEditor
      label="Gloss"
      initial={gloss.text}
      onSave={(text) => selecting(actions.replace(gloss, text), { ...gloss, text })}
      onClose={close}
    />
  );
  // Another tab may reject the gloss that is being edited.
  const rows = edited && !shown.some((gloss) => keyOf(gloss) === keyOf(edited)) ? [...shown, edited] : shown;
  const opened = senses.find(({ id }) => id === openSense);
  return (
    <section aria-label="Glosses">
      <h2>{form ? `Glosses of ${quoted(form.word)}` : "Senses and glosses"}</h2>
      {!isKnown(glosses) && (
        <p class="note">Elaka does not know this word{glosses.length ? ". These are only guesses." : "."}</p>
      )}
      <ol class="glosses" onClickCapture={singleClicks}>
        {rows.map((gloss, index) => {
          const sense = senseOf(gloss);
          const led = sense?.glosses[0] === gloss ? sense : undefined;
          return (
            <li
              key={keyOf(gloss)}
              class={sense && !led ? `${gloss.status} synonym` : gloss.status}
              aria-label={gloss.text}
              aria-current={gloss === selected}
            >
              {edited && keyOf(edited) === keyOf(gloss) ? (
                editor(gloss)
              ) : (
                <GlossRow
                  {...{ gloss, senses, led, onEvidence }}
                  isAccepted={isAccepted(gloss)}
                  onToggle={() => toggle(gloss)}
                  onReject={() => reject(gloss)}
                  onEdit={() => setEditing(gloss)}
                  onSense={() => setOpenSense(sense?.id)}
                />
              )}
              {sense && senseOf(rows[index + 1]) !== sense && <SenseNotes sense={sense} examples={details.examples} />}
            </li>
          );
        })}
      </ol>
      {editing === "new" ? (
        <GlossEditor
          label="New gloss"
          initial=""
          onSave={(text) => selecting(actions.accept({ text, language }), { text, language })}
          onClose={close}
        >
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
              <s dir="auto">{gloss.text}</s> <LanguageBadge of={gloss} />
              <button
                type="button"
                class="quiet"
                aria-label={`Restore ${gloss.text}`}
                onClick={() => selecting(actions.reopen(gloss), gloss)}
              >
                Restore
              </button>
            </li>
          ))}
        </ul>
      )}
      {opened && <SenseDialog entry={entry} sense={opened} edit={edit} onClose={() => setOpenSense(undefined)} />}
    </section>
  );
}
