/** Makes a text of the passages of an interlinear file. */
import { parseReference } from "../../scripture/reference.js";
import type { Source, TextContent } from "../formats/reading.js";
import type { Omissions } from "../omissions.js";
import { type Segment, tidy } from "../text.js";
import type { CarriedTranslation, PassageDetails, TierLayout } from "./passage.js";
import { NoTextError, reportLayout } from "./tiers.js";

export interface Passage extends PassageDetails {
  text: string;
  label?: string;
  line: number;
}

/** Only a label that is written as Elaka writes verses is one. `Daniel.01.002` may be a speaker's story. */
const VERSE_LABEL = /^[1-4A-Z][A-Z]{2} \d+:\d/;

/** Adds a translation to a passage, after any that it has under this name. */
export function addTranslation(passage: PassageDetails, name: string, text: string): void {
  if (!tidy(text)) return;
  passage.translations = { ...passage.translations, [name]: tidy(`${passage.translations?.[name] ?? ""} ${text}`) };
}

/** The segments as verses, if each is labelled with one and they run on in order. */
function asVerses(segments: readonly Segment[]): Segment[] | undefined {
  const verses: Segment[] = [];
  for (const segment of segments) {
    const range = VERSE_LABEL.test(segment.label) ? parseReference(segment.label) : undefined;
    if (!range || range.first <= (verses.at(-1)?.last ?? 0)) return undefined;
    verses.push({ ...segment, ...range, story: undefined });
  }
  return verses;
}

/** Passages are numbered as lines are. One without a label has its number within its story. */
export function contentOf(
  passages: readonly Passage[],
  translations: readonly CarriedTranslation[],
  layout: TierLayout,
  omitted: Omissions,
  source: Source,
): TextContent {
  const segments: Segment[] = [];
  let number = 0;
  for (const [index, { line, label, ...passage }] of passages.entries()) {
    number = passage.story === passages[index - 1]?.story ? number + 1 : 1;
    const text = tidy(passage.text);
    const [lone] = Object.values(passage.translations ?? {});
    if (text)
      segments.push({ ...passage, text, label: tidy(label ?? "") || `${number}`, first: index + 1, last: index + 1 });
    else if (lone) omitted.add("these translate no text, and are left out", lone, line);
  }
  if (!segments.length) throw new NoTextError(layout, source);
  reportLayout(layout, source);
  omitted.report(source.file, source);
  const carried = translations.filter(({ name }) => segments.some((segment) => segment.translations?.[name]));
  const verses = asVerses(segments);
  return {
    segments: verses ?? segments,
    lineCount: verses ? undefined : passages.length,
    translations: carried,
    layout,
  };
}
