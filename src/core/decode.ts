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

const load = createRequire(import.meta.url);

/** Whether the bytes are UTF-8 text, which needs neither library. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** A decoder for a file that is not plain UTF-8 and holds `bytes`. It takes the file in pieces of any size. */
export function decoderFor(bytes: Buffer, file: string, options: ReadOptions): (piece: Buffer) => string {
  const chardet: typeof import("chardet") = load("chardet");
  const iconv: typeof import("iconv-lite") = load("iconv-lite");
  const firstBeyondAscii = bytes.findIndex((byte) => byte > 0x7f);
  const start = Math.max(0, firstBeyondAscii - SAMPLE_BYTES / 2);
  const sampled = chardet.detect(bytes.subarray(start, start + SAMPLE_BYTES)) ?? "UTF-8";
  // The two differ only in curly quotes and the like, which may first come after the sample.
  const detected = sampled === "ISO-8859-1" ? "windows-1252" : sampled;
  // Only a byte-order mark makes the library say UTF-16, and a mark is the file's own declaration.
  const encoding: string = detected.startsWith("UTF-16") ? detected : (options.encoding ?? detected);
  if (!iconv.encodingExists(encoding as string)) {
    throw new ElakaError(`the encoding "${encoding}" is unknown. Give --encoding a name such as windows-1252.`, {
      file,
    });
  }
  const decoder = iconv.getDecoder(encoding as import("iconv-lite").Encoding);
  let reported = false;
  return (piece) => {
    const text = decoder.write(piece);
    if (text.includes("\0")) {
      throw new ElakaError(
        "this is not a text file. Save it as plain text or CSV, or add --encoding utf-16 if it is that.",
        {
          file,
        },
      );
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
  const text = isPlainUtf8(bytes) ? bytes.toString() : decoderFor(bytes, file, options)(bytes);
  return text.startsWith("\ufeff") ? text.slice(1) : text;
}

const DECLARATION_BYTES = 200;

/** Like `decode`, and honours an XML declaration if the file has one. */
export function decodeXml(bytes: Buffer, file: string, options: ReadOptions = {}): string {
  const declared = /^<\?xml[^>]*encoding=["'](?!utf)([^"']+)/i.exec(bytes.toString("latin1", 0, DECLARATION_BYTES));
  return decode(bytes, file, { ...options, encoding: declared?.[1] ?? options.encoding });
}
