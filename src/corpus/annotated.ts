/** Sentences whose tokens have tags, features or labelled spans, as CoNLL-U and BIO files hold them. */
import { ElakaError } from "../core/errors.js";
import { conlluRows } from "./formats/conllu.js";
import { parseFeatures } from "./sentence.js";

/** The columns of CoNLL-U, as they are written. Each is absent where the file has `_`. */
export interface AnnotatedToken {
  form: string;
  upos?: string;
  xpos?: string;
  feats?: string;
}

/** The tokens from `start` up to `end`, such as a name. */
export interface LabelledSpan {
  start: number;
  end: number;
  label: string;
}

export interface AnnotatedSentence<Token = AnnotatedToken> {
  /** The `sent_id` of CoNLL-U. */
  id?: string;
  tokens: Token[];
  spans: LabelledSpan[];
}

export const ANNOTATION_FORMATS = ["conllu", "bio"] as const;
export type AnnotationFormat = (typeof ANNOTATION_FORMATS)[number];

export interface AnnotatedFile {
  format: AnnotationFormat;
  sentences: AnnotatedSentence[];
}

/** The ten columns of a first word of CoNLL-U. BIO files have fewer. */
const FIRST_WORD = /^1(?:-\d+)?(?:\t[^\t]+){9}\s*$/;
/** Outside, or the beginning, inside, end (E or L) or whole (S or U) of a span. */
const SPAN_TAG = /^(?:O|[BIELSU](?:-.+)?)$/;
/** The keys under which treebanks keep such tags in their last column. */
const SPAN_KEY = /^(?:ner?|name)$/i;

/** An inside tag that continues nothing opens a span, as in IOB1. */
function spansOf(tags: readonly string[]): LabelledSpan[] {
  const spans: LabelledSpan[] = [];
  tags.forEach((tag, at) => {
    if (tag === "O") return;
    const [last, label] = [spans.at(-1), tag.slice(2)];
    const continues = "IEL".includes(tag[0]) && last?.end === at && "BI".includes(tags[at - 1][0]);
    if (continues && last.label === label) last.end++;
    else spans.push({ start: at, end: at + 1, label });
  });
  return spans;
}

/** A tag for each token, in IOB2: every span opens with B. */
export function spanTagsOf({ tokens, spans }: AnnotatedSentence): string[] {
  const tags = tokens.map(() => "O");
  for (const { start, end, label } of spans) {
    for (let at = start; at < end; at++) tags[at] = `${at === start ? "B" : "I"}${label && "-"}${label}`;
  }
  return tags;
}

function parseConllu(lines: readonly string[], file: string): AnnotatedSentence[] {
  const given = (cell: string): string | undefined => (cell === "_" ? undefined : cell);
  const spanTagIn = (misc: string): string =>
    Object.entries(parseFeatures(misc)).find(([key, tag]) => SPAN_KEY.test(key) && SPAN_TAG.test(tag))?.[1] ?? "O";
  return conlluRows(lines, { file }).map((rows) => {
    const words = rows.map(({ cells }) => cells).filter(([id]) => !id.includes("-"));
    return {
      id: /^\s*#\s*sent_id\s*=\s*(.*\S)/m.exec(rows[0].comments.join("\n"))?.[1],
      tokens: words.map(([, form, , upos, xpos, feats]) => ({
        form,
        upos: given(upos),
        xpos: given(xpos),
        feats: given(feats),
      })),
      spans: spansOf(words.map((cells) => spanTagIn(cells[9]))),
    };
  });
}

interface Row {
  cells: string[];
  line: number;
}

function bioRows(lines: readonly string[]): Row[][] {
  const sentences: Row[][] = [[]];
  lines.forEach((text, index) => {
    const open = sentences[sentences.length - 1];
    const cells = text.trim().split(text.trim().includes("\t") ? /\s*\t\s*/ : /\s+/);
    // A sentence may open with a hashtag, which has a tag where a comment has none.
    const isComment = !open.length && cells[0].startsWith("#") && !isTaggedHash(cells);
    if (!cells[0] || cells[0] === "-DOCSTART-") sentences.push([]);
    else if (!isComment) open.push({ cells, line: index + 1 });
  });
  return sentences.filter((rows) => rows.length);
}

function isTaggedHash(cells: readonly string[]): boolean {
  return !cells.includes("=") && SPAN_TAG.test(cells[cells.length - 1]);
}

/** The tags are in the last column that mostly holds such, and the tokens in the first that does not number them. */
function parseBio(lines: readonly string[], file: string): AnnotatedSentence[] | undefined {
  const sentences = bioRows(lines);
  const rows = sentences.flat();
  const holdsTags = (column: number): boolean =>
    rows.filter(({ cells }) => SPAN_TAG.test(cells[column] ?? "")).length > rows.length / 2;
  const tagColumn = rows[0]?.cells.findLastIndex((_, column) => column > 0 && holdsTags(column)) ?? -1;
  if (tagColumn < 0) return undefined;
  const fault = rows.find(({ cells }) => !SPAN_TAG.test(cells[tagColumn] ?? ""));
  if (fault) {
    throw new ElakaError(`column ${tagColumn + 1} needs a tag such as O, B-PER or I-PER, as on the other lines.`, {
      file,
      line: fault.line,
    });
  }
  const formColumn = tagColumn > 1 && rows.every(({ cells }) => /^\d+$/.test(cells[0])) ? 1 : 0;
  return sentences.map((sentence) => ({
    tokens: sentence.map(({ cells }) => ({ form: cells[formColumn] })),
    spans: spansOf(sentence.map(({ cells }) => cells[tagColumn])),
  }));
}

/** Nothing if the lines are neither CoNLL-U nor BIO. */
export function parseAnnotated(lines: readonly string[], file: string): AnnotatedFile | undefined {
  const first = lines.find((line) => line.trim() && !line.trimStart().startsWith("#")) ?? "";
  if (/\.conllu(?:\.gz)?$/i.test(file) || FIRST_WORD.test(first))
    return { format: "conllu", sentences: parseConllu(lines, file) };
  const sentences = parseBio(lines, file);
  return sentences && { format: "bio", sentences };
}
