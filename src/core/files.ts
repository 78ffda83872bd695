/** Asking what is at a path. */
import { readdirSync, type Stats, statSync } from "node:fs";
import { basename } from "node:path";
import { ElakaError, explained } from "./errors.js";

/** Nothing if the path does not exist. Any other fault is put in the user's words. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch (error) {
    throw explained(error, path);
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** A file's name up to the first dot. */
export function stemOf(path: string): string {
  return basename(path).replace(/(?<=.)\..*/, "");
}

/** The name under which a file is written until it is whole: `.NAME.PROCESS-THREAD.part`. */
export const DRAFT_NAME = /^\.(.+)\.(\d+)-\d+\.part$/;
/** What file managers leave in a folder that the user takes for empty. */
const LITTER = /^(?:\.DS_Store|\._.+|desktop\.ini|Thumbs\.db)$/i;

/** What a folder that is to be written into holds, apart from litter and unfinished files. Nothing if it is new. */
export function namesIn(folder: string): string[] {
  const existing = statOf(folder);
  if (!existing) return [];
  if (!existing.isDirectory()) throw new ElakaError("this is a file. Name a folder.", { file: folder });
  try {
    return readdirSync(folder).filter((name) => !LITTER.test(name) && !DRAFT_NAME.test(name));
  } catch (error) {
    throw explained(error, folder);
  }
}
