/** From what the checks found to findings that a person can read: with their verses, books and lasting ids. */
import { createHash } from "node:crypto";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { Chapter, Span, Verse } from "../lexicon/verse.js";
import { parseReference } from "../scripture/reference.js";
import type { Token } from "../text/tokenizer.js";
import type { Agreement } from "./check.js";
import type { CheckedText } from "./evidence.js";
import type { Finding, FindingKind, MarkedVerse } from "./finding.js";
import { type Gap, gapsIn, MISSING_SCORE } from "./missing.js";

export interface CheckedProject {
  settings: ProjectSettings;
  /** The indices of the references that were used, and the text beside each. */
  references: readonly number[];
  texts: readonly CheckedText[];
  chapters: readonly Chapter[];
  verseAt(line: number): Verse;
}

/** What a finding's id says that it is about. Kinds that a rebuild may turn into each other share a word. */
const SUBJECTS: Record<FindingKind, string> = {
  missing: "missing",
  shift: "order",
  swap: "order",
  mismatch: "content",
  omission: "content",
  addition: "content",
  name: "words",
  number: "words",
  word: "words",
  negation: "negation",
  term: "term",
  spelling: "spelling",
};

const VERSES_SHOWN = 2;
/** The score of a missing verse whose words seem to be in the verse next to it. */
const JOINED_SCORE = -1;

function fingerprintOf({ text }: Verse): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 8);
}

/** The spans of the tokens at `places`, counted from `first`. Neighbours make one span. */
function spansOf(tokens: readonly Token[], places: readonly number[], first: number): Span[] {
  const spans: Span[] = [];
  for (const [at, { start, end }] of tokens.entries()) {
    if (!places.includes(first + at)) continue;
    if (at && places.includes(first + at - 1)) spans[spans.length - 1][1] = end;
    else spans.push([start, end]);
  }
  return spans;
}

function markedVerse(project: CheckedProject, { suspicions }: Agreement, line: number): MarkedVerse {
  const { settings, references, texts } = project;
  const { label, text, tokens, translations } = project.verseAt(line);
  const [{ places }] = suspicions.values();
  return {
    label,
    text,
    marks: spansOf(tokens, places[0], texts[0].source.starts[line]),
    translations: [...suspicions].flatMap(([index, suspicion]) =>
      translations
        .filter(({ reference }) => reference === references[index])
        .map(({ reference, language, text, tokens }) => ({
          reference: settings.references[reference].name,
          language,
          text,
          marks: spansOf(tokens, suspicion.places[1], texts[index].target.starts[line]),
        })),
    ),
  };
}

function findingOf(project: CheckedProject, agreement: Agreement): Finding {
  const [{ kind, message, lines, words, grounds }] = agreement.suspicions.values();
  const verses = lines.map(project.verseAt);
  const shown = kind === "shift" ? [lines[0], lines[lines.length - 1]] : lines.slice(0, VERSES_SHOWN);
  const isOfWord = kind === "term" || kind === "spelling";
  const chapters = lines.flatMap((line) => project.chapters.findLast(({ first }) => first <= line) ?? []);
  return {
    id: `${isOfWord ? grounds[0] : verses[0].label} ${SUBJECTS[kind]}`,
    kind,
    message,
    lines,
    labels: verses.map(({ label }) => label),
    position: lines[0],
    books: [...new Set(chapters.map(({ book }) => book))],
    words,
    score: Number(agreement.score.toFixed(2)),
    references: Array.from(
      agreement.suspicions.keys(),
      (index) => project.settings.references[project.references[index]].name,
    ),
    verses: [...new Set(shown)].map((line) => markedVerse(project, agreement, line)),
    fingerprint: verses.map(fingerprintOf).join(" "),
    state: "open",
  };
}

/** The last line that comes before a gap, or -1. */
function lineBefore({ chapters, verseAt }: CheckedProject, gap: Gap): number {
  const own = chapters.filter(({ book }) => !gap.book || book === gap.book || book.endsWith(` ${gap.book}`));
  const numberOf = (line: number): number => {
    const { label } = verseAt(line);
    return (
      (gap.book ? parseReference(label.slice(label.lastIndexOf(gap.book)))?.first : Number(/\d+$/.exec(label))) ?? 0
    );
  };
  const chapter = own.findLast(({ first }) => numberOf(first) < gap.first);
  if (!chapter) return (own.at(0)?.first ?? 0) - 1;
  let line = chapter.first + chapter.count - 1;
  while (numberOf(line) >= gap.first) line--;
  return line;
}

/** `longer` is a finding of an addition next to the gap, which shows that the text only joins the verses. */
function gapFinding(project: CheckedProject, gap: Gap, before: number, longer: Finding | undefined): Finding {
  const unit = gap.book ? "verse" : "line";
  const [these, them] = gap.first === gap.last ? [`this ${unit}`, "it"] : [`these ${unit}s`, "them"];
  return {
    id: `${gap.label} ${SUBJECTS.missing}`,
    kind: "missing",
    message: longer
      ? `The text does not number ${these}, but ${longer.labels[0]} seems to hold ${them}.`
      : `The text lacks ${these}, which the reference has.`,
    lines: [],
    labels: [gap.label],
    position: before + 0.5,
    books: [gap.book ?? project.chapters[0].book],
    words: [],
    score: longer ? JOINED_SCORE : MISSING_SCORE,
    references: gap.witnesses.map((index) => project.settings.references[project.references[index]].name),
    verses: longer?.verses ?? [],
    fingerprint: "",
    state: "open",
  };
}

/** Every finding, as yet without people's marks. */
export function findingsOf(project: CheckedProject, agreements: readonly Agreement[]): Finding[] {
  const findings = new Set(agreements.map((agreement) => findingOf(project, agreement)));
  const additions = new Map([...findings].filter(({ kind }) => kind === "addition").map((one) => [one.position, one]));
  for (const gap of gapsIn(project.references.map((index) => project.settings.references[index].pairing))) {
    const before = lineBefore(project, gap);
    const longer = additions.get(before) ?? additions.get(before + 1);
    if (longer) findings.delete(longer);
    findings.add(gapFinding(project, gap, before, longer));
  }
  return [...findings];
}
