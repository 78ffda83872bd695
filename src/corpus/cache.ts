/** Where downloaded texts are kept. A text's id opens it from here, and never from the network. */
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ElakaError } from "../core/errors.js";
import { checkVersion } from "../core/version.js";
import { withoutRedistributionFlag } from "./licence.js";
import type { About } from "./text.js";

export const CACHE_VERSION = 1;

/** `ELAKA_CACHE`, or else a folder in the place where this system keeps caches. */
export function cacheFolder(): string {
  const { ELAKA_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  if (ELAKA_CACHE) return ELAKA_CACHE;
  if (process.platform === "win32") return join(LOCALAPPDATA || homedir(), "elaka", "cache");
  if (process.platform === "darwin") return join(homedir(), "Library", "Caches", "elaka");
  return join(XDG_CACHE_HOME || join(homedir(), ".cache"), "elaka");
}

/** Whether this could be an eBible.org id, such as `engbsb` or `eng-kjv2006`. Such a name cannot leave the cache. */
export function isTextId(id: string): boolean {
  return /^[a-z]{3}[\w-]{0,40}$/i.test(id);
}

/** The zip of a text, and the file beside it with what the catalogue said. */
export function cachePaths(id: string): { zip: string; record: string } {
  const stem = join(cacheFolder(), "texts", id.toLowerCase());
  return { zip: `${stem}.zip`, record: `${stem}.json` };
}

function recordAt(file: string): { version?: number; about?: About } {
  try {
    return JSON.parse(readFileSync(file, "utf8")) ?? {};
  } catch {
    throw new ElakaError("this part of the cache is damaged. Fetch the text again, with --overwrite.", { file });
  }
}

export function cachedText(id: string): { zip: string; about: About } | undefined {
  const { zip, record } = cachePaths(id);
  if (!isTextId(id) || !existsSync(zip)) return undefined;
  const { version = CACHE_VERSION, about = {} } = recordAt(record);
  checkVersion(version, CACHE_VERSION, record, "fetched text");
  return { zip, about: { ...about, licence: withoutRedistributionFlag(about.licence) } };
}
