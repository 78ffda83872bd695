import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXPORT_FORMATS, type ExportFormat } from "../../src/exchange/formats.js";
import { HistoryCard } from "../exchange/history-card.js";
import { ImportCard } from "../exchange/import-card.js";
import { Field, Select, submitting } from "../parts/controls.js";
import { download } from "../parts/download.js";
import { Problem } from "../parts/feedback.js";
import { quoted } from "../parts/format.js";
import { addressOf, request, useAction } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** Each is the least confidence of a machine gloss, but for `accepted`. */
const SELECTIONS = [
  ["", "accepted glosses, and the machine's except its guesses"],
  ["0.7", "accepted glosses, and the machine's from 70% up"],
  ["accepted", "only glosses that were accepted"],
  ["0", "everything, guesses too"],
] as const;

function ExportCard(): JSX.Element {
  const { vectors } = useProject().settings.inputs;
  const formats = (Object.keys(EXPORT_FORMATS) as ExportFormat[]).filter((each) => each !== "vec" || vectors);
  const [format, setFormat] = useState<ExportFormat>("lift");
  const [selection, setSelection] = useState<(typeof SELECTIONS)[number][0]>("");
  const [passage, setPassage] = useState("");
  const [saved, setSaved] = useState<string>();
  const action = useAction(async () => {
    setSaved(undefined);
    const reviewed = selection === "accepted";
    const minConfidence = selection && !reviewed ? Number(selection) : undefined;
    const passages = format === "flextext" ? passage.split(/[,;]/).filter((part) => part.trim()) : [];
    const body = JSON.stringify({ format, reviewed, minConfidence, passage: passages });
    setSaved(await download(await request(addressOf("export"), { method: "POST", body })));
  });
  return (
    <form class="card stack" aria-label="Export" onSubmit={submitting(action.run)}>
      <h2>Export</h2>
      <p class="muted">Machine glosses are marked as unchecked, except in bare word pairs.</p>
      <fieldset class="choices" aria-label="Format">
        {formats.map((each) => (
          <label key={each}>
            <input type="radio" name="format" checked={each === format} onChange={() => setFormat(each)} />
            {EXPORT_FORMATS[each].title}
            <small>.{EXPORT_FORMATS[each].extension}</small>
          </label>
        ))}
      </fieldset>
      {format !== "decisions" && format !== "vec" && (
        <Select label="Include" value={selection} options={SELECTIONS} onChange={setSelection} />
      )}
      {format === "flextext" && (
        <Field
          label="Passage"
          placeholder="the whole text"
          hint="Books or chapters, such as: MRK, MAT 5"
          value={passage}
          onInput={setPassage}
        />
      )}
      <div class="buttons">
        <button type="submit" class="primary" disabled={action.isBusy}>
          Export
        </button>
        {action.isBusy && <span class="spinner" />}
        <span class="muted" role="status">
          {saved && `${quoted(saved)} went to your browser's downloads.`}
        </span>
      </div>
      <Problem message={action.error} />
    </form>
  );
}

export function ExchangePage(): JSX.Element {
  return (
    <div class="page">
      <h1>Import & export</h1>
      <ImportCard />
      <ExportCard />
      <HistoryCard />
    </div>
  );
}
