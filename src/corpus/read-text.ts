/** Opens a TEXT argument, whatever its format. */
import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import { isFolder, stemOf } from "../core/files.js";
import { readBytes } from "../core/read.js";
import { fitVersification } from "../scripture/fit.js";
import { cachedText, isTextId } from "./cache.js";
import { checkIsNoDocument } from "./documents.js";
import { folderEntries } from "./folder.js";
import type { Source, TextContent } from "./formats/reading.js";
import { readFile } from "./read-file.js";
import { type About, firstKnown, type Text, type TextOptions } from "./text.js";
import { isWorkbook, isZip, zipEntries } from "./zip.js";

const USFM_NAME = /\.(?:usfm|sfm|ptx|ptw)$/i;

/** The file or folder that a TEXT argument stands for. */
export interface TextLocation {
  file: string;
  /** The language or column after a `#`. */
  part?: string;
  /** What the catalogue said of a fetched text. */
  about?: About;
}

/** A path that exists is itself. Otherwise it may be `FILE#PART`, or the id of a fetched text. */
export function locateText(path: string): TextLocation {
  if (path === "-" || existsSync(path)) return { file: path };
  const mark = path.lastIndexOf("#");
  if (mark > 0 && existsSync(path.slice(0, mark))) return { file: path.slice(0, mark), part: path.slice(mark + 1) };
  const cached = cachedText(path);
  return cached ? { file: cached.zip, about: cached.about } : { file: path };
}

/** The files that a TEXT argument stands for, and that no output may replace: one file, or a folder's books. */
export function filesOfText(path: string): string[] {
  const { file } = locateText(path);
  if (!isFolder(file)) return [file];
  return readdirSync(file)
    .filter((name) => USFM_NAME.test(name) || /\.us[xj]$/i.test(name))
    .map((name) => join(file, name));
}

/** A text's name: its file's name up to the first dot, and the chosen language of a file that has several. */
export function textName(path: string): string {
  const { file, part } = locateText(path);
  const name = stemOf(resolve(part === undefined ? path : file));
  return (part === undefined ? name : `${name}-${part}`).normalize("NFC");
}

/** The text in a file's bytes, which may be a zip of books. */
export async function readArchiveOrFile(bytes: Buffer, source: Source): Promise<TextContent> {
  const entries = isZip(bytes) ? await zipEntries(bytes, source.file) : undefined;
  checkIsNoDocument(bytes, source.file, entries);
  if (entries && !isWorkbook(entries)) {
    return (await import("./read-bundle.js")).readBundle(entries, source);
  }
  const reading = await readFile(bytes, source);
  if (reading) return reading;
  const way = "Save it as plain lines, or as a table of references and verses.";
  throw new ElakaError(
    `this markup is not USFM, USJ, USX, USFX, OSIS, Zefania, CES, TMX, ELAN, FLExText or Toolbox interlinear. ${way}`,
    {
      file: source.file,
    },
  );
}

/** Whether a file is a book in a Paratext project's folder, whose settings bear on it. */
function isProjectBook(file: string): boolean {
  if (!USFM_NAME.test(file) || !existsSync(file)) return false;
  const folder = dirname(resolve(file));
  const names = ["Settings.xml", "custom.sty", `${basename(folder)}.ssf`, `../${basename(folder)}.ssf`];
  return names.some((name) => existsSync(join(folder, name)));
}

async function readSource(source: Source): Promise<TextContent> {
  const { file } = source;
  if (!existsSync(file) && isTextId(file)) {
    throw new ElakaError(`no such file or folder. If it is an eBible.org id, run "elaka fetch ${file}" first.`, {
      file,
    });
  }
  const only = !isFolder(file) && isProjectBook(file) ? basename(file) : undefined;
  if (!isFolder(file) && only === undefined) return readArchiveOrFile(readBytes(file), source);
  const folder = only === undefined ? file : dirname(file);
  return (await import("./read-bundle.js")).readBundle(folderEntries(folder), { ...source, file: folder }, only);
}

function textOf(path: string, { declared, ...reading }: TextContent, { onNotice }: TextOptions, about?: About): Text {
  // The catalogue knows no licences, so what it says of one counts only where the text itself says nothing.
  const facts = firstKnown({ licence: reading.licence }, about, reading);
  const text: Text = { name: textName(path), path, ...reading, ...facts };
  if (text.lineCount !== undefined) return text;
  const { versification, contradictions } = fitVersification(text.segments, declared);
  if (contradictions.length) {
    onNotice?.(
      `${path}: this is meant to be in the ${declared?.standard} versification, but ${contradictions.join("; ")}.`,
    );
  }
  return { ...text, versification };
}

/** Reads a file, folder or zip in any of the known formats, gzipped or not, or a text that `fetch` has kept. */
export async function readText(path: string, options: TextOptions = {}): Promise<Text> {
  const { file, part, about } = locateText(path);
  const { encoding, tier, onNotice } = options;
  const content = await readSource({ file, part, encoding, tier, onNotice });
  if (!content.segments.length) throw new ElakaError("there are no verses or lines of text in this.", { file });
  return textOf(path, content, options, about);
}

/** As `readText`, with the files' `markup`. The text may be empty. It is `pasted`, if that is given, and `path` only names it. */
export async function readWithMarkup(path: string, options: TextOptions, pasted?: string): Promise<Text> {
  const { encoding, tier, onNotice } = options;
  const given = { encoding, tier, onNotice, keepsMarkup: true };
  if (pasted !== undefined) {
    return textOf(path, await readArchiveOrFile(Buffer.from(pasted), { ...given, file: path }), options);
  }
  const { file, part, about } = locateText(path);
  return textOf(path, await readSource({ ...given, file, part }), options, about);
}
