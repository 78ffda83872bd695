import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Entry } from "../../src/review/entry.js";
import type { Listing } from "../../src/server/catalog.js";
import type { ListedEntry } from "../../src/server/rows.js";
import { Field, submitting } from "../parts/controls.js";
import { Problem } from "../parts/feedback.js";
import { quoted } from "../parts/format.js";
import { ClassLabel, Headword } from "../parts/text.js";
import { addressOf, get, useAction } from "../shell/api.js";
import { useQuery } from "../shell/project.js";

const SUGGESTIONS = 6;

interface Props {
  /** The entry that is left, and so is no choice. */
  entry: Entry;
  label: string;
  action: string;
  onPick(target: ListedEntry): Promise<void>;
  /** Called with what was typed, once the user has confirmed that it is to head a new entry. */
  onNew?: (citation: string) => void;
}

/** Finds another entry. What is typed is taken only if exactly one entry is spelled so: it may be a slip. */
export function TargetPicker({ entry, label, action, onPick, onNew }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [unknown, setUnknown] = useState<string>();
  const query = typed.trim();
  const found = useQuery<Listing>("entries", {
    query: query || (entry.homograph ? entry.headword : entry.forms[0].stem),
  });
  const suggestions = found.data?.items.filter(({ id }) => id !== entry.id).slice(0, SUGGESTIONS) ?? [];
  const pick = useAction(async () => {
    if (!query) throw new Error("Type a headword, or choose one of the entries below.");
    const { items, spelled } = await get<Listing>(addressOf("entries", { query }));
    const targets = items.filter(({ id }) => id !== entry.id && spelled.includes(id));
    if (targets.length === 1) return onPick(targets[0]);
    if (targets.length) throw new Error(`Several entries are spelled ${quoted(query)}. Choose one below.`);
    if (!onNew) throw new Error(`No other entry is spelled ${quoted(query)}.`);
    setUnknown(query);
  });
  return (
    <form class="stack" onSubmit={submitting(() => pick.isBusy || pick.run())}>
      <Field label={label} value={typed} onInput={setTyped} autofocus>
        <button type="submit" class="primary">
          {action}
        </button>
      </Field>
      <Problem message={pick.error} />
      {unknown === query && (
        <p class="note buttons spread" role="alert">
          No other entry is spelled {quoted(query)}. Is it a new headword?
          <button type="button" onClick={() => onNew?.(query)}>
            Yes, make a new entry
          </button>
        </p>
      )}
      <div class="buttons forms">
        {suggestions.map((row) => (
          <button key={row.id} type="button" onClick={() => onPick(row)}>
            <span class="vernacular">
              <Headword of={row} />
            </span>
            <ClassLabel of={row} />
            <bdi class="muted">{row.gloss}</bdi>
          </button>
        ))}
      </div>
    </form>
  );
}
