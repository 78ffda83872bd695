/** The questions about one word's cuts, one entry's headword, and whether two entries are one. */
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { citationOf } from "../../src/lexicon/model.js";
import type { Example } from "../../src/lexicon/verse.js";
import type { Page } from "../../src/server/paging.js";
import type { QuestionedEntry } from "../../src/server/question-routes.js";
import { GlossedForms } from "../grammar/glossed-form.js";
import { useSave } from "../grammar/saving.js";
import { Field, singleClicks, submitting } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { counted, quoted } from "../parts/format.js";
import { ClassLabel, Vernacular, VersePair, WordLink } from "../parts/text.js";
import { useKeys } from "../shell/keys.js";
import { useQuery } from "../shell/project.js";
import { useTypeAhead } from "../shell/type-ahead.js";

export interface QuestionProps {
  subject: string;
  /** Called once the answer is saved. */
  onDone(): void;
}

const VERSES = 2;

function Evidence({ of, form }: { of: QuestionedEntry; form?: string }): JSX.Element {
  const { entry, forms, allForms } = of;
  const verses = useQuery<Page<Example>>("concordance", { word: entry.id, form });
  return (
    <section class="card stack" aria-label={citationOf(entry)}>
      <p>
        <WordLink word={entry.id} shown={citationOf(entry)} /> <ClassLabel of={entry} />
        {entry.gloss && quoted(entry.gloss)} <span class="muted">in {counted(allForms, "form")}</span>
      </p>
      <GlossedForms forms={forms} />
      <ol>
        {verses.data?.items.slice(0, VERSES).map((example) => (
          <VersePair key={example.line} example={example} />
        ))}
      </ol>
    </section>
  );
}

interface TypedProps {
  label: string;
  hint: string;
  /** Elaka's own answer. */
  proposed: string;
  onAnswer(answer: string): void;
}

function TypedAnswer({ label, hint, proposed, onAnswer }: TypedProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const answer = typed ?? proposed;
  useKeys({ Enter: () => onAnswer(answer), e: () => form.current?.querySelector("input")?.focus() });
  return (
    <form class="answer" ref={form} onSubmit={submitting(() => onAnswer(answer))}>
      <Field label={label} hint={hint} value={answer} onInput={setTyped}>
        <button type="submit" class="primary">
          {answer === proposed ? "Confirm" : "Save"}
        </button>
      </Field>
    </form>
  );
}

export function CutQuestion({ subject: word, onDone }: QuestionProps): JSX.Element {
  const save = useSave();
  const loaded = useQuery<QuestionedEntry>("questions/form", { word });
  useTypeAhead(loaded.isCurrent);
  const form = loaded.data?.form;
  if (!loaded.data || !form) return <Pending loaded={loaded} />;
  async function answer(cut: string): Promise<void> {
    if (await save(`${quoted(word)} is cut ${quoted(cut)}`, "questions/cut", { word, cut })) onDone();
  }
  return (
    <div class="stack question">
      <h1>
        How is <Vernacular>{word}</Vernacular> cut?
      </h1>
      <GlossedForms forms={[form]} />
      <TypedAnswer
        label="Morphs"
        hint="Put a hyphen at each cut. The next build cuts other words as you do."
        proposed={form.cut}
        onAnswer={answer}
      />
      <Evidence of={loaded.data} form={word} />
    </div>
  );
}

export function HeadwordQuestion({ subject: id, onDone }: QuestionProps): JSX.Element {
  const save = useSave();
  const loaded = useQuery<QuestionedEntry>("questions/entry", { id });
  useTypeAhead(loaded.isCurrent);
  if (!loaded.data) return <Pending loaded={loaded} />;
  const proposed = citationOf(loaded.data.entry);
  async function answer(headword: string): Promise<void> {
    if (await save(`the citation form ${quoted(headword)}`, "questions/headword", { id, headword })) onDone();
  }
  return (
    <div class="stack question">
      <h1>
        What is the citation form of <Vernacular>{proposed}</Vernacular>?
      </h1>
      <TypedAnswer
        label="Citation form"
        hint="The text need not have it. After three of one class, the next build cites the others alike."
        proposed={proposed}
        onAnswer={answer}
      />
      <Evidence of={loaded.data} />
    </div>
  );
}

export function MergeQuestion({ subject, onDone }: QuestionProps): JSX.Element {
  const save = useSave();
  const [one, into] = subject.split(" ");
  const first = useQuery<QuestionedEntry>("questions/entry", { id: one });
  const second = useQuery<QuestionedEntry>("questions/entry", { id: into });
  useTypeAhead(first.isCurrent && second.isCurrent);
  const [entry, target] = [first.data, second.data];
  const isOpen = entry && target && entry.entry.id !== target.entry.id;
  async function answer(isOne: boolean): Promise<void> {
    if (!isOpen) return;
    const names = [entry, target].map((side) => quoted(citationOf(side.entry))).join(" and ");
    const body = { merged: "entries", pairs: [{ one, into }], isOne };
    if (await save(`${names} are ${isOne ? "one word" : "two words"}`, "grammar/merges", body)) onDone();
  }
  useKeys({ y: () => answer(true), n: () => answer(false) });
  if (!entry || !target) return <Pending loaded={entry ? second : first} />;
  if (!isOpen) return <p class="note">These are one entry now, {quoted(citationOf(target.entry))}.</p>;
  return (
    <div class="stack question">
      <h1>
        Are <Vernacular>{citationOf(entry.entry)}</Vernacular> and <Vernacular>{citationOf(target.entry)}</Vernacular>{" "}
        one word?
      </h1>
      <div class="buttons" onClickCapture={singleClicks}>
        <button type="button" onClick={() => answer(true)}>
          Yes, merge them
        </button>
        <button type="button" onClick={() => answer(false)}>
          No, keep them apart
        </button>
        <span class="muted">Merging moves {counted(entry.allForms, "word")}.</span>
      </div>
      <Evidence of={entry} />
      <Evidence of={target} />
    </div>
  );
}
