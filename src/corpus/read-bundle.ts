/** Reads a folder or zip of books: a Paratext project, a Digital Bible Library bundle, or loose files. */
import { detectedEncoding, isPlainUtf8 } from "../core/decode.js";
import { ElakaError, located } from "../core/errors.js";
import { firstFew } from "../core/wording.js";
import { Bundle, baseName, folderOf } from "./bundle.js";
import { encodingOfBook } from "./formats/book-files.js";
import type { Source, TextContent } from "./formats/reading.js";
import { parseBundleStyles, type Styles } from "./formats/stylesheet.js";
import { readCopyrightPage } from "./licence.js";
import { findProject, type ParatextProject, stylesOf, versificationIn, versificationOf } from "./paratext.js";
import { readBundleMetadata } from "./project-settings.js";
import { readFile } from "./read-file.js";
import { type About, firstKnown, type Markup, type Segment } from "./text.js";
import { MEDIA, type ZipEntry } from "./zip.js";

/** Only the first of these kinds that a folder has is read, so that its notes and exports are passed over. */
const KINDS = [
  /\.(?:usfm|sfm|ptx)$/,
  /\.usx$/,
  /\.usj$/,
  /\.(?:xml|osis|usfx|tmx|json|txt|csv|tsv|xlsx|conllu|eaf|flextext)$/,
];
/** A book as older Paratexts name it, with the project's name as its extension: `41MAT.KWN`. */
const BOOK_NAME = /^(?:\d\d)?[a-z\d]{3}(?:\.(?!bak)[a-z]{3})?$/;
/** The files that say something about a text, and are none. */
const COMPANIONS = /(?:^(?:license|styles|booknames|settings)|metadata|vernacularparms)\.xml$/;
const FILES_SHOWN = 20;

/** What the files beside the books say about the text. */
function aboutIn(bundle: Bundle, project?: ParatextProject): About {
  const [[page], [metadata]] = [bundle.named("copr.htm"), bundle.named("metadata.xml")];
  return firstKnown(
    page && readCopyrightPage(bundle.textOf(page)),
    project ? project.settings.about : metadata && readBundleMetadata(bundle.textOf(metadata), bundle.fileOf(metadata)),
  );
}

function stylesIn(bundle: Bundle, project?: ParatextProject): Styles {
  if (project) return stylesOf(bundle, project);
  const [entry] = bundle.named("styles.xml");
  return entry ? parseBundleStyles(bundle.textOf(entry), bundle.fileOf(entry)) : stylesOf(bundle);
}

/** Whether a file is a USFM book under another extension. Notepad adds `.txt` to a book that it saves. */
function isRenamedBook(bundle: Bundle, entry: ZipEntry): boolean {
  const name = baseName(entry);
  const mayBe = name.endsWith(".txt") || (BOOK_NAME.test(name) && !MEDIA.test(name));
  return mayBe && bundle.bytesOf(entry).subarray(0, 16).includes("\\id ");
}

/** The files to read, in order, and the others that may hold verses. */
function booksOf(bundle: Bundle, project?: ParatextProject): { books: ZipEntry[]; others: ZipEntry[] } {
  const entries = bundle.entries.filter(
    (entry) => (!project || folderOf(entry) === project.folder) && !COMPANIONS.test(baseName(entry)),
  );
  const ofKinds = KINDS.map((kind) => entries.filter((entry) => kind.test(baseName(entry))));
  const renamed = entries.filter((entry) => isRenamedBook(bundle, entry));
  const named = entries.filter((entry) => project?.settings.bookOf(baseName(entry)));
  const usual = ofKinds.find(({ length }) => length) ?? [];
  // The XML and text files of a Paratext project are its notes and word lists.
  const candidates = new Set([...(project ? ofKinds.slice(0, -1) : ofKinds).flat(), ...renamed]);
  const books = new Set(named.length ? named : project && candidates.size ? candidates : [...usual, ...renamed]);
  return {
    books: [...books].sort((a, b) => (a.name < b.name ? -1 : 1)),
    others: [...candidates].filter((entry) => !books.has(entry)),
  };
}

/** A short book is too little to detect an encoding from, so the longest that is not Unicode speaks for all. */
function sharedEncoding(books: readonly Buffer[]): string | undefined {
  const legacy = books.filter((bytes) => !isPlainUtf8(bytes) && !bytes.includes(0));
  if (legacy.length < 2 || legacy.every(encodingOfBook)) return undefined;
  const longest = legacy.reduce((a, b) => (b.length > a.length ? b : a));
  return encodingOfBook(longest) ?? detectedEncoding(longest);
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
    const all = [...this.seen.values()].sort((a, b) => a.segment.first - b.segment.first);
    all.slice(1).forEach(({ segment, file }, index) => {
      const before = all[index];
      if (segment.first > before.segment.last) return;
      const message = `${segment.label} is also in ${before.file}, as part of ${before.segment.label}. Keep one text in a folder.`;
      throw new ElakaError(message, { file });
    });
    return all.map(({ segment }) => segment);
  }
}

/** `only` is the name of the one book to read, with the settings of the project around it. */
export async function readBundle(entries: readonly ZipEntry[], source: Source, only?: string): Promise<TextContent> {
  const bundle = new Bundle(entries, source.file);
  const project = findProject(bundle);
  const { books, others } =
    only === undefined ? booksOf(bundle, project) : { books: entries.filter(({ name }) => name === only), others: [] };
  const contents = books.map((entry) => bundle.bytesOf(entry));
  const encoding = source.encoding ?? project?.settings.encoding ?? sharedEncoding(contents);
  const styles = stylesIn(bundle, project);
  const verses = new Verses();
  const withVerses: TextContent[] = [];
  const plain = new Map<ZipEntry, TextContent>();
  const markup: Markup[] = [];
  for (const [index, entry] of books.entries()) {
    const [file, book] = [bundle.fileOf(entry), project?.settings.bookOf(baseName(entry))];
    const reading = await readFile(contents[index], { ...source, file, encoding, styles, book });
    if (!reading) others.push(entry);
    markup.push(...(reading?.markup ?? []));
    if (!reading?.segments.length) continue;
    if (reading.lineCount === undefined) {
      withVerses.push(reading);
      verses.add(reading.segments, file);
    } else if (KINDS[0].test(baseName(entry))) {
      source.onNotice?.(`${file}: no verses are marked with \\v, so this file is left out.`);
    } else {
      plain.set(entry, reading);
    }
  }
  const [first] = withVerses.length ? withVerses : plain.values();
  if (!first || (!withVerses.length && plain.size > 1)) {
    const found = first ? "several plain texts. Name one of them" : "no verses in USFM, USX or another known format";
    throw new ElakaError(`this holds ${found}.`, { file: source.file });
  }
  const unread = [...others, ...(withVerses.length ? plain.keys() : [])].map(({ name }) => name);
  if (unread.length)
    source.onNotice?.(located(`these files are not read: ${firstFew(unread, FILES_SHOWN)}.`, { file: source.file }));
  const reading = { ...first, ...firstKnown(aboutIn(bundle, project), first) };
  if (!withVerses.length) return reading;
  const declared = first.declared ?? (project ? await versificationOf(project, source) : versificationIn(bundle));
  const sentences = withVerses.flatMap((book) => book.sentences ?? []);
  return {
    ...reading,
    declared,
    segments: verses.inOrder(),
    ...(sentences.length && { sentences }),
    ...(markup.length && { markup }),
  };
}
