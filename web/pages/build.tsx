import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ProjectSettings } from "../../src/lexicon/settings.js";
import type { BuildRequest, ChosenText } from "../../src/server/build-routes.js";
import type { Status } from "../../src/server/workspace.js";
import { BuildReport } from "../build/build-report.js";
import { FurtherSources } from "../build/further-sources.js";
import { TextFields, tagHint } from "../build/text-fields.js";
import { Field, submitting } from "../parts/controls.js";
import { EncodingField } from "../parts/encoding-field.js";
import { Problem } from "../parts/feedback.js";
import { BOXES } from "../parts/options.js";
import { post, useAction } from "../shell/api.js";
import { linkTo } from "../shell/route.js";

const NO_TEXT: ChosenText = { path: "", language: "" };
const BLANK: BuildRequest = {
  text: NO_TEXT,
  references: [NO_TEXT],
  alphabet: "",
  spelling: "",
  encoding: "",
  glossLanguage: "",
  without: [],
};

/** The tag of the last build's text at `path`. It is shown and not sent, since the file may be in another language now. */
function lastTagOf(settings: ProjectSettings | undefined, { path }: ChosenText): string | undefined {
  if (path === settings?.inputs.text) return settings.text.language;
  return settings?.references[settings.inputs.reference.indexOf(path)]?.language;
}

function requestOf(settings?: ProjectSettings): BuildRequest {
  if (!settings) return BLANK;
  const { inputs, references, alphabet, spelling = "" } = settings;
  return {
    text: { path: inputs.text, language: "" },
    references: inputs.reference.map((path) => ({ path, language: "" })),
    alphabet: alphabet.join(" "),
    spelling,
    encoding: inputs.encoding ?? "",
    // A sister's references bring their own tags.
    glossLanguage: references.length ? "" : settings.glossLanguages[0],
    without: [],
  };
}

export function BuildPage({ status, refresh }: { status: Status; refresh(): Promise<void> }): JSX.Element {
  const { settings, build } = status;
  const [request, setRequest] = useState(() => requestOf(settings));
  const recorded = JSON.stringify(requestOf(settings));
  useEffect(() => setRequest(JSON.parse(recorded)), [recorded, settings?.built]);
  const { text, references, alphabet, spelling, encoding, glossLanguage, without } = request;
  const setReferences = (references: ChosenText[]): void => setRequest({ ...request, references });
  const send = useAction(async (path: "build" | "build-anyway" | "cancel") => {
    location.hash = linkTo("build");
    await post(path, request);
    await refresh();
  });
  return (
    <div class="page">
      <h1>{settings ? "Build again" : "Make a dictionary"}</h1>
      <p class="muted">
        {settings
          ? `Last built on ${new Date(settings.built).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" })}. A new build reads the texts afresh, keeps all your decisions and learns from them.`
          : "Elaka compares a text with a translation that you can read, and drafts a dictionary for you to check. Your files are only read, and nothing leaves this computer."}
      </p>
      <form class="stack" onSubmit={submitting(() => send.run("build"))}>
        <section class="card stack">
          <h2>The language that you study</h2>
          <p class="muted">A Paratext project, or a folder, zip or file of USFM, USX, OSIS or plain text.</p>
          <TextFields
            name="Text"
            value={text}
            lastTag={lastTagOf(settings, text)}
            near=""
            onChange={(text) => setRequest({ ...request, text })}
          />
          <Field
            label="Alphabet"
            value={alphabet}
            placeholder="the usual order"
            hint="The letters in their order, with spaces between them, such as: a b ch d e ɛ … n ng ny o ɔ, or Aa Bb …"
            onInput={(alphabet) => setRequest({ ...request, alphabet })}
          />
          <details open={Boolean(settings?.spelling || settings?.inputs.encoding)}>
            <summary class="muted">Spelling and encoding</summary>
            <Field
              label={BOXES.spelling}
              value={spelling}
              placeholder="learned from the text"
              hint="If words are split wrongly, type a few that show how your language uses apostrophes, digits or stops: ng'ombe ta' ki.a"
              onInput={(spelling) => setRequest({ ...request, spelling })}
            />
            <EncodingField value={encoding} onInput={(encoding) => setRequest({ ...request, encoding })} />
          </details>
        </section>
        <section class="card stack">
          <h2>A translation that you can read</h2>
          <p class="muted">The same books in your working language. The glosses come from it.</p>
          {references.map((reference, index) => (
            <TextFields
              key={index}
              name={index ? `Translation ${index + 1}` : "Translation"}
              value={reference}
              lastTag={lastTagOf(settings, reference)}
              near={text.path}
              onChange={(changed) => setReferences(references.with(index, changed))}
            >
              {(references.length > 1 || settings?.inputs.reference.length === 0) && (
                <button type="button" class="quiet" onClick={() => setReferences(references.toSpliced(index, 1))}>
                  Remove
                </button>
              )}
            </TextFields>
          ))}
          <div>
            <button type="button" onClick={() => setReferences([...references, NO_TEXT])}>
              {references.length ? "Add another translation" : "Add a translation"}
            </button>
          </div>
        </section>
        {settings && (
          <FurtherSources
            inputs={settings.inputs}
            without={without}
            onChange={(without) => setRequest({ ...request, without })}
          >
            {references.length + settings.references.length === 0 && (
              <Field
                label={BOXES["gloss-language"]}
                value={glossLanguage}
                hint={tagHint(glossLanguage)}
                onInput={(glossLanguage) => setRequest({ ...request, glossLanguage })}
              />
            )}
          </FurtherSources>
        )}
        <div class="buttons">
          <button type="submit" class="primary large" disabled={send.isBusy || build?.state === "running"}>
            {settings ? "Build again" : "Build the dictionary"}
          </button>
          <span class="muted path">
            It is kept in <bdi>{status.folder}</bdi>
          </span>
        </div>
        <Problem message={send.error} />
        {build && (
          <BuildReport build={build} onCancel={() => send.run("cancel")} onInsist={() => send.run("build-anyway")} />
        )}
      </form>
    </div>
  );
}
