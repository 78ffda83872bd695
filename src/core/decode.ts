/** Turning bytes into text: iconv-lite decodes, and chardet names an encoding that nobody gave. No other file does it. */
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import type { Encoding } from "iconv-lite";
import { ElakaError } from "./errors.js";

export interface ReadOptions {
  /** The encoding of files that are not Unicode and declare none, such as `windows-1252`. Default: detected. */
  encoding?: string;
  onNotice?: (message: string) => void;
}

/** Detection takes seconds on a whole Bible and learns no more from it than from this much. */
const SAMPLE_BYTES = 1 << 15;

/** UTF-32's marks come first, since one of them starts as UTF-16's does. */
const BYTE_ORDER_MARKS = [
  ["fffe0000", "UTF-32LE"],
  ["0000feff", "UTF-32BE"],
  ["fffe", "UTF-16LE"],
  ["feff", "UTF-16BE"],
  ["efbbbf", "UTF-8"],
];
/** Editors leave "UTF-8" in place when they save in a code page, so that declaration says nothing. */
const XML_DECLARATION = /^<\?xml[^>]*encoding=["'](?!utf)([^"']+)/i;
const DECLARATION_BYTES = 200;

/** The Encoding Standard reads these as the Windows code pages that add quotation marks and dashes to them. */
const SUPERSETS = new Map([
  ["ISO-8859-1", "windows-1252"],
  ["ISO-8859-9", "windows-1254"],
]);

const load = createRequire(import.meta.url);

/** Whether the bytes are UTF-8 text, which needs neither library. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** The encoding that a byte-order mark or an XML declaration gives. */
function declaredEncoding(bytes: Buffer): string | undefined {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => bytes.toString("hex", 0, 4).startsWith(mark));
  return marked?.[1] ?? XML_DECLARATION.exec(bytes.toString("latin1", 0, DECLARATION_BYTES))?.[1];
}

/** chardet's answer for the part of the bytes in which they stop being ASCII. */
export function detectedEncoding(bytes: Buffer): string {
  const chardet: typeof import("chardet") = load("chardet");
  const first = bytes.findIndex((byte) => byte > 0x7f || byte === 0);
  const start = Math.max(0, first - SAMPLE_BYTES / 2);
  return String(chardet.detect(bytes.subarray(start, start + SAMPLE_BYTES)));
}

/** A decoder for a file that is not plain UTF-8 and holds `bytes`. It takes the file in pieces of any size. */
export function decoderFor(bytes: Buffer, file: string, options: ReadOptions): (piece: Buffer) => string {
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const declared = declaredEncoding(bytes);
  const name = declared ?? options.encoding ?? detectedEncoding(bytes);
  const encoding = SUPERSETS.get(name.toUpperCase()) ?? name;
  if (!iconv.encodingExists(encoding)) {
    throw new ElakaError(`the encoding "${name}" is unknown. Give --encoding a name such as windows-1252.`, { file });
  }
  const decoder = iconv.getDecoder(encoding as Encoding);
  let isReported = false;
  return (piece) => {
    const text = decoder.write(piece);
    if (text.includes("\0")) {
      throw new ElakaError("this is not a text file: it has zero bytes in it. Save it as UTF-8 text or CSV.", { file });
    }
    const damage = text.includes("\ufffd") ? ", in which some of its bytes mean nothing" : "";
    const advice = declared ? "" : " If its letters look wrong, give --encoding.";
    if (!isReported) options.onNotice?.(`${file}: read as ${encoding}${damage}.${advice}`);
    isReported = true;
    return text;
  };
}

/** The text of a whole file, without its byte-order mark. `file` names it in messages. */
export function decode(bytes: Buffer, file: string, options: ReadOptions = {}): string {
  const text = isPlainUtf8(bytes) ? bytes.toString() : decoderFor(bytes, file, options)(bytes);
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
