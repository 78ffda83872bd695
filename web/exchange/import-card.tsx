/** Choosing files, seeing what their import would do, and confirming it. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Imported } from "../../src/server/import-routes.js";
import type { ImportChoice } from "../../src/server/page-job.worker.js";
import { Field, submitting } from "../parts/controls.js";
import { EncodingField } from "../parts/encoding-field.js";
import { Problem, Waiting } from "../parts/feedback.js";
import { quoted } from "../parts/format.js";
import { BOXES } from "../parts/options.js";
import { addressOf, request, useAction } from "../shell/api.js";
import { useProject } from "../shell/project.js";
import { ImportPreview, summaryOf } from "./import-preview.js";

/** A preview, with all that it was made from, so that confirming it imports just what was shown. */
interface Previewed {
  files: File[];
  choice: ImportChoice;
  outcome: Imported;
}

async function send(files: File[], choice: ImportChoice): Promise<Imported> {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  return (await request(addressOf("import", { ...choice }), { method: "POST", body })).json();
}

/** A browser refuses to read a chosen file once it has changed on disk, so the page keeps its own copy. */
async function copyOf(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

function namesOf(files: File[]): string {
  return files.map(({ name }) => quoted(name)).join(", ");
}

export function ImportCard(): JSX.Element {
  const { save } = useProject();
  const [files, setFiles] = useState<File[]>([]);
  const [previewed, setPreviewed] = useState<Previewed>();
  const [imported, setImported] = useState<Imported>();
  const [encoding, setEncoding] = useState("");
  const [glossLanguage, setGlossLanguage] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  const action = useAction((work: () => Promise<void>) => work());

  async function preview(chosen: File[], choice: ImportChoice = { encoding, glossLanguage }): Promise<void> {
    setFiles(chosen);
    setImported(undefined);
    setPreviewed(undefined);
    setPreviewed({ files: chosen, choice, outcome: await send(chosen, { ...choice, dryRun: true }) });
  }
  function cancel(): void {
    setFiles([]);
    setPreviewed(undefined);
  }
  async function confirm({ files, choice, outcome }: Previewed): Promise<void> {
    const done = await send(files, { ...choice, force: outcome.doubts.length > 0 });
    if (done.step) await save(`imported ${namesOf(files)}`, async () => done);
    cancel();
    setImported(done);
  }
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const chosen = [...(currentTarget.files ?? [])];
    currentTarget.value = "";
    if (chosen.length) action.run(async () => preview(await Promise.all(chosen.map(copyOf))));
  }

  return (
    <section class="card stack" aria-label="Import">
      <h2>Import</h2>
      <p class="muted">
        A list of words or affixes or a review sheet (xlsx, CSV, TSV), LIFT from FLEx, MDF or interlinear records from
        Toolbox, Paratext's Lexicon.xml or WordAnalyses.xml, its TermRenderings.xml together with BiblicalTerms.xml, or
        a file of decisions. You see what will change before anything does.
      </p>
      <div>
        <input ref={chooser} type="file" multiple hidden onChange={onChange} />
        <button type="button" disabled={action.isBusy} onClick={() => chooser.current?.click()}>
          Choose a file to import…
        </button>
      </div>
      <details>
        <summary class="muted">Language and encoding</summary>
        <form class="stack" onSubmit={submitting(() => action.run(() => preview(files)))}>
          <Field
            label={BOXES["gloss-language"]}
            value={glossLanguage}
            placeholder="the project's own"
            hint="To take the glosses that the file has under another tag or marker, such as en or gn"
            onInput={setGlossLanguage}
          />
          <EncodingField value={encoding} onInput={setEncoding} />
          <div>
            <button type="submit" disabled={action.isBusy || !files.length}>
              Read the file again
            </button>
          </div>
        </form>
      </details>
      {previewed && (
        <ImportPreview
          names={namesOf(previewed.files)}
          outcome={previewed.outcome}
          isBusy={action.isBusy}
          onReplace={(replace) => action.run(() => preview(previewed.files, { ...previewed.choice, replace }))}
          onConfirm={() => action.run(() => confirm(previewed))}
          onCancel={cancel}
        />
      )}
      {action.isBusy && <Waiting>{previewed ? "Importing…" : "Reading…"}</Waiting>}
      {imported && (
        <p class="note" role="status">
          Imported {summaryOf(imported)}
        </p>
      )}
      <Problem message={action.error} />
    </section>
  );
}
