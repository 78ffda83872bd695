/** word2vec's `.bin`: a text header, and then each word, a space, little-endian floats and perhaps a newline. */
import { rowOf } from "../compute/matrix.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import type { ByteWindow } from "./byte-window.js";
import {
  checkFinite,
  checkShortfall,
  cutShort,
  type Header,
  TableBuilder,
  unbroken,
  type VectorTable,
} from "./table.js";

const MOST_WORD_BYTES = 4096;
const ROWS_PER_PIECE = 1024;

export async function readWord2vecBinary(
  stream: ByteWindow,
  file: string,
  header: Header,
  limit: number,
  options: RunOptions,
): Promise<VectorTable> {
  const rows = Math.min(header.rows, limit);
  const table = new TableBuilder(file, header.dimension, rows);
  const vector = new Float32Array(header.dimension);
  const mostRowBytes = MOST_WORD_BYTES + vector.byteLength;
  for (let row = 0; row < rows; row++) {
    if (stream.bytes.length < mostRowBytes) await stream.fill(mostRowBytes);
    if (stream.bytes.length <= "\n".length) {
      checkShortfall(file, row, header.rows, options);
      break;
    }
    const space = stream.bytes.indexOf(" ");
    if (space >= MOST_WORD_BYTES) throw new ElakaError(`row ${row + 1} has no word. The file is damaged.`, { file });
    if (space < 0 || stream.bytes.length <= space + vector.byteLength) throw cutShort(file, row, header.rows);
    const word = stream
      .take(space + 1)
      .toString("utf8", 0, space)
      .replace(/^\n/, "");
    checkFinite(file, word, stream.takeFloats(vector));
    table.add([word], vector);
  }
  return table.finish();
}

export function* formatWord2vecBinary({ words, matrix }: VectorTable): Generator<string | Uint8Array> {
  const newline = Buffer.from("\n");
  yield `${matrix.rows} ${matrix.columns}\n`;
  for (let first = 0; first < words.length; first += ROWS_PER_PIECE) {
    const pieces = words.slice(first, first + ROWS_PER_PIECE).flatMap((word, index) => {
      const { buffer, byteOffset, byteLength } = rowOf(matrix, first + index);
      return [Buffer.from(`${unbroken(word)} `), new Uint8Array(buffer, byteOffset, byteLength), newline];
    });
    yield Buffer.concat(pieces);
  }
}
