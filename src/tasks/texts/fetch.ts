/** `fetch`: the only command that reaches the internet. */
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { RunOptions } from "../../core/run.js";
import { cacheFolder, isTextId } from "../../corpus/cache.js";
import { type Fetched, fetchText } from "./fetch-text.js";
import { type FetchVectorsOptions, fetchVectors } from "./fetch-vectors.js";

export { describeEdition, type Edition } from "../../corpus/catalogue.js";
export { type Fetched, type FetchOptions, searchTexts } from "./fetch-text.js";

/** Puts an eBible.org text, such as `engbsb`, or fastText vectors, such as `cc.sw.300`, into the cache. */
export async function fetchResource(id: string, options: FetchVectorsOptions = {}): Promise<Fetched> {
  const fetched = await (isTextId(id) ? fetchText(id, options) : fetchVectors(id, options));
  options.onNotice?.(`Licence: ${fetched.licence ?? "not known"}`);
  return fetched;
}

/** What the cache holds. */
export function listFetched(options: RunOptions = {}): Fetched[] {
  const folders = ["texts", "vectors"].map((kind) => join(cacheFolder(), kind)).filter(existsSync);
  const fetched = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(?:zip|vec)$/.test(name))
      .map((name) => ({ id: name.replace(/\.(?:zip|\d+\.vec)$/, ""), path: join(folder, name) })),
  );
  if (!fetched.length) options.onNotice?.('Nothing is fetched yet. Find a text with "elaka fetch --search LANGUAGE".');
  return fetched;
}
