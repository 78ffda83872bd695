import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Paradigm } from "../../src/grammar/sketch.js";
import { cellLabel } from "../../src/lexicon/paradigm.js";
import { wordsOfClass } from "../../src/review/grammar-decisions.js";
import type { CitedClass } from "../../src/server/grammar-view.js";
import { Pending } from "../parts/feedback.js";
import { formatCount, quoted } from "../parts/format.js";
import { Vernacular, WordLink } from "../parts/text.js";
import { useQuery } from "../shell/project.js";
import { RuleDialog } from "./rule-dialog.js";
import { useSave } from "./saving.js";

function ParadigmTable({ paradigm, onCell }: { paradigm: Paradigm; onCell(cell: string): void }): JSX.Element {
  const { headword, gloss, forms, allForms } = paradigm;
  const cells = forms.map(cellLabel);
  return (
    <table class="sketch paradigm">
      <caption>
        <WordLink word={forms[0].word} shown={headword} /> {quoted(gloss)}, in{" "}
        {forms.length < allForms && `${forms.length} of `}its {allForms} forms
      </caption>
      <tbody>
        {forms.map(({ word, morphs, glosses, count }, place) => (
          <tr key={word}>
            <th scope="row" class="label">
              {cells[place]}
            </th>
            <td>
              <Vernacular>{morphs}</Vernacular>
            </td>
            <td class="muted">
              <bdi>{glosses}</bdi>
            </td>
            <td class="number">{formatCount(count)}</td>
            <td class="actions">
              {cells[place] && cells.indexOf(cells[place]) === place && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Cite by ${cells[place]}`}
                  onClick={() => onCell(cells[place])}
                >
                  Cite by this cell…
                </button>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ClassCard({ of }: { of: CitedClass }): JSX.Element {
  const save = useSave();
  const [setting, setSetting] = useState<{ cell?: string }>();
  const { wordClass, paradigm, rule, entries } = of;
  const words = wordsOfClass(wordClass);
  const remove = (): Promise<boolean> =>
    save(
      `no citation rule for ${words}${rule?.isBuiltIn ? ". Build again to get Elaka's own headwords back" : ""}`,
      "grammar/rules",
      { wordClass, examples: [] },
    );
  return (
    <section class="card stack" aria-label={words}>
      <h2 class="class-name">{words}</h2>
      <div class="buttons spread">
        <p>
          {rule
            ? `Your rule cites them ${rule.cell ? `by their ${rule.cell} form` : "by example"}, as in `
            : "They are cited as in "}
          <Vernacular>{entries.map(({ headword }) => headword).join(", ")}</Vernacular>.
        </p>
        <span class="buttons">
          <button type="button" onClick={() => setSetting({ cell: rule?.cell })}>
            {rule ? "Change the rule…" : "Cite by example…"}
          </button>
          {rule && (
            <button type="button" onClick={remove}>
              Remove the rule
            </button>
          )}
        </span>
      </div>
      {paradigm && <ParadigmTable paradigm={paradigm} onCell={(cell) => setSetting({ cell })} />}
      {setting && <RuleDialog of={of} cell={setting.cell} onClose={() => setSetting(undefined)} />}
    </section>
  );
}

/** A model paradigm for each class that inflects, and the rule by which that class is cited. */
export function Paradigms(): JSX.Element {
  const loaded = useQuery<CitedClass[]>("grammar/classes");
  if (!loaded.data) return <Pending loaded={loaded} label="Reading every word…" />;
  if (!loaded.data.length) return <p class="note">No word of the text has several forms.</p>;
  return (
    <>
      {loaded.data.map((one) => (
        <ClassCard key={one.wordClass} of={one} />
      ))}
    </>
  );
}
