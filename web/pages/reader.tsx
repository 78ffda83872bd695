import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ProjectSettings } from "../../src/lexicon/settings.js";
import type { Chapter } from "../../src/lexicon/verse.js";
import type { PassageSource } from "../../src/server/passages.js";
import type { GlossedChapter } from "../../src/server/reading.js";
import { Select } from "../parts/controls.js";
import { Pending, Problem } from "../parts/feedback.js";
import { quoted } from "../parts/format.js";
import { GlossedPassages } from "../reader/glossed-passages.js";
import { useLasting } from "../reader/posted.js";
import { SaveAs } from "../reader/save-as.js";
import { useKeys } from "../shell/keys.js";
import { useMemory } from "../shell/memory.js";
import { useProject, useQuery } from "../shell/project.js";
import { linkTo, useRoute } from "../shell/route.js";

/** A story of up to so many passages is downloaded whole. A longer text would hold up the page, and goes by the chapter. */
const MOST_DOWNLOADED = 1000;

interface ChoiceProps {
  chapters: Chapter[];
  shown: Chapter;
  open(place: string): void;
}

function ChapterChoice({ chapters, shown, open }: ChoiceProps): JSX.Element {
  const place = chapters.findIndex(({ first }) => first === shown.first);
  const [previous, next] = [chapters[place - 1], chapters[place + 1]].map(
    (other) => other && (() => open(other.label)),
  );
  useKeys({ ArrowLeft: previous, ArrowRight: next });
  const { book } = shown;
  const books = [...new Set(chapters.map((chapter) => chapter.book))];
  const hasVerses = useProject().settings.texts.every((text) => text.hasVerses);
  const inBook = chapters.filter((chapter) => chapter.book === book);
  return (
    <>
      {books.length > 1 && (
        <Select
          label={hasVerses ? "Book" : "Text"}
          value={book}
          options={books.map((name) => [name, name])}
          onChange={(name) => open(chapters.find((chapter) => chapter.book === name)?.label ?? "")}
        />
      )}
      <Select
        label="Chapter"
        value={shown.label}
        options={inBook.map(({ label }) => [label, books.length > 1 ? label.slice(book.length) : label])}
        onChange={open}
      />
      <button type="button" aria-label="Previous chapter" disabled={!previous} onClick={previous}>
        ←
      </button>
      <button type="button" aria-label="Next chapter" disabled={!next} onClick={next}>
        →
      </button>
    </>
  );
}

/** A second reference of one name is told apart by its number. */
function referenceNames({ references }: ProjectSettings): string[] {
  const names = references.map(({ name }) => name);
  return names.map((name, index) => (names.indexOf(name) < index ? `${name} (${index + 1})` : name));
}

function downloadOf(
  { texts }: ProjectSettings,
  { chapter, source }: GlossedChapter,
): { source: PassageSource; title: string } {
  const text = texts.findLast(({ first }) => first <= chapter.first);
  if (!text || text.hasVerses || text.count > MOST_DOWNLOADED) return { source, title: chapter.label };
  return { source: { ...source, first: text.first, count: text.count }, title: text.name };
}

/** The address holds the label of a passage or a chapter, and then the name of the translation beside it. */
export function ReaderPage(): JSX.Element {
  const route = useRoute();
  const { settings } = useProject();
  const memory = useMemory<string[]>("reading");
  const [place, chosen] = useMemo(() => {
    const [lastPlace = "", lastChosen = ""] = memory.get() ?? [];
    return [route[1] || lastPlace, route[2] ?? lastChosen];
  }, [memory, route]);
  const names = referenceNames(settings);
  const beside = Math.max(0, names.indexOf(chosen));
  const chapters = useQuery<Chapter[]>("chapters").data;
  const loaded = useLasting(useQuery<GlossedChapter>("chapter", { place, beside }));
  const reading = loaded.data;

  const linkOf = (label: string, name = names[beside]): string =>
    linkTo("read", label, ...(names.length > 1 ? [name] : []));
  const marked = useRef(place);
  /** Notes the place without a step in the history, so that Back from a word's entry returns to it. */
  function mark(label: string): void {
    marked.current = label;
    memory.set([label, names[beside] ?? ""]);
    history.replaceState(null, "", linkOf(label));
  }
  const shownFor = useRef<string[]>();
  useLayoutEffect(() => {
    if (!reading || !loaded.isCurrent || loaded.error || shownFor.current === route) return;
    shownFor.current = route;
    mark(reading.found ?? reading.chapter.label);
    const passage = document.querySelector("main [aria-current=true]");
    if (passage) passage.scrollIntoView({ block: "center" });
    else document.querySelector("main")?.scrollTo(0, 0);
  });
  if (!reading) return <Pending loaded={loaded} />;

  const { chapter, source, passages, gaps, found } = reading;
  const isPartlyTranslated = passages.some(({ translation }) => translation);
  return (
    <div class="page wide">
      <header class="buttons">
        <h1>
          <bdi>{chapter.label}</bdi>
        </h1>
        {chapters && (
          <ChapterChoice chapters={chapters} shown={chapter} open={(label) => location.assign(linkOf(label))} />
        )}
        {names.length > 1 && (
          <Select
            label="Beside"
            value={names[beside]}
            options={names.map((name) => [name, name])}
            onChange={(name) => location.assign(linkOf(marked.current, name))}
          />
        )}
      </header>
      <Problem message={loaded.error} />
      {route[1] && !found && loaded.isCurrent && <Problem message={`The project has no passage ${quoted(place)}.`} />}
      <p class="muted">
        Choose a word to correct it. A gloss with a question mark is a guess.
        {isPartlyTranslated && " Words of the translation in italics are linked to no word."}
      </p>
      <SaveAs {...downloadOf(settings, reading)} />
      <GlossedPassages
        key={chapter.label}
        {...{ source, passages }}
        current={found}
        onVisit={({ label }) => mark(label)}
        before={(index) =>
          gaps
            .filter(({ before }) => before === index)
            .map(({ label }) => (
              <li key={label} class="verse gap" aria-current={label === found}>
                <span class="reference">{label}</span>
                <p>
                  Only <bdi>{names[beside]}</bdi> has this. The text lacks it.
                </p>
              </li>
            ))
        }
        under={({ translation }) =>
          !translation && names.length > 0 && <p class="muted">This passage has no translation.</p>
        }
      />
    </div>
  );
}
