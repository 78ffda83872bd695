import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { groupedBy } from "../../src/core/counting.js";
import { leipzigLines, UNKNOWN_STEM } from "../../src/lexicon/leipzig.js";
import type { Form } from "../../src/lexicon/model.js";
import { cellLabel, inParadigmOrder } from "../../src/lexicon/paradigm.js";
import type { Entry } from "../../src/review/entry.js";
import { formatCount } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import type { Edit } from "./entry-actions.js";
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

interface Props {
  entry: Entry;
  /** The form that the user came by, which is shown however rare it is. */
  pressed?: string;
  edit: Edit;
}

/** The paradigm: the commonest forms, in a row for each cell. */
export function FormList({ entry, pressed, edit }: Props): JSX.Element {
  const { forms } = entry;
  const [showsAll, setShowsAll] = useState(false);
  const [moving, setMoving] = useState<string>();
  useKeys({ m: () => setMoving(pressed ?? (forms.find(({ word }) => word !== entry.headword) ?? forms[0]).word) });
  const shown = forms.filter(({ word }, place) => showsAll || place < SHOWN_AT_FIRST || word === pressed);
  const cells = [...groupedBy(shown.toSorted(inParadigmOrder), cellLabel)];
  const hasLabels = cells.some(([label]) => label);
  return (
    <section aria-label="Forms">
      <h2>
        {hasLabels ? "Paradigm" : "Forms"} <span class="muted">choose a form to move it, or to gloss it alone</span>
      </h2>
      <dl class="paradigm-cells">
        {cells.map(([label, own]) => (
          <div key={label}>
            {hasLabels && <dt>{label || "unmarked"}</dt>}
            <dd class="buttons forms">
              {own.map((form) => (
                <button
                  key={form.word}
                  type="button"
                  aria-label={`Move ${form.word}`}
                  aria-current={form.word === pressed}
                  onClick={() => setMoving(form.word)}
                >
                  <GlossedForm form={form} entry={entry} />
                  <span class="muted">{formatCount(form.count)}</span>
                </button>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {shown.length < forms.length && (
        <div>
          <button type="button" class="quiet" onClick={() => setShowsAll(true)}>
            Show {forms.length - shown.length} more
          </button>
        </div>
      )}
      {moving && <MoveDialog entry={entry} initial={moving} edit={edit} onClose={() => setMoving(undefined)} />}
    </section>
  );
}
