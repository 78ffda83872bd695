import type { JSX } from "preact";
import type { ProjectSettings } from "../../src/lexicon/settings.js";
import type { BuildRequest, ChosenText } from "../../src/server/build-routes.js";
import type { Status } from "../../src/server/workspace.js";
import { BuildReport } from "../build/build-report.js";
import { FurtherSources } from "../build/further-sources.js";
import { TextFields, tagHint } from "../build/text-fields.js";
import { TierTable } from "../build/tier-table.js";
import { Field, submitting } from "../parts/controls.js";
import { EncodingField } from "../parts/encoding-field.js";
import { Problem } from "../parts/feedback.js";
import { BOXES } from "../parts/options.js";
import { post, useAction } from "../shell/api.js";
import { useTabState } from "../shell/memory.js";
import { linkTo } from "../shell/route.js";

const NO_TEXT: ChosenText = { path: "", language: "" };
const BLANK: BuildRequest = {
  texts: [NO_TEXT],
  tier: [],
  references: [NO_TEXT],
  alphabet: "",
  spelling: "",
  encoding: "",
  glossLanguage: "",
  without: [],
};

/** The tag of the last build's text at `path`. It is shown and not sent, since the file may be in another language now. */
function lastTagOf(settings: ProjectSettings | undefined, { path }: ChosenText): string | undefined {
  if (settings?.inputs.texts.includes(path)) return settings.text.language;
  return settings?.references.find(({ files }) => files.some((file) => file.path === path))?.language;
}

const filled = (chosen: readonly ChosenText[]): ChosenText[] => chosen.filter(({ path }) => path.trim());

function requestOf(settings?: ProjectSettings): BuildRequest {
  if (!settings) return BLANK;
  const { inputs, references, alphabet, spelling = "" } = settings;
  return {
    texts: inputs.texts.map((path) => ({ path, language: "" })),
    tier: inputs.tier ?? [],
    references: inputs.reference.map((path) => ({ path, language: "" })),
    alphabet: alphabet.join(" "),
    spelling,
    encoding: inputs.encoding ?? "",
    // A sister's references bring their own tags.
    glossLanguage: references.length ? "" : settings.glossLanguages[0],
    without: [],
  };
}

/** The form as it was last filled in this tab, though the user has left it or reloaded, until `build` is another. */
function useKeptForm(build: string, initial: BuildRequest): [BuildRequest, (request: BuildRequest) => void] {
  const [kept, setKept] = useTabState("build", { build, request: initial });
  return [kept.build === build ? kept.request : initial, (request) => setKept({ build, request })];
}

export function BuildPage({ status, refresh }: { status: Status; refresh(): Promise<void> }): JSX.Element {
  const { settings, build } = status;
  const [request, setRequest] = useKeptForm(`${status.folder} ${settings?.built}`, requestOf(settings));
  const { texts, tier, references, alphabet, spelling, encoding, glossLanguage, without } = request;
  const setTexts = (texts: ChosenText[]): void => setRequest({ ...request, texts });
  const setReferences = (references: ChosenText[]): void => setRequest({ ...request, references });
  const send = useAction(async (path: "build" | "build-anyway" | "cancel") => {
    location.hash = linkTo("build");
    // A tag beside no file is that of the translations that the texts carry.
    const carried = references.find(({ language }) => language.trim())?.language ?? glossLanguage;
    await post(path, { ...request, texts: filled(texts), references: filled(references), glossLanguage: carried });
    await refresh();
  });
  return (
    <div class="page">
      <h1>{settings ? "Build again" : "Make a dictionary"}</h1>
      <p class="muted">
        {settings
          ? `Last built on ${new Date(settings.built).toLocaleString("en-GB", { dateStyle: "long", timeStyle: "short" })}. A new build reads the texts afresh, keeps all your decisions and learns from them.`
          : "Elaka compares your texts with translations that you can read, and drafts a dictionary for you to check. Your files are only read, and nothing leaves this computer."}
      </p>
      <form class="stack" onSubmit={submitting(() => send.run("build"))}>
        <section class="card stack">
          <h2>The language that you study</h2>
          <p class="muted">
            A Paratext project, other scripture, plain text, or a file or folder from ELAN, FLEx or Toolbox.
          </p>
          {texts.map((text, index) => (
            <TextFields
              key={index}
              name={index ? `Text ${index + 1}` : "Text"}
              value={text}
              lastTag={lastTagOf(settings, text)}
              near={texts[0].path}
              isRequired={!index}
              isTagged={!index}
              onChange={(changed) => setTexts(texts.with(index, changed))}
            >
              {texts.length > 1 && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={`Remove text ${index + 1}`}
                  onClick={() => setTexts(texts.toSpliced(index, 1))}
                >
                  Remove
                </button>
              )}
            </TextFields>
          ))}
          <div>
            <button type="button" onClick={() => setTexts([...texts, NO_TEXT])}>
              Add another text
            </button>
          </div>
          <TierTable
            paths={filled(texts).map(({ path }) => path)}
            encoding={encoding}
            choices={tier}
            onChange={(tier) => setRequest({ ...request, tier })}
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
          <p class="muted">
            The same verses, or as many lines, in your working language. Each goes with the text that it fits. For texts
            that carry their own translations, give only the language tag.
          </p>
          {references.map((reference, index) => (
            <TextFields
              key={index}
              name={index ? `Translation ${index + 1}` : "Translation"}
              value={reference}
              lastTag={lastTagOf(settings, reference)}
              near={texts[0].path}
              onChange={(changed) => setReferences(references.with(index, changed))}
            >
              {references.length > 1 && (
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
