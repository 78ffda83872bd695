/** Turning bytes into text: chardet names the encoding and iconv-lite decodes it. No other file does it. */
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
/** On a few words, or a language that it does not know, chardet's first verdict leads by less and is often wrong. */
const CLEAR_LEAD = 20;
/** What most files that are not Unicode are in, so that a verdict which reads the same needs no lead. */
const USUAL = "windows-1252";

/** An XML file's own word on its encoding, unless that is Unicode. */
const XML_DECLARATION = /^<\?xml[^>]*encoding=["'](?!utf)([^"']+)/i;
const DECLARATION_BYTES = 200;

const load = createRequire(import.meta.url);

/** Whether the bytes are UTF-8 text, which needs neither library. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** A decoder for a file that is not plain UTF-8 and holds `bytes`. It takes the file in pieces of any size. */
export function decoderFor(bytes: Buffer, file: string, options: ReadOptions): (piece: Buffer) => string {
  const chardet: typeof import("chardet") = load("chardet");
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  const [{ name, confidence }, second] = chardet.analyse(bytes.subarray(start, start + SAMPLE_BYTES));
  // One --encoding serves all of a command's files, so it leaves those in Unicode alone.
  const given = name.startsWith("UTF-16") ? name : options.encoding;
  const encoding = (given ?? name) as Encoding;
  const isDoubtful = !given && confidence < (second?.confidence ?? 0) + CLEAR_LEAD;
  const refusal = (message: string): ElakaError => new ElakaError(message, { file });
  if (!iconv.encodingExists(encoding as string)) {
    throw refusal(`the encoding "${encoding}" is unknown. Give --encoding a name such as ${USUAL}.`);
  }
  const decoder = iconv.getDecoder(encoding);
  let isReported = false;
  return (piece) => {
    const text = decoder.write(piece);
    if (text.includes("\0")) {
      throw refusal("this is not a text file: it has zero bytes in it. Save it as UTF-8 text or CSV.");
    }
    if (isReported) return text;
    if (isDoubtful && text !== iconv.decode(piece, USUAL)) {
      throw refusal(`its encoding cannot be told. Save it as UTF-8, or give --encoding, such as ${USUAL} or ${name}.`);
    }
    const damage = text.includes("\ufffd") ? ", in which some of its bytes mean nothing" : "";
    options.onNotice?.(`${file}: read as ${encoding}${damage}. If its letters look wrong, give --encoding.`);
    isReported = true;
    return text;
  };
}

/** The text of a whole file, without its byte-order mark. `file` names it in messages. */
export function decode(bytes: Buffer, file: string, options: ReadOptions = {}): string {
  const encoding = XML_DECLARATION.exec(bytes.toString("latin1", 0, DECLARATION_BYTES))?.[1] ?? options.encoding;
  const text = isPlainUtf8(bytes) ? bytes.toString() : decoderFor(bytes, file, { ...options, encoding })(bytes);
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
