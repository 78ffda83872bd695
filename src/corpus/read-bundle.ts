/** Reads a folder or zip of books: a Paratext project, a Digital Bible Library bundle, or loose files. */
import { join, posix } from "node:path";
import { decode } from "../core/decode.js";
import { ElakaError } from "../core/errors.js";
import { checkSize } from "../core/limits.js";
import { gunzipped, splitLines } from "../core/read.js";
import { firstFew } from "../core/wording.js";
import type { Declared } from "../scripture/fit.js";
import { VERSIFICATION_NAMES } from "../scripture/versification.js";
import { parseVrs } from "../scripture/vrs.js";
import type { Reading, Source } from "./formats/reading.js";
import { type ProjectSettings, readBundleMetadata, readParatextSettings } from "./project-settings.js";
import { readFile } from "./read-file.js";
import type { Segment } from "./text.js";
import { type Entry, LITTER, MEDIA } from "./zip.js";

/** Only the first of these kinds that a folder has is read, so that its notes and exports are passed over. */
const KINDS = [/\.(?:usfm|sfm|ptx)$/, /\.usx$/, /\.usj$/, /\.(?:xml|osis|usfx|tmx|json|txt|csv|tsv|xlsx)$/];
/** A book as older Paratexts name it, with the project's name as its extension: `41MAT.KWN`. */
const BOOK_NAME = /^(?:\d\d)?[a-z\d]{3}(?:\.(?!bak)[a-z]{3})?$/;
const PROJECTS_SHOWN = 8;

function baseName(entry: Entry): string {
  return posix.basename(entry.name).toLowerCase().replace(/\.gz$/, "");
}

class Bundle {
  /** A zip's listed sizes say nothing of its gzipped members, so what is read is counted too. */
  private readonly counted = new Set<Entry>();
  private bytesRead = 0;

  constructor(
    readonly entries: readonly Entry[],
    private readonly source: Source,
  ) {}

  fileOf(entry: Entry): string {
    return join(this.source.file, entry.name);
  }

  named(...names: string[]): Entry[] {
    return this.entries.filter((entry) => names.includes(baseName(entry)));
  }

  bytesOf(entry: Entry): Buffer {
    const bytes = gunzipped(entry.read(), this.fileOf(entry));
    if (!this.counted.has(entry)) this.bytesRead += bytes.length;
    this.counted.add(entry);
    checkSize(this.bytesRead, this.source.file);
    return bytes;
  }

  textOf(entry: Entry): string {
    return decode(this.bytesOf(entry), this.fileOf(entry));
  }
}

function settingsOf(bundle: Bundle, file: string): ProjectSettings {
  const projects = bundle.named("settings.xml");
  const [metadata] = bundle.named("metadata.xml");
  if (projects.length > 1) {
    const folders = firstFew(
      projects.map(({ name }) => posix.dirname(name)),
      PROJECTS_SHOWN,
    );
    throw new ElakaError(`this holds several Paratext projects. Name one of them: ${folders}.`, { file });
  }
  if (projects.length) return readParatextSettings(bundle.textOf(projects[0]), bundle.fileOf(projects[0]));
  return metadata ? readBundleMetadata(bundle.textOf(metadata), bundle.fileOf(metadata)) : { about: {} };
}

function declaredBy(bundle: Bundle, { standard }: ProjectSettings): Declared {
  const [entry] = bundle.named("custom.vrs", "versification.vrs");
  if (!entry) return { standard };
  const vrs = bundle.textOf(entry);
  const heading = /^#\s*Versification\s+"([^"\n]*)"/m.exec(vrs)?.[1];
  return {
    standard: standard ?? VERSIFICATION_NAMES.find((name) => name === heading),
    custom: parseVrs(splitLines(vrs, bundle.fileOf(entry))),
  };
}

/** Whether a file is a USFM book under another extension. Notepad adds `.txt` to a book that it saves. */
function isRenamedBook(bundle: Bundle, entry: Entry): boolean {
  const name = baseName(entry);
  const mayBe = name.endsWith(".txt") || (BOOK_NAME.test(name) && !MEDIA.test(name));
  return mayBe && bundle.bytesOf(entry).subarray(0, 16).includes("\\id ");
}

/** A Paratext project's books lie beside its settings. Its subfolders hold print drafts and old versions. */
function booksOf(bundle: Bundle, { isBook }: ProjectSettings): Entry[] {
  const [project] = bundle.named("settings.xml").map(({ name }) => posix.dirname(name));
  const entries = bundle.entries.filter(({ name }) => project === undefined || posix.dirname(name) === project);
  const tests = [(name: string) => isBook?.(name), ...KINDS.map((kind) => (name: string) => kind.test(name))];
  const books =
    tests.map((test) => entries.filter((entry) => test(baseName(entry)))).find(({ length }) => length) ?? [];
  if (project === undefined) {
    books.push(...entries.filter((entry) => !books.includes(entry) && isRenamedBook(bundle, entry)));
  }
  return books.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The verses of several files, in order. A copy of a file does no harm, but two wordings of a verse are refused. */
class Verses {
  private readonly seen = new Map<number, { segment: Segment; file: string }>();

  add(segments: readonly Segment[], file: string): void {
    for (const segment of segments) {
      const earlier = this.seen.get(segment.first);
      if (!earlier) this.seen.set(segment.first, { segment, file });
      else if (earlier.segment.text !== segment.text) {
        const message = `${segment.label} is also in ${earlier.file}, in other words. Keep one text in a folder.`;
        throw new ElakaError(message, { file });
      }
    }
  }

  inOrder(): Segment[] {
    return Array.from(this.seen.values(), ({ segment }) => segment).sort((a, b) => a.first - b.first);
  }
}

export async function readBundle(entries: readonly Entry[], source: Source): Promise<Reading> {
  const bundle = new Bundle(
    entries.filter(({ name }) => !LITTER.test(name)),
    source,
  );
  const settings = settingsOf(bundle, source.file);
  const encoding = settings.encoding ?? source.encoding;
  const verses = new Verses();
  const plain: Reading[] = [];
  let first: Reading | undefined;
  for (const entry of booksOf(bundle, settings)) {
    const file = bundle.fileOf(entry);
    const reading = await readFile(bundle.bytesOf(entry), { ...source, file, encoding });
    if (!reading?.segments.length) continue;
    if (reading.lineCount === undefined) {
      first ??= reading;
      verses.add(reading.segments, file);
    } else if (/\.(?:usfm|sfm|ptx)$/.test(baseName(entry))) {
      source.onNotice?.(`${file}: no verses are marked with \\v, so this file is left out.`);
    } else {
      plain.push(reading);
    }
  }
  if (first) {
    const declared = first.declared ?? declaredBy(bundle, settings);
    return { ...first, ...settings.about, declared, segments: verses.inOrder() };
  }
  if (plain.length === 1) return plain[0];
  const found = plain.length
    ? "several plain texts. Name one of them"
    : "no verses in USFM, USX or another known format";
  throw new ElakaError(`this holds ${found}.`, { file: source.file });
}
