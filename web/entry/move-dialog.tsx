import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { citationOf } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import { addressOf } from "../../src/server/address.js";
import type { EntryEdit } from "../../src/server/entry-edits.js";
import { Dialog } from "../parts/controls.js";
import { counted, formatCount, quoted } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { linkTo } from "../shell/route.js";
import type { Edit } from "./entry-actions.js";
import { TargetPicker } from "./target-picker.js";

interface Props {
  entry: Entry;
  initial: string;
  edit: Edit;
  onClose(): void;
}

/** Moves some forms to another entry or to a new one, which splits this entry. */
export function MoveDialog({ entry, initial, edit, onClose }: Props): JSX.Element {
  const [ticked, setTicked] = useState([initial]);
  const forms = entry.forms.map(({ word }) => word).filter((word) => ticked.includes(word));
  const [first] = forms;
  const isOne = forms.length === 1;
  const named = isOne ? quoted(first) : counted(forms.length, "form");
  async function send(label: string, change: EntryEdit): Promise<void> {
    if (await edit(label, change)) onClose();
  }
  const split = (citation: string): Promise<void> =>
    send(`moved ${named} to the new entry ${quoted(citation)}`, { action: "split forms", forms, citation });
  const toggle = (word: string): void =>
    setTicked(ticked.includes(word) ? ticked.filter((one) => one !== word) : [...ticked, word]);
  return (
    <Dialog title="Move forms" onClose={onClose}>
      <div class="stack">
        <fieldset class="form-choices" aria-label="Forms to move">
          {entry.forms
            .toSorted((a, b) => Number(b.word === initial) - Number(a.word === initial))
            .map(({ word, count }) => (
              <label key={word}>
                <input type="checkbox" checked={ticked.includes(word)} onChange={() => toggle(word)} />{" "}
                <Vernacular>{word}</Vernacular> <span class="muted">{formatCount(count)}</span>
              </label>
            ))}
        </fieldset>
        {first ? (
          <TargetPicker
            entry={entry}
            label="To the headword"
            action="Move"
            onPick={(target) =>
              send(`moved ${named} to ${quoted(citationOf(target))}`, {
                action: "move forms",
                forms,
                target: target.id,
              })
            }
            onNew={split}
          />
        ) : (
          <p class="note">Tick the forms that do not belong in this entry.</p>
        )}
        <footer class="buttons">
          {isOne && entry.forms.length > 1 && (
            <a class="button" href={linkTo("dictionary", addressOf(entry), first)} onClick={onClose}>
              Gloss only this form
            </a>
          )}
          {first && forms.length < entry.forms.length && (
            <button type="button" onClick={() => split(first)}>
              {isOne ? "Give it its own entry" : "Give them their own entry"}
            </button>
          )}
          {isOne && first !== entry.headword && (
            <button
              type="button"
              onClick={() =>
                send(`made ${named} the headword`, { action: "cite", citation: first, wordClass: entry.wordClass })
              }
            >
              Make it the headword
            </button>
          )}
          <button type="button" class="quiet" onClick={onClose}>
            Cancel
          </button>
        </footer>
      </div>
    </Dialog>
  );
}
