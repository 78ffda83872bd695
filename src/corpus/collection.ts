/** The texts that an argument of `build` stands for. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { located } from "../core/errors.js";
import { isFolder } from "../core/files.js";
import { firstFew } from "../core/wording.js";
import { folderEntries } from "./folder.js";
import { isToolbox } from "./read-file.js";
import { locateText } from "./read-text.js";
import type { TextOptions } from "./text.js";
import { LITTER, MEDIA, type ZipEntry } from "./zip.js";

const SCRIPTURE = /(?:^|\/)settings\.xml$|\.(?:ssf|usfm|ptx|usx|usj)$/i;
/** Recordings, and the backups and settings that ELAN and Toolbox keep beside a text. */
const BESIDE_TEXTS = /\.(?:pfsx|eaf\.\d+|bak|typ|lng|prj|meta|session|mov|mpe?g|m4[av]|avi|flac|ogg|wma)$/i;
const SNIFFED_BYTES = 20_000;
const FILES_SHOWN = 20;

function isInterlinear({ name, read }: ZipEntry): boolean {
  if (/\.(?:eaf|flextext)(?:\.gz)?$/i.test(name)) return true;
  // Markers are in ASCII whatever the encoding, with zeros between them in UTF-16.
  const start = (): string => read().toString("latin1", 0, SNIFFED_BYTES).replaceAll("\0", "");
  return /\.(?:txt|tbt|itx|db|sfm)$/i.test(name) && isToolbox(start().replace(/^[^\n\\ -~]+/, ""));
}

/** A folder of ELAN, FLExText or Toolbox files stands for each of them. Anything else is one text. */
export function textsAt(path: string, { onNotice }: TextOptions = {}): string[] {
  if (!isFolder(path)) return [path];
  const entries = folderEntries(path).filter(
    ({ name }) => ![LITTER, MEDIA, BESIDE_TEXTS].some((kind) => kind.test(name)),
  );
  const texts = entries.some(({ name }) => SCRIPTURE.test(name)) ? [] : entries.filter(isInterlinear);
  if (!texts.length) return [path];
  const unread = entries.filter((entry) => !texts.includes(entry)).map(({ name }) => name);
  if (unread.length) onNotice?.(located(`these files are not read: ${firstFew(unread, FILES_SHOWN)}.`, { file: path }));
  const names = texts.map(({ name }) => name).sort(new Intl.Collator("en", { numeric: true }).compare);
  return names.map((name) => join(path, name));
}

/** A translation may be given as `TEXT=FILE`, with the name or path of the text that it translates. */
export function splitTranslation(given: string): { of?: string; path: string } {
  const [, of, path] = existsSync(locateText(given).file) ? [] : (/^([^=]+)=(.+)$/s.exec(given) ?? []);
  return of ? { of, path } : { path: given };
}
