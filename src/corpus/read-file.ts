/** Reads one file, telling its format from what it holds. Each format's code is loaded only when it is needed. */
import { decode } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { splitLines } from "../core/read.js";
import { plainLines, type Reading, type Source } from "./formats/reading.js";
import { isVref, readVref } from "./formats/vref.js";
import { isZip } from "./zip.js";

const XML_START = /^\s*<(?:\?xml|!--|!DOCTYPE|(?:\w+:)?(?:usx|usfx|osis|xmlbible|cesDoc|tmx)[\s>])/i;
const XML_NAME = /\.(?:xml|usx|usfx|osis|tmx)(?:\.gz)?$/i;
const TABLE_NAME = /\.(?:csv|tsv|tab)(?:\.gz)?$/i;
const DOCUMENT_START = /^(?:%PDF-|\{\\rtf)/;
const SNIFFED_CHARACTERS = 20_000;

function isUsfm(start: string): boolean {
  return /^\s*\\(?:id|usfm)\s/i.test(start) || /^(?:\\\w+ )?\\v ?\d/im.test(start);
}

function isUsj(text: string): boolean {
  return /^\s*\{\s*"/.test(text) && /"type"\s*:\s*"USJ"/.test(text);
}

/** Whether enough of the first lines have numbers such as `1:1`, `1;1` or `40001001` to be worth a closer look. */
function mayHaveReferences(lines: readonly string[]): boolean {
  const sample = lines.slice(0, 200).filter((line) => line.trim() && !line.startsWith("#"));
  return sample.filter((line) => /\d"?[:._,;|\t] ?"?\d|\d{7}/.test(line)).length > sample.length / 4;
}

export function unreadableDocument(file: string): ElakaError {
  return new ElakaError("Elaka does not read Word, OpenDocument, RTF or PDF. Save it as plain text or .xlsx.", {
    file,
  });
}

/** The text in a file's bytes, or nothing if it is XML of a kind that holds none. */
export async function readFile(bytes: Buffer, source: Source): Promise<Reading | undefined> {
  if (isZip(bytes)) return (await import("./formats/tables.js")).readWorkbookText(bytes, source);
  if (DOCUMENT_START.test(bytes.toString("latin1", 0, 5))) throw unreadableDocument(source.file);
  const text = decode(bytes, source.file, source);
  const start = text.slice(0, SNIFFED_CHARACTERS);
  if (XML_START.test(start) || (XML_NAME.test(source.file) && start.includes("<"))) {
    return (await import("./formats/xml-text.js")).readXmlText(text, source);
  }
  if (isUsfm(start)) return (await import("./formats/usfm.js")).readUsfm(text, source);
  if (isUsj(text)) return (await import("./formats/usj.js")).readUsj(text, source);
  const lines = splitLines(text, source.file);
  const isTable = TABLE_NAME.test(source.file) || source.part !== undefined;
  if (isTable || mayHaveReferences(lines)) {
    const reading = await (await import("./formats/tables.js")).readTableText(text, lines, source, isTable);
    if (reading) return reading;
  }
  return isVref(lines) ? readVref(lines) : plainLines(lines);
}
