/** Reads one file, telling its format from what it holds. Each format's code is loaded only when it is needed. */
import { decode } from "../core/decode.js";
import { splitLines } from "../core/read.js";
import { checkIsNoDocument } from "./documents.js";
import { encodingOfBook } from "./formats/book-files.js";
import { plainLines, type Source, type TextContent, withUsfm } from "./formats/reading.js";
import { readVref } from "./formats/vref.js";
import { isZip } from "./zip.js";

const XML_START = /^\s*<(?:\?xml|!--|!DOCTYPE|(?:\w+:)?(?:usx|usfx|osis|xmlbible|cesDoc|tmx)[\s>])/i;
const XML_NAME = /\.(?:xml|usx|usfx|osis|tmx)(?:\.gz)?$/i;
const TABLE_NAME = /\.(?:csv|tsv|tab)(?:\.gz)?$/i;
/** JSON, HTML, or a lexicon's fields. Read as plain lines, their markup would become words. */
const MARKUP_START = /^\s*(?:(?:\[\s*)?\{\s*"[^"\n]*"\s*:|<html|\\[a-z_]\w*\s[^\\]*\n\\[a-z])/i;
const SNIFFED_CHARACTERS = 20_000;
const FEW_LINES = 4;

function isUsfm(start: string): boolean {
  return /^\s*\\(?:id|usfm)\s/i.test(start) || /^(?:\\\w+ )?\\v ?\d/im.test(start);
}

/** Fields that are neither verses nor a lexicon's. A book of USFM opens with `\id` too, and may have no verses. */
export function isToolbox(start: string): boolean {
  if (/^[ \t]*\\(?:lx\s|c \d)|\\v ?\d/im.test(start)) return false;
  if (/^[ \t]*\\(?:_sh|tx|t|txt|mb|ft)\s/im.test(start)) return true;
  return !isUsfm(start) && /^\s*\\[a-z]\w*\s[^\\]*\n\\[a-z]/i.test(start);
}

function isUsj(text: string): boolean {
  return /^[ \t]*\{\s*"/m.test(text.slice(0, SNIFFED_CHARACTERS)) && /"type"\s*:\s*"USJ"/.test(text);
}

/** By its name, or by a first word that has a number, five columns, the number of a head or `_`, and three more. */
function isConllu(lines: readonly string[], file: string): boolean {
  const first = lines.find((line) => line.trim() && !line.trimStart().startsWith("#")) ?? "";
  return (
    /\.conllu(?:\.gz)?$/i.test(file) ||
    /^1(?:-\d+)?(?:\t[^\t]+){4}\t(?:_|[^\t=]+=[^\t]+)\t(?:\d+|_)(?:\t[^\t]+){3}\s*$/.test(first)
  );
}

/** Whether enough of the first lines have numbers such as `1:1`, `1;1`, `MAT 1 1` or `40001001` to be worth a closer look. */
function mayHaveReferences(lines: readonly string[]): boolean {
  const sample = lines.slice(0, 200).filter((line) => line.trim() && !line.startsWith("#"));
  return (
    sample.filter((line) => /\d[NO"\s]?[-:._,;|\tv]\s?"?\d|\d{7}|[A-Za-z] \d+ \d/.test(line)).length >
    sample.length / 10
  );
}

/**
 * A sentence that is typed to be translated may only seem to open with a reference, as "At 10:30 we left" does. So among
 * very few lines it takes a book's code or a tab to make verses.
 */
function areFewSentences(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line.trim());
  return filled.length <= FEW_LINES && !filled.some((line) => /\t|^[A-Z\d]{3} \d+:\d/.test(line));
}

/** The text of an ELAN, FLExText or Toolbox file, or nothing if it is none of those. */
export async function readInterlinear(text: string, source: Source): Promise<TextContent | undefined> {
  const start = text.slice(0, SNIFFED_CHARACTERS);
  if (start.trimStart().startsWith("<")) {
    if (start.includes("<ANNOTATION_DOCUMENT")) return (await import("./interlinear/elan.js")).readElan(text, source);
    if (start.includes("<interlinear-text"))
      return (await import("./interlinear/flextext.js")).readFlexText(text, source);
  }
  return isToolbox(start) ? (await import("./interlinear/toolbox.js")).readToolbox(text, source) : undefined;
}

/** The text in a file's bytes, or nothing if it is markup of a kind that holds none. */
export async function readFile(bytes: Buffer, source: Source): Promise<TextContent | undefined> {
  if (isZip(bytes)) return (await import("./formats/tables.js")).readWorkbookText(bytes, source);
  checkIsNoDocument(bytes, source.file);
  const text = decode(bytes, source.file, { ...source, encoding: source.encoding ?? encodingOfBook(bytes) });
  const start = text.slice(0, SNIFFED_CHARACTERS);
  const interlinear = await readInterlinear(text, source);
  if (interlinear && source.keepsMarkup) return { ...interlinear, markup: [{ format: "interlinear", content: text }] };
  if (interlinear) return interlinear;
  if (XML_START.test(start) || (XML_NAME.test(source.file) && start.includes("<"))) {
    return (await import("./formats/xml-text.js")).readXmlText(text, source);
  }
  if (isUsfm(start)) return withUsfm((await import("./formats/usfm.js")).readUsfm(text, source), source, () => text);
  if (isUsj(text)) return (await import("./formats/usj.js")).readUsj(text, source);
  if (MARKUP_START.test(start)) return undefined;
  const lines = splitLines(text, source.file);
  if (isConllu(lines, source.file)) return (await import("./formats/conllu.js")).readConllu(lines, source);
  const isTable = TABLE_NAME.test(source.file) || source.part !== undefined;
  if (isTable || (mayHaveReferences(lines) && !(source.keepsMarkup && areFewSentences(lines)))) {
    const reading = await (await import("./formats/tables.js")).readTableText(text, lines, source, isTable);
    if (reading) return reading;
  }
  return readVref(lines, source) ?? plainLines(lines);
}
