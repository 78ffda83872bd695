/** An entry's headword and class, and what can be done to it as a whole. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CLASS_NAMES, WORD_CLASSES, type WordClass } from "../../src/lexicon/categories.js";
import { citationOf } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import type { Listing } from "../../src/server/catalog.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import { Dialog, Field, Select, submitting } from "../parts/controls.js";
import { counted, quoted } from "../parts/format.js";
import { Headword } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import { useQuery } from "../shell/project.js";
import type { Edit } from "./entry-actions.js";
import { TargetPicker } from "./target-picker.js";

interface DialogProps {
  entry: Entry;
  edit: Edit;
  onClose(): void;
}

const CLASSES = [
  ["", "not known"] as const,
  ...WORD_CLASSES.map((tag) => [tag, CLASS_NAMES[tag].name.toLowerCase()] as const),
];

function CitationDialog({ entry, edit, onClose }: DialogProps): JSX.Element {
  const before = citationOf(entry);
  const [typed, setTyped] = useState(before);
  const [wordClass, setWordClass] = useState<WordClass | "">(entry.wordClass ?? "");
  const citation = typed.trim();
  const found = useQuery<Listing>("entries", { query: citation }).data;
  const namesake = found?.items.find((row) => row.id !== entry.id && row.headword === citation.toLowerCase());
  async function submit(): Promise<void> {
    const changes = [
      citation !== before && `renamed ${quoted(before)} to ${quoted(citation)}`,
      wordClass !== (entry.wordClass ?? "") &&
        `set the class of ${quoted(citation)} to ${CLASSES.find(([tag]) => tag === wordClass)?.[1]}`,
    ].filter(Boolean);
    if (
      !changes.length ||
      (await edit(changes.join(", and "), { action: "cite", citation, wordClass: wordClass || undefined }))
    )
      onClose();
  }
  return (
    <Dialog title="Edit the entry" onClose={onClose}>
      <form class="stack" onSubmit={submitting(submit)}>
        <Field label="Citation form" hint="All forms and glosses stay in the entry." value={typed} onInput={setTyped} />
        {namesake && citation !== before && (
          <p class="note">
            Another entry is cited so, with the gloss {quoted(namesake.gloss)}. The two will be numbered homographs. To
            make them one, use Merge.
          </p>
        )}
        <Select label="Word class" value={wordClass} options={CLASSES} onChange={setWordClass} />
        <footer class="buttons">
          <button type="submit" class="primary" disabled={!citation}>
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

function MergeDialog({ entry, edit, onClose }: DialogProps): JSX.Element {
  const name = quoted(citationOf(entry));
  return (
    <Dialog title="Merge with another entry" onClose={onClose}>
      <div class="stack">
        <p>The entry that you choose takes the forms, senses and verses of {name}, and keeps its own citation form.</p>
        <TargetPicker
          entry={entry}
          label="Into the entry"
          action="Merge"
          onPick={async (target) => {
            if (await edit(`merged ${name} into ${quoted(citationOf(target))}`, { action: "merge", target: target.id }))
              onClose();
          }}
        />
        <footer class="buttons">
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </footer>
      </div>
    </Dialog>
  );
}

export function EntryHeader({ details: { entry, state }, edit }: { details: EntryDetails; edit: Edit }): JSX.Element {
  const [dialog, setDialog] = useState<"cite" | "merge">();
  useKeys({ c: state === "stands" ? () => setDialog("cite") : undefined });
  const name = quoted(citationOf(entry));
  const shared = { entry, edit, onClose: () => setDialog(undefined) };
  return (
    <>
      <header>
        <h1>
          <Headword of={entry} />
        </h1>
        {entry.isName ? (
          <span class="badge">name</span>
        ) : (
          entry.wordClass && <span class="word-class">{CLASS_NAMES[entry.wordClass].name.toLowerCase()}</span>
        )}
        {entry.imported.length > 0 && <span class="badge">imported</span>}
        <span class="muted">{entry.count ? `${counted(entry.count, "time")} in the text` : "not in the text"}</span>
        {state === "stands" && (
          <span class="buttons">
            <button type="button" class="quiet" onClick={() => setDialog("cite")}>
              Headword and class
            </button>
            <button type="button" class="quiet" onClick={() => setDialog("merge")}>
              Merge
            </button>
            <button type="button" class="quiet reject" onClick={() => edit(`deleted ${name}`, { action: "delete" })}>
              Delete
            </button>
          </span>
        )}
      </header>
      {state === "deleted" && (
        <p class="note buttons spread">
          This entry is deleted. It is in no list or export, and its words have no gloss.
          <button type="button" onClick={() => edit(`restored ${name}`, { action: "restore" })}>
            Restore the entry
          </button>
        </p>
      )}
      {dialog === "cite" && <CitationDialog {...shared} />}
      {dialog === "merge" && <MergeDialog {...shared} />}
    </>
  );
}
