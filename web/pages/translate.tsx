import type { JSX } from "preact";
import type { DraftSources } from "../../src/server/draft-jobs.js";
import type { ProjectSide } from "../../src/tasks/dictionary/chosen-text.js";
import { directionOf } from "../../src/text/direction.js";
import { Segments, Select } from "../parts/controls.js";
import { Problem, Waiting } from "../parts/feedback.js";
import { languageName } from "../parts/format.js";
import { addressOf, useReply } from "../shell/api.js";
import { useTabState } from "../shell/memory.js";
import { useProject } from "../shell/project.js";
import type { Writing } from "../translate/draft-row.js";
import { DraftView } from "../translate/draft-view.js";
import type { Picks } from "../translate/picks.js";
import { type DraftState, useDraft } from "../translate/use-draft.js";

/** What the user has set up for one direction. No `book` stands for the pasted text. */
interface Work {
  book: string;
  text: string;
  picks: Picks;
}

const NO_WORK: Work = { book: "", text: "", picks: {} };
const OTHER_SIDE = { text: "reference", reference: "text" } as const;

function Working({ progress }: Pick<DraftState, "progress">): JSX.Element {
  if (!progress) return <Waiting>Translating…</Waiting>;
  return (
    <section class="card stack" aria-label="Progress">
      <h2>{progress.step}…</h2>
      {progress.step !== "Translating" && (
        <p class="muted">Each direction is learned once, and kept until the next build.</p>
      )}
      <progress value={progress.fraction} aria-label={progress.step} />
    </section>
  );
}

export function TranslatePage(): JSX.Element {
  const { settings } = useProject();
  const { data: sources } = useReply<DraftSources>(addressOf("translate/sources"), settings.built);
  const [from, setFrom] = useTabState<ProjectSide>("translate from", "text");
  const [works, setWorks] = useTabState("translate", { text: NO_WORK, reference: NO_WORK });
  const { book, text, picks } = works[from];
  const change = (changes: Partial<Work>): void => setWorks({ ...works, [from]: { ...works[from], ...changes } });
  const request = book ? { from, book } : text.trim() ? { from, text } : undefined;
  const { draft, isCurrent, error, progress } = useDraft(request);

  const [working = "und"] = settings.glossLanguages;
  const tags = { text: settings.text.language, reference: working };
  const reference = settings.references.find(({ language }) => language === working);
  const names = {
    text: languageName(tags.text) ?? settings.text.name,
    reference: languageName(working) ?? reference?.name ?? "the working language",
  };
  const writingOf = (side: ProjectSide, sample: string): Writing => ({
    lang: tags[side],
    dir: sources?.directions[side] ?? directionOf(sample),
  });
  const into = OTHER_SIDE[from];
  const books = [...new Set([...(sources?.books[from] ?? []), book].filter(Boolean))];
  // While a change is being drafted, only the lines that it has left alone stay in sight.
  const typed = new Set(text.split("\n").map((line) => line.trim()));
  const lines = draft?.lines.filter(({ source }) => source && (isCurrent || book || typed.has(source))) ?? [];
  return (
    <div class="page wide">
      <h1>Translate</h1>
      <div class="buttons translate-choices">
        <Segments
          label="Direction"
          value={from}
          options={(["text", "reference"] as const).map((side) => [
            side,
            `${names[side]} to ${names[OTHER_SIDE[side]]}`,
          ])}
          onChange={setFrom}
        />
        <Select
          label="Source"
          value={book}
          options={[["", "Pasted text"], ...books.map((one) => [one, one] as const)]}
          onChange={(chosen) => change({ book: chosen })}
        />
      </div>
      {!book && (
        <label class="stack">
          <span class="muted">Type or paste text in {names[from]}: a sentence or a verse on each line, or USFM.</span>
          <textarea
            class="vernacular"
            rows={5}
            {...writingOf(from, text)}
            spellcheck={false}
            value={text}
            onInput={({ currentTarget }) => change({ text: currentTarget.value })}
          />
        </label>
      )}
      <Problem message={error} />
      {request && !isCurrent && (progress || !lines.length) && <Working progress={progress} />}
      {request && draft && lines.length > 0 && (
        <DraftView
          key={`${from} ${book}`}
          {...{ draft, lines, isCurrent, picks }}
          name={`${book || "draft"}-${tags[into]}`}
          from={writingOf(from, lines.map(({ source }) => source).join(" "))}
          into={writingOf(into, lines.map((line) => line.text).join(" "))}
          onPick={(key, wording) => {
            const { [key]: _, ...others } = picks;
            change({ picks: wording === undefined ? others : { ...others, [key]: wording } });
          }}
        />
      )}
    </div>
  );
}
