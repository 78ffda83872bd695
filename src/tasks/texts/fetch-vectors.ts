/** Keeping the first rows of fastText's published vectors in the cache. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { download } from "../../core/download.js";
import { ElakaError } from "../../core/errors.js";
import { checkSize } from "../../core/limits.js";
import { gunzippedPieces } from "../../core/stream.js";
import { writeAtomically } from "../../core/write.js";
import { cacheFolder } from "../../corpus/cache.js";
import { addressOn, type Fetched, type FetchOptions } from "./fetch-text.js";

export interface FetchVectorsOptions extends FetchOptions {
  /** How many of the commonest words to keep. Default: 50,000. */
  rows?: number;
}

const LICENCE = "fastText vectors, by Facebook AI Research (CC BY-SA 3.0)";
const NEWLINE = 0x0a;
const LONGEST_HEADER = 100;

/** The file's place on the server, for an id such as `wiki.en.align` or `cc.sw.300`. */
function placeOf(id: string): string | undefined {
  if (/^wiki\.[a-z_-]+\.align$/.test(id)) return `vectors-aligned/${id}.vec`;
  return /^cc\.[a-z_-]+\.300$/.test(id) ? `vectors-crawl/${id}.vec.gz` : undefined;
}

/** The header, with the count corrected, and the first `wanted` rows. The rest of the file is never asked for. */
async function firstRows(
  body: AsyncIterable<Buffer>,
  wanted: number,
  url: string,
  options: FetchOptions,
): Promise<Buffer[]> {
  const pieces: Buffer[] = [];
  let start = Buffer.alloc(0);
  let [rows, seen, bytes] = [0, 0, 0];
  for await (let piece of gunzippedPieces(body)) {
    if (!pieces.length) {
      start = Buffer.concat([start, piece]);
      if (!start.includes(NEWLINE) && start.length < LONGEST_HEADER) continue;
      const header = /^([1-9]\d*) (\d+) ?\r?\n/.exec(start.toString("latin1", 0, LONGEST_HEADER));
      if (!header) {
        throw new ElakaError("the server sent something other than vectors. Try again later.", { file: url });
      }
      rows = Math.min(wanted, Number(header[1]));
      pieces.push(Buffer.from(`${rows} ${header[2]}\n`));
      piece = start.subarray(header[0].length);
    }
    for (let end = piece.indexOf(NEWLINE); end >= 0; end = piece.indexOf(NEWLINE, end + 1)) {
      if (++seen === rows) return [...pieces, piece.subarray(0, end + 1)];
    }
    pieces.push(piece);
    bytes += piece.length;
    checkSize(bytes, url);
    options.onProgress?.({ step: "Fetching vectors", fraction: seen / rows, detail: `${seen} words` });
  }
  throw new Error("the file ended early");
}

/** Downloads the vectors of the commonest words, unless the cache has them. */
export async function fetchVectors(name: string, options: FetchVectorsOptions = {}): Promise<Fetched> {
  const { rows = 50_000 } = options;
  const id = name.toLowerCase().replace(/\.vec(?:\.gz)?$/, "");
  const place = placeOf(id);
  if (!place) throw new ElakaError(`"${name}" is no id. Give one like engbsb, wiki.en.align or cc.sw.300.`);
  const path = join(cacheFolder(), "vectors", `${id}.${rows}.vec`);
  if (options.overwrite || !existsSync(path)) {
    const url = addressOn("https://dl.fbaipublicfiles.com/fasttext", "ELAKA_FASTTEXT_URL", place, options);
    writeAtomically(path, await download(url, (body) => firstRows(body, rows, url, options), options));
  }
  return { id, path, licence: LICENCE };
}
