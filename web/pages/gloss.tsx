import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { PastedText, ShownPassage } from "../../src/server/passages.js";
import type { KeptTexts } from "../../src/server/text-routes.js";
import { Field, Select, submitting } from "../parts/controls.js";
import { Pending, Problem } from "../parts/feedback.js";
import { quoted } from "../parts/format.js";
import { GlossedPassages } from "../reader/glossed-passages.js";
import { keptInStep, withLine } from "../reader/pasted-lines.js";
import { useLasting, usePosted } from "../reader/posted.js";
import { SaveAs } from "../reader/save-as.js";
import { post } from "../shell/api.js";
import { useMemory } from "../shell/memory.js";
import { useProject, useQuery } from "../shell/project.js";
import { linkTo, useRoute } from "../shell/route.js";

/** How long typing must pause before the text is glossed again. */
const PAUSE_MS = 100;
const TITLE_WORDS = 4;
/** What the address has for the text that is not kept yet. */
const NEW = "new";

const open = (place: string): void => location.assign(linkTo("gloss", place));

function TextView({ kept }: { kept?: PastedText }): JSX.Element {
  const { settings, save } = useProject();
  const memory = useMemory<PastedText>(`text ${kept?.id ?? NEW}`);
  const blank = useMemo(() => ({ id: crypto.randomUUID(), title: "", content: "", translation: "" }), []);
  const [draft, setDraft] = useState(memory.get);
  const text = draft ?? kept ?? blank;
  const { content, translation } = text;
  const isChanged = (["title", "content", "translation"] as const).some((field) => text[field] !== kept?.[field]);
  const title = text.title.trim() || content.trim().split(/\s+/).slice(0, TITLE_WORDS).join(" ").slice(0, 60);
  const { answer, error } = usePosted<PastedText, ShownPassage[]>("gloss", { ...text, title: "" }, PAUSE_MS);

  function change(fields?: Partial<PastedText>): void {
    const changed = fields && { ...text, ...fields };
    memory.set(changed);
    setDraft(changed);
  }
  async function keep(): Promise<void> {
    if (!isChanged || !content.trim()) return;
    const sent = { ...text, title };
    change(sent);
    if (!(await save(`kept ${quoted(title)}`, () => post("kept-texts", sent))) || kept) return;
    memory.set(undefined);
    open(text.id);
  }
  // Once the project has what was typed, the page follows the project, and so shows an undo.
  useLayoutEffect(() => {
    if (kept && draft && !isChanged) change(undefined);
  });
  async function remove({ id }: PastedText): Promise<void> {
    if (!(await save(`deleted ${quoted(title)}`, () => post("kept-texts/delete", { id })))) return;
    memory.set(undefined);
    open(NEW);
  }

  const [glossLanguage] = settings.glossLanguages;
  const translations = translation.split("\n");
  return (
    <>
      <div class="pasted">
        <label class="stack">
          <span class="muted">Text, a sentence on each line</span>
          <textarea
            class="vernacular"
            rows={5}
            dir="auto"
            lang={settings.text.language}
            spellcheck={false}
            value={content}
            onInput={({ currentTarget: { value } }) =>
              change({ content: value, translation: keptInStep(translation, content, value) })
            }
          />
        </label>
        <label class="stack">
          <span class="muted">Free translation, line for line (optional)</span>
          <textarea
            rows={5}
            dir="auto"
            lang={glossLanguage}
            value={translation}
            onInput={({ currentTarget }) => change({ translation: currentTarget.value })}
          />
        </label>
      </div>
      <form onSubmit={submitting(keep)}>
        <Field label="Title" value={text.title} placeholder={title} onInput={(typed) => change({ title: typed })}>
          <button type="submit" class="primary" disabled={!isChanged || !content.trim()}>
            {kept ? "Save the changes" : "Keep in the project"}
          </button>
          {kept && isChanged && (
            <button type="button" onClick={() => change(undefined)}>
              Discard the changes
            </button>
          )}
          {kept && (
            <button type="button" class="quiet" onClick={() => remove(kept)}>
              Delete
            </button>
          )}
        </Field>
      </form>
      <Problem message={error} />
      {!!answer?.data.length && (
        <section class="stack" aria-label="Glosses" aria-busy={answer.body.content !== content}>
          <p class="muted">Choose a word to correct it. A gloss with a question mark is a guess.</p>
          <SaveAs source={text} title={title} />
          <GlossedPassages
            source={answer.body}
            passages={answer.data}
            under={({ label }) => (
              <input
                type="text"
                class="free-translation"
                dir="auto"
                lang={glossLanguage}
                aria-label={`Free translation of line ${label}`}
                placeholder="Free translation"
                value={translations[Number(label) - 1] ?? ""}
                onInput={({ currentTarget }) =>
                  change({ translation: withLine(translation, Number(label) - 1, currentTarget.value) })
                }
                onChange={() => kept && keep()}
              />
            )}
          />
        </section>
      )}
    </>
  );
}

/** The address holds the id of a kept text. */
export function GlossPage(): JSX.Element {
  const route = useRoute();
  const memory = useMemory<string>("glossing");
  const id = useMemo(() => route[1] || memory.get() || NEW, [memory, route]);
  useLayoutEffect(() => memory.set(id), [memory, id]);
  const loaded = useLasting(useQuery<KeptTexts>("kept-texts", { id }));
  if (!loaded.data) return <Pending loaded={loaded} />;
  const { listed, opened } = loaded.data;
  const isLoading = id !== NEW && opened?.id !== id && (!loaded.isCurrent || !!loaded.error);
  const kept = opened?.id === id ? opened : undefined;
  return (
    <div class="page wide">
      <header class="buttons">
        <h1>Gloss a text</h1>
        {listed.length > 0 && (
          <Select
            label="Open"
            value={kept || isLoading ? id : NEW}
            options={[[NEW, "A new text"], ...listed.map((one) => [one.id, one.title] as const)]}
            onChange={open}
          />
        )}
      </header>
      {isLoading ? <Pending loaded={loaded} /> : <TextView key={kept?.id} kept={kept} />}
    </div>
  );
}
