import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { citationOf, type Sense } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import type { EntryEdit } from "../../src/server/entry-edits.js";
import { Dialog, Field, submitting } from "../parts/controls.js";
import { languageName, quoted } from "../parts/format.js";
import { useProject } from "../shell/project.js";
import { type Edit, keyOf } from "./entry-actions.js";

interface Props {
  entry: Entry;
  sense: Sense;
  edit: Edit;
  onClose(): void;
}

const nameOf = ({ glosses }: Sense): string => quoted(glosses[0].text);

function Choices({ label, children }: { label: string; children: (JSX.Element | false)[] }): JSX.Element | null {
  if (!children.some(Boolean)) return null;
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="buttons">{children}</div>
    </fieldset>
  );
}

/** A sense's definitions, its place among the others, and its merging and splitting. */
export function SenseDialog({ entry, sense, edit, onClose }: Props): JSX.Element {
  const { glossLanguages } = useProject().settings;
  const stored = (language: string): string => sense.definitions?.find((one) => one.language === language)?.text ?? "";
  const [typed, setTyped] = useState(glossLanguages.map(stored));
  const definitions = glossLanguages
    .map((language, index) => ({ language, text: typed[index].trim() }))
    .filter(({ language, text }) => text !== stored(language));
  const name = `${nameOf(sense)} of ${quoted(citationOf(entry))}`;
  const place = entry.senses.indexOf(sense);
  const others = entry.senses.filter((one) => one !== sense);

  /** A definition that was typed is saved first, whichever button ends the dialog. */
  async function send(...change: [] | [label: string, edit: EntryEdit]): Promise<void> {
    if (definitions.length && !(await edit(`defined ${name}`, { action: "define", sense: sense.id, definitions })))
      return;
    if (!change.length || (await edit(...change))) onClose();
  }
  const button = (text: string, label: string, change: EntryEdit, key = text): JSX.Element => (
    <button key={key} type="button" onClick={() => send(label, change)}>
      {text}
    </button>
  );
  const moving = (text: string, to: number): JSX.Element =>
    button(text, `made ${name} sense ${to + 1}`, {
      action: "order",
      senses: others.toSpliced(to, 0, sense).map(({ id }) => id),
    });
  return (
    <Dialog title={`Sense ${place + 1}: ${nameOf(sense)}`} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => send())}>
        {glossLanguages.map((language, index) => (
          <Field
            key={language}
            label={glossLanguages.length > 1 ? `Definition in ${languageName(language) ?? language}` : "Definition"}
            value={typed[index]}
            onInput={(text) => setTyped(typed.with(index, text))}
          />
        ))}
        <Choices label="Order">
          {place > 1 && moving("Make it the first", 0)}
          {place > 0 && moving("Move up", place - 1)}
          {place < others.length && moving("Move down", place + 1)}
        </Choices>
        <Choices label="Merge it into the sense">
          {others.map((other) =>
            button(
              nameOf(other),
              `merged ${name} into ${nameOf(other)}`,
              { action: "merge senses", sense: sense.id, target: other.id },
              other.id,
            ),
          )}
        </Choices>
        <Choices label="Split off as a sense of its own">
          {sense.glosses
            .slice(1)
            .map(({ text, language }) =>
              button(
                quoted(text),
                `split ${quoted(text)} from ${name}`,
                { action: "split gloss", text, language },
                keyOf({ text, language }),
              ),
            )}
        </Choices>
        <footer class="buttons">
          {others.length > 0 &&
            button("Make it an entry of its own", `made ${name} an entry of its own`, {
              action: "split sense",
              sense: sense.id,
            })}
          <button type="submit" class="primary">
            Save
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
