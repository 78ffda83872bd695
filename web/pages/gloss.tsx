import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GlossedLine } from "../../src/review/interlinear.js";
import type { Drafts } from "../../src/tasks/dictionary/translate.js";
import { directionOf } from "../../src/text/direction.js";
import { Problem, Waiting } from "../parts/feedback.js";
import { WordLink } from "../parts/text.js";
import { GlossedWord } from "../reader/interlinear.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";

/** How long typing must pause. A draft starts a process, and may load a model. */
const PAUSE_MS = { gloss: 100, translate: 500 };

const METHODS: Record<Drafts["method"], string> = {
  "word by word": "Each word is replaced by its best gloss, in the order of the original.",
  neural: "The project's neural model wrote this. It can read well and still be wrong.",
};

/** Kept while the user looks at an entry and comes back. */
let lastText = "";

function useAnswer<Reply>(path: keyof typeof PAUSE_MS, text: string): { data?: Reply; error?: string } {
  const { revision } = useProject();
  const [answer, setAnswer] = useState<{ data?: Reply; error?: string; revision?: string }>({});
  useEffect(() => {
    const canceller = new AbortController();
    const { signal } = canceller;
    const ask = (): Promise<unknown> =>
      post<Reply>(path, { text }, signal).then(
        (data) => signal.aborted || setAnswer({ data, revision }),
        (error: Error) => signal.aborted || setAnswer({ error: error.message }),
      );
    const timer = setTimeout(() => (text.trim() ? ask() : setAnswer({})), PAUSE_MS[path]);
    return () => {
      canceller.abort();
      clearTimeout(timer);
    };
  }, [path, text, revision]);
  return answer;
}

function Draft({ text }: { text: string }): JSX.Element {
  const { data, error } = useAnswer<Drafts>("translate", text);
  const [language] = useProject().settings.glossLanguages;
  const unknown = [...new Set(data?.lines.flatMap((line) => line.unknown))];
  return (
    <section class="card stack" aria-label="Draft translation">
      <h2>Draft translation {data && <span class="badge">{data.method}</span>}</h2>
      {data ? (
        <>
          <p class="muted">{METHODS[data.method]}</p>
          <p class="draft" dir="auto" lang={language}>
            {data.lines.map((line) => line.text).join("\n")}
          </p>
        </>
      ) : (
        !error && <Waiting>Translating…</Waiting>
      )}
      {unknown.length > 0 && (
        <p class="chips note">
          No evidence for:
          {unknown.map((word) => (
            <WordLink key={word} word={word} />
          ))}
        </p>
      )}
      <Problem message={error} />
    </section>
  );
}

export function GlossPage(): JSX.Element {
  const { language } = useProject().settings.text;
  const [text, setText] = useState(lastText);
  lastText = text;
  const { data: lines, error } = useAnswer<GlossedLine[]>("gloss", text);
  return (
    <div class="page wide">
      <h1>Gloss new text</h1>
      <label class="stack">
        <span class="muted">Type or paste text in the language. A gloss with a question mark is a guess.</span>
        <textarea
          class="vernacular"
          rows={4}
          dir="auto"
          lang={language}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <Problem message={error} />
      {lines && (
        <>
          <section class="card stack" aria-label="Glosses">
            {lines.map((line, index) => (
              <div key={index} class="interlinear" dir={directionOf(line.text)}>
                {line.words.map((word) => (
                  <GlossedWord
                    key={word.start}
                    address={word.word}
                    shown={word.morphs.length > 1 ? word.leipzig.morphs : word.text}
                    label={word.leipzig.glosses}
                    gloss={word.gloss}
                    isKnown={word.standing === "known"}
                  />
                ))}
              </div>
            ))}
          </section>
          <Draft text={text} />
        </>
      )}
    </div>
  );
}
