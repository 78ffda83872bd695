/** The template of any text, in each format that a draft is written in. */
import { ElakaError, located } from "../../core/errors.js";
import type { RunOptions } from "../../core/run.js";
import { bookOf, type VerseRange } from "../../scripture/verse.js";
import { versesAsUsfm } from "../formats/as-usfm.js";
import { vrefLines } from "../formats/vref.js";
import { citation, type Markup, type Segment, type Text } from "../text.js";
import type { DraftFormat } from "./formats.js";
import type { Part, Template } from "./template.js";
import { usfmFiles } from "./usfm-template.js";

export interface TemplateOptions extends Pick<RunOptions, "onNotice"> {
  /** Default: USFM for USFM, USX and USJ, lines for plain lines, and otherwise a table. */
  format?: DraftFormat;
  /** Whether the texts are whole, and not chosen passages. */
  isWhole: boolean;
  /** What each book of USFM says of itself. */
  remark: string;
}

const usfmOf = ({ markup = [] }: Text): Markup[] => markup.filter(({ format }) => format === "usfm");

function formatOf(text: Text, isWhole: boolean): DraftFormat {
  if (usfmOf(text).length) return "usfm";
  return (text.lineCount !== undefined && !text.layout) || (text.isVref && isWhole) ? "lines" : "table";
}

/** A whole file of lines keeps its blank ones, so that the draft is in step with it. */
export function linesInStep(text: Text, isWhole: boolean): (Segment | string)[] {
  const { segments, lineCount, layout, isVref } = text;
  if (isWhole && isVref) return vrefLines(segments);
  if (!isWhole || lineCount === undefined || layout) return segments;
  const lines = new Array<Segment | string>(lineCount).fill("");
  for (const segment of segments) lines[segment.first - 1] = segment;
  return lines;
}

function plainParts(text: Text, isWhole: boolean): Part[] {
  return linesInStep(text, isWhole).flatMap((line, index) => {
    if (typeof line !== "string") return [{ label: line.label, text: line.text }, "\n"];
    return [text.isVref ? line : { label: `${index + 1}`, text: "" }, "\n"];
  });
}

function tableParts({ segments }: Text): Part[] {
  const hasStories = segments.some(({ story }) => story !== segments[0].story);
  return segments.flatMap(({ story, label: own, text }) => {
    const label = hasStories && story ? citation(story, own) : own;
    return [`${label}\t`, { label, text }, "\n"];
  });
}

function booksOf(text: Text, { isWhole, remark, onNotice }: TemplateOptions): Template["files"] {
  const [{ segments, path: file }, own] = [text, usfmOf(text)];
  if (!own.length && !text.versification) {
    throw new ElakaError("this text has no verses, so it cannot be written as USFM. Choose --format lines.", { file });
  }
  const books = new Set(segments.map(({ first }) => bookOf(first)));
  const isChosen = ({ first, last }: VerseRange): boolean =>
    segments.some((segment) => first <= segment.last && segment.first <= last);
  const markups = own.length ? own : [{ format: "usfm" as const, content: versesAsUsfm(segments) }];
  const read = markups
    .filter(({ book }) => isWhole || !book || books.has(book))
    .map((markup) => usfmFiles(markup, { remark, isChosen: isWhole || !own.length ? undefined : isChosen }));
  const dropped = [...new Set(read.flatMap((one) => one.dropped))].map((marker) => `\\${marker}`);
  if (dropped.length) {
    onNotice?.(
      located(`the draft is without ${dropped.join(" and ")}, whose content is about the source's own words.`, {
        file,
      }),
    );
  }
  // A folder may hold a copy of a book.
  const files = read.flatMap((one) => one.files);
  return [...new Map(files.map((one) => [JSON.stringify(one.parts), one])).values()];
}

export function templateOf(texts: readonly Text[], options: TemplateOptions): Template {
  const usual = texts.map((text) => formatOf(text, options.isWhole));
  const format = options.format ?? (usual.every((one) => one === usual[0]) ? usual[0] : "table");
  if (format === "usfm") return { format, files: texts.flatMap((text) => booksOf(text, options)) };
  const parts = texts.flatMap((text) => (format === "lines" ? plainParts(text, options.isWhole) : tableParts(text)));
  return { format, files: [{ parts }] };
}
