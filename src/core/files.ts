/** Asking what is at a path. */
import { type Stats, statSync } from "node:fs";
import { explained } from "./errors.js";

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
