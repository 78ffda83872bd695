/** A chapter with a gloss for each of its words, in the sense that it has there. */
import type { Chapter } from "../lexicon/verse.js";
import { parseReference } from "../scripture/reference.js";
import { chapterId, type VerseRange } from "../scripture/verse.js";
import type { Passages } from "../store/passages.js";
import { openPassages, type PassageSource, type ShownPassage, shownPassages } from "./passages.js";
import type { ServedProject } from "./workspace.js";

/** Verses that the translation has and the text lacks. */
export interface Gap {
  /** In the translation's own numbering. */
  label: string;
  /** The index of the passage that follows them, or the number of passages. */
  before: number;
}

export interface GlossedChapter {
  chapter: Chapter;
  source: PassageSource;
  passages: ShownPassage[];
  gaps: Gap[];
  /** The label of the passage or the gap that was asked for, or of the chapter. Absent if the project has no such place. */
  found?: string;
}

/** The verses of a label, which may begin with the name of its text. */
function versesOf(label: string): VerseRange | undefined {
  return parseReference(label) ?? parseReference(label.split(" ").slice(-2).join(" "));
}

const holds = (range: VerseRange | undefined, verse: number): boolean =>
  !!range && range.first <= verse && verse <= range.last;

/** The chapter of `place`: the label of a passage or of a chapter, or any reference to a verse. */
function chapterOf(passages: Passages, place: string): Chapter | undefined {
  const [chapters, labels] = [passages.chapters(), passages.labels()];
  const line = labels.indexOf(place);
  if (line >= 0) return chapters.findLast(({ first }) => first <= line);
  // A run of lines, such as `news 51-73`, has another end once its text has grown.
  const startOf = (label: string): string => label.replace(/-\d+$/, "");
  const named = chapters.find(({ label }) => startOf(label) === startOf(place));
  const verse = named ? undefined : versesOf(place)?.first;
  if (verse === undefined) return named;
  return chapters.findLast(({ first }) => {
    const start = versesOf(labels[first])?.first;
    return start !== undefined && chapterId(start) === chapterId(verse);
  });
}

function gapsIn({ settings }: Passages, beside: number, labels: readonly string[]): Gap[] {
  const { pairing } = settings.references.at(beside) ?? {};
  const starts = labels.map((label) => versesOf(label)?.first ?? 0);
  const places = pairing?.leftOut
    .filter(({ from, isKept }) => !isKept && from !== pairing.text)
    .flatMap((one) => one.places);
  return [...new Set(places)].flatMap((label) => {
    const { first } = parseReference(label) ?? {};
    if (first === undefined || chapterId(first) !== chapterId(starts[0])) return [];
    return { label, before: starts.filter((start) => start < first).length };
  });
}

/** The chapter that holds `place`, or the first one, beside a reference and glossed in its language where it can be. */
export function chapterAt(project: ServedProject, place: string, beside: number): GlossedChapter {
  const { results } = project;
  const asked = chapterOf(results, place);
  const chapter = asked ?? results.chapters()[0];
  const source = { built: results.settings.built, first: chapter.first, count: chapter.count, beside };
  const { glosser, passages } = openPassages(project, source);
  const labels = passages.map(({ label }) => label);
  const gaps = gapsIn(results, beside, labels);
  const all = [...labels, ...gaps.map(({ label }) => label)];
  const verse = versesOf(place)?.first ?? 0;
  const found =
    asked && (all.includes(place) ? place : (all.find((one) => holds(versesOf(one), verse)) ?? chapter.label));
  return { chapter, source, passages: shownPassages(glosser, passages), gaps, found };
}
