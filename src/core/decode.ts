/** Turning bytes into text. No other file does it. */
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";
import { ElakaError } from "./errors.js";

export interface ReadOptions {
  /** The encoding of files that are not Unicode and declare none, such as `windows-1252`. Default: detected. */
  encoding?: string;
  onNotice?: (message: string) => void;
}

/** Detection takes seconds on a whole Bible and learns no more from it than from this much. */
const SAMPLE_BYTES = 1 << 15;

/** An XML file's own word on its encoding, unless that is Unicode. */
const XML_DECLARATION = /^<\?xml[^>]*encoding=["'](?!utf)([^"']+)/i;
const DECLARATION_BYTES = 200;

const load = createRequire(import.meta.url);

/** Whether the bytes are UTF-8 text, which needs neither library. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** The library's verdict on the part of a file around its first byte that is not ASCII. */
function detectedEncoding(bytes: Buffer): string {
  const chardet: typeof import("chardet") = load("chardet");
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - SAMPLE_BYTES / 2);
  return chardet.detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? "UTF-8";
}

/** A decoder for a file that is not plain UTF-8 and holds `bytes`. It takes the file in pieces of any size. */
export function decoderFor(bytes: Buffer, file: string, options: ReadOptions): (piece: Buffer) => string {
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const detected = detectedEncoding(bytes);
  // One --encoding serves all of a command's files, so it leaves those in Unicode alone.
  const encoding: string = detected.startsWith("UTF-16") ? detected : (options.encoding ?? detected);
  const place = { file };
  if (!iconv.encodingExists(encoding as string)) {
    throw new ElakaError(`the encoding "${encoding}" is unknown. Give --encoding a name such as windows-1252.`, place);
  }
  const decoder = iconv.getDecoder(encoding as import("iconv-lite").Encoding);
  let reported = false;
  return (piece) => {
    const text = decoder.write(piece);
    if (text.includes("\0")) {
      throw new ElakaError("this is not a text file: it has zero bytes in it. Save it as UTF-8 text or CSV.", place);
    }
    if (!reported) {
      const damage = text.includes("\ufffd") ? ", in which some of its bytes mean nothing" : "";
      options.onNotice?.(`${file}: read as ${encoding}${damage}. If its letters look wrong, give --encoding.`);
    }
    reported = true;
    return text;
  };
}

/** The text of a whole file, without its byte-order mark. `file` names it in messages. */
export function decode(bytes: Buffer, file: string, options: ReadOptions = {}): string {
  const encoding = XML_DECLARATION.exec(bytes.toString("latin1", 0, DECLARATION_BYTES))?.[1] ?? options.encoding;
  const text = isPlainUtf8(bytes) ? bytes.toString() : decoderFor(bytes, file, { ...options, encoding })(bytes);
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}
