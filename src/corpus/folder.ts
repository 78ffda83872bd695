/** The files in a folder on disk. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { explained } from "../core/errors.js";
import { statOf } from "../core/files.js";
import { checkFileCount } from "../core/limits.js";
import { readBytes } from "../core/read.js";
import type { ZipEntry } from "./zip.js";

/** A Digital Bible Library bundle has its books two folders down. */
const DEEPEST_FOLDER = 3;

/** Hidden files are left out, and so are a Paratext project's subfolders, which hold pictures and old versions. */
export function folderEntries(folder: string): ZipEntry[] {
  const entries: ZipEntry[] = [];
  const visit = (parts: string[]): void => {
    const names = readdirSync(join(folder, ...parts)).filter((name) => !name.startsWith("."));
    const goesDeeper = parts.length < DEEPEST_FOLDER && !names.some((name) => name.toLowerCase() === "settings.xml");
    for (const name of names) {
      const path = join(folder, ...parts, name);
      const stats = statOf(path);
      if (stats?.isDirectory() && goesDeeper) visit([...parts, name]);
      if (stats?.isFile()) entries.push({ name: [...parts, name].join("/"), read: () => readBytes(path) });
      checkFileCount(entries.length, folder);
    }
  };
  try {
    visit([]);
  } catch (error) {
    throw explained(error);
  }
  return entries;
}
