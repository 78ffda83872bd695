import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { leipzigLines, UNKNOWN_STEM } from "../../src/lexicon/leipzig.js";
import type { Form } from "../../src/lexicon/model.js";
import type { Entry } from "../../src/review/entry.js";
import { formatCount } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import { MoveDialog } from "./move-dialog.js";

/** A verb can have hundreds. */
const SHOWN_AT_FIRST = 10;

/** A paraphrase such as "did not want" would repeat what the affixes say, and is passed over. */
function GlossedForm({ form, entry }: { form: Form; entry: Entry }): JSX.Element {
  const fits = form.glosses.find(
    ({ text, status }) =>
      status === "accepted" || !text.includes(" ") || entry.glosses.some((one) => one.text === text),
  );
  const { morphs, glosses } = leipzigLines(form, (fits ?? entry.glosses.at(0))?.text ?? UNKNOWN_STEM, entry.wordClass);
  return (
    <>
      <Vernacular>{form.morphs.length > 1 ? morphs : form.word}</Vernacular>
      <bdi>{glosses}</bdi>
    </>
  );
}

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
            <GlossedForm form={form} entry={entry} />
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
