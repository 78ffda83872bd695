import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Chapter } from "../../src/lexicon/verse.js";
import type { GlossedChapter } from "../../src/server/reading.js";
import { directionOf } from "../../src/text/direction.js";
import { Select } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { Interlinear } from "../reader/interlinear.js";
import { useKeys } from "../shell/keys.js";
import { useProject, useQuery } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

/** Minutes and seconds, such as `1:05`. */
function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function open(line: number | string): void {
  location.hash = linkTo("read", line);
}

/** Notes the verse in the address, so that Back from a word's entry returns to it. */
function markPlace(line: number): void {
  history.replaceState(null, "", linkTo("read", line));
}

function ChapterChoice({ chapters, shown }: { chapters: Chapter[]; shown: Chapter }): JSX.Element {
  const place = chapters.findIndex(({ first }) => first === shown.first);
  const [previous, next] = [chapters[place - 1], chapters[place + 1]].map(
    (other) => other && (() => open(other.first)),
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
          onChange={(name) => open(chapters.find((chapter) => chapter.book === name)?.first ?? 0)}
        />
      )}
      <Select
        label="Chapter"
        value={String(shown.first)}
        options={inBook.map(({ first, label }) => [String(first), books.length > 1 ? label.slice(book.length) : label])}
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

export function ReaderPage({ parts }: { parts: string[] }): JSX.Element {
  const { references, texts } = useProject().settings;
  const line = Number(parts[0]) || 0;
  const [reference, setReference] = useState("0");
  const chapters = useQuery<Chapter[]>("chapters").data;
  const loaded = useQuery<GlossedChapter>("chapter", { line, language: references.at(Number(reference))?.language });
  const reading = loaded.data;
  const first = reading?.chapter.first;
  useLayoutEffect(() => {
    if (line === first) document.querySelector("main")?.scrollTo(0, 0);
    else document.getElementById(`line-${line}`)?.scrollIntoView({ block: "center" });
  }, [line, first]);
  if (!reading) return <Pending loaded={loaded} />;
  return (
    <div class="page wide">
      <header class="buttons">
        <h1>{reading.chapter.label}</h1>
        {chapters && <ChapterChoice chapters={chapters} shown={reading.chapter} />}
        {references.length > 1 && (
          <Select
            label="Beside"
            value={reference}
            options={references.map(({ name }, index) => [String(index), name])}
            onChange={setReference}
          />
        )}
      </header>
      <p class="muted">
        Under each word is its gloss{references.length > 0 && ", and lines join it to the words of the translation"}.
        Choose a word to correct it.
      </p>
      <ol>
        {reading.verses.map((verse) => {
          // Each text may have translations of its own.
          const translation =
            verse.translations.find((one) => one.reference === Number(reference)) ??
            (texts.length > 1 ? verse.translations.at(0) : undefined);
          return (
            <li
              key={verse.line}
              id={`line-${verse.line}`}
              class="verse"
              onClickCapture={() => markPlace(verse.line)}
              dir={directionOf(verse.text)}
              aria-current={verse.line === line && line !== first}
            >
              <bdi class="reference">
                {[verse.label, verse.speaker, verse.times?.map(clockTime).join("–")].filter(Boolean).join(" · ")}
              </bdi>
              <Interlinear verse={verse} translation={translation} />
              <p hidden={!references.length} class="translation" dir="auto" lang={translation?.language ?? "en"}>
                {translation?.text ?? "This passage has no translation."}
              </p>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
