/** Searching eBible.org and keeping its texts in the cache. */
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../../core/decode.js";
import { type DownloadOptions, downloadBytes } from "../../core/download.js";
import { ElakaError } from "../../core/errors.js";
import { readBytes, readString } from "../../core/read.js";
import { type WriteOptions, writeAtomically } from "../../core/write.js";
import { CACHE_VERSION, cachedText, cacheFolder, cachePaths } from "../../corpus/cache.js";
import { type Edition, parseCatalogue, rightsOf, searchCatalogue } from "../../corpus/catalogue.js";
import { readArchiveOrFile } from "../../corpus/read-text.js";
import type { About } from "../../corpus/text.js";
import { isZip } from "../../corpus/zip.js";

export interface FetchOptions extends DownloadOptions, WriteOptions {
  /** A mirror's address. Default: `ELAKA_EBIBLE_URL` or `ELAKA_FASTTEXT_URL`, or else the publisher's own. */
  baseUrl?: string;
}

export interface Fetched {
  id: string;
  /** The file in the cache. */
  path: string;
  /** As the download states it; else the copyright that the catalogue gives. */
  licence?: string;
}

/** eBible.org adds a few texts a week. */
const CATALOGUE_FRESH_MS = 7 * 24 * 3600 * 1000;

/** The address of a file on a server, or on the mirror that the options or an environment variable name. */
export function addressOn(server: string, variable: string, name: string, { baseUrl }: FetchOptions): string {
  return `${(baseUrl ?? (process.env[variable] || server)).replace(/\/$/, "")}/${name}`;
}

function addressOf(name: string, options: FetchOptions): string {
  return addressOn("https://ebible.org/Scriptures", "ELAKA_EBIBLE_URL", name, options);
}

/** The kept copy if it is fresh and has what is wanted, or if a new one cannot be had. */
async function matching(wanted: (editions: Edition[]) => Edition[], options: FetchOptions): Promise<Edition[]> {
  const path = join(cacheFolder(), "translations.csv");
  const kept = existsSync(path) ? wanted(await parseCatalogue(readString(path), path).catch(() => [])) : [];
  if (kept.length && !options.overwrite && Date.now() - statSync(path).mtimeMs < CATALOGUE_FRESH_MS) return kept;
  const url = addressOf("translations.csv", options);
  try {
    const csv = decode(await downloadBytes(url, "Fetching the catalogue", options), url);
    const editions = await parseCatalogue(csv, url);
    writeAtomically(path, csv);
    return wanted(editions);
  } catch (error) {
    if (!kept.length || !(error instanceof ElakaError)) throw error;
    options.onNotice?.(`${error.message} Using the catalogue that was fetched earlier.`);
    return kept;
  }
}

/** eBible.org's texts whose id, language or title holds the query's words; all of them for an empty query. */
export async function searchTexts(query: string, options: FetchOptions = {}): Promise<Edition[]> {
  const editions = await matching((all) => searchCatalogue(all, query), options);
  if (editions.length) return editions;
  throw new ElakaError(
    `eBible.org has no text for "${query}". Try another name of the language, or its ISO 639-3 code.`,
  );
}

async function editionOf(id: string, options: FetchOptions): Promise<Edition> {
  const [edition] = await matching((all) => all.filter((one) => one.id.toLowerCase() === id.toLowerCase()), options);
  if (!edition) throw new ElakaError(`eBible.org has no text with the id "${id}". Try "elaka fetch --search ${id}".`);
  if (edition.downloadable) return edition;
  throw new ElakaError(
    `eBible.org does not offer ${edition.id} for download: ${rightsOf(edition) || "no reason is given"}.`,
  );
}

function statedLicence(
  id: string,
  stated: string | undefined,
  catalogue: About,
  options: FetchOptions,
): string | undefined {
  if (!stated)
    options.onNotice?.(`The download of ${id} states no licence. Ask its owner before you share what you make of it.`);
  return stated ?? catalogue.licence;
}

/** Downloads a text unless the cache has it. It enters the cache only once it has been read without fault. */
export async function fetchText(id: string, options: FetchOptions = {}): Promise<Fetched> {
  const cached = options.overwrite ? undefined : cachedText(id);
  if (cached) {
    options.onNotice?.(`${id} is in the cache already. Add --overwrite to fetch it again.`);
    const { licence } = await readArchiveOrFile(readBytes(cached.zip), { file: cached.zip });
    return { id, path: cached.zip, licence: statedLicence(id, licence, cached.about, options) };
  }
  const edition = await editionOf(id, options);
  const url = addressOf(`${edition.id}_usfm.zip`, options);
  const bytes = await downloadBytes(url, `Fetching ${edition.id}`, options);
  if (!isZip(bytes)) {
    throw new ElakaError("the server sent something other than a zip. Try again later.", { file: url });
  }
  const { segments, licence } = await readArchiveOrFile(bytes, { file: url });
  const { title, language } = edition;
  const about = { title, language, credit: `${title}, from eBible.org`, licence: rightsOf(edition) || undefined };
  const { zip, record } = cachePaths(id);
  // The zip goes last, because the cache has a text when its zip is there.
  writeAtomically(record, JSON.stringify({ version: CACHE_VERSION, about }));
  writeAtomically(zip, bytes);
  options.onNotice?.(`Fetched ${title}: ${segments.length} verses. "${edition.id}" now works wherever a text does.`);
  return { id: edition.id, path: zip, licence: statedLicence(edition.id, licence, about, options) };
}
