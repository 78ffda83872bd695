import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hyphenated } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import { formatCount } from "../parts/format.js";
import { glossLine, Vernacular } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import { MoveDialog } from "./move-dialog.js";

/** A verb can have hundreds. */
const SHOWN_AT_FIRST = 10;

export function FormList({ entry }: { entry: Entry }): JSX.Element {
  const { forms } = entry;
  const [showsAll, setShowsAll] = useState(false);
  const [moving, setMoving] = useState<string>();
  useKeys({ m: () => setMoving((forms.find(({ word }) => word !== entry.headword) ?? forms[0]).word) });
  return (
    <section aria-label="Forms">
      <h2>
        Forms <span class="muted">choose one to move it</span>
      </h2>
      <div class="buttons forms">
        {forms.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((form) => (
          <button key={form.word} type="button" aria-label={`Move ${form.word}`} onClick={() => setMoving(form.word)}>
            <Vernacular>{hyphenated(form)}</Vernacular>
            <bdi>{glossLine(form.morphs, form.glosses.at(0)?.text ?? "")}</bdi>
            <span class="muted">{formatCount(form.count)}</span>
          </button>
        ))}
        {!showsAll && forms.length > SHOWN_AT_FIRST && (
          <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
            Show {forms.length - SHOWN_AT_FIRST} more
          </button>
        )}
      </div>
      {moving && <MoveDialog entry={entry} initial={moving} onClose={() => setMoving(undefined)} />}
    </section>
  );
}
