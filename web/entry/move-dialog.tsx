import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../src/review/entry.js";
import type { Listing } from "../../src/server/catalog.js";
import { Dialog, Field, Select, submitting } from "../parts/controls.js";
import { quoted } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { post } from "../shell/api.js";
import { useProject, useQuery } from "../shell/project.js";

const SUGGESTIONS = 6;

/** Moves a form, or all of them, to another headword. */
export function MoveDialog(props: { entry: Entry; initial: string; onClose(): void }): JSX.Element {
  const { entry, initial, onClose } = props;
  const { save } = useProject();
  const all = entry.forms.map(({ word }) => word);
  const [form, setForm] = useState(initial);
  const [typed, setTyped] = useState("");
  const found = useQuery<Listing>("entries", { query: typed.trim() || entry.forms[0].stem }).data?.items ?? [];
  const suggestions = found.filter(({ id }) => id !== entry.id).slice(0, SUGGESTIONS);

  async function move(forms: string[], headword: string, label: string): Promise<void> {
    onClose();
    await save(label, () => post("moves", { forms, headword }));
  }
  const moveTo = (headword: string): Promise<void> =>
    move(form ? [form] : all, headword, `moved ${quoted(form || entry.headword)} to ${quoted(headword)}`);
  const choices = all.map((word) => [word, word] as const);
  return (
    <Dialog title="Move a form" onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => moveTo(typed.trim()))}>
        <Select label="Form" value={form} options={[...choices, ["", "all the forms"]]} onChange={setForm} />
        <Field label="To the headword" value={typed} onInput={setTyped} required>
          <button type="submit" class="primary">
            Move
          </button>
        </Field>
        <div class="buttons forms">
          {suggestions.map(({ id, headword, gloss }) => (
            <button key={id} type="button" onClick={() => moveTo(headword)}>
              <Vernacular>{headword}</Vernacular>
              <bdi class="muted">{gloss}</bdi>
            </button>
          ))}
        </div>
        <footer class="buttons">
          {form && form !== entry.headword && (
            <>
              <button type="button" onClick={() => move([form], form, `gave ${quoted(form)} its own entry`)}>
                Give it its own entry
              </button>
              <button type="button" onClick={() => move(all, form, `made ${quoted(form)} the headword`)}>
                Make it the headword
              </button>
            </>
          )}
          <button type="button" class="quiet" onClick={onClose}>
            Cancel
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
