/** Finds how a text numbers its verses from where its chapters end. Many Bibles mix standards, so books are judged one by one. */
import { bookOf, chapterId, type VerseRange, verseLabel, verseOf } from "./verse.js";
import { standardVersification, type Versification, type VersificationName } from "./versification.js";

/** What a project says about its numbering. */
export interface Declared {
  standard?: VersificationName;
  /** From its `.vrs` file. */
  custom?: Omit<Versification, "name">;
}

export interface Fit {
  versification: Versification;
  /** Where the text contradicts what was declared, in words. */
  contradictions: string[];
}

/** The commonest first, which settles ties. */
const PREFERENCE: VersificationName[] = [
  "English",
  "Original",
  "Russian Protestant",
  "Russian Orthodox",
  "Vulgate",
  "Septuagint",
];
/** A chapter that ends early may be unfinished, but one that runs on rules a versification out. */
const OVERRUN_PENALTY = 2;
/** One chapter that ends a verse early is no reason to renumber a book. */
const CLEAR_LEAD = 2;

/** The id of the last verse of each chapter, by book. */
function chapterEnds(verses: readonly VerseRange[]): Map<string, number[]> {
  const books = new Map<string, number[]>();
  verses.forEach(({ last }, index) => {
    if (index + 1 < verses.length && chapterId(verses[index + 1].last) === chapterId(last)) return;
    const ends = books.get(bookOf(last)) ?? [];
    books.set(bookOf(last), ends);
    ends.push(last);
  });
  return books;
}

function overruns(end: number, { lengths }: Pick<Versification, "lengths">): boolean {
  return verseOf(end) > (lengths.get(chapterId(end)) ?? 0);
}

function scoreOf(ends: readonly number[], name: VersificationName): number {
  const standard = standardVersification(name);
  const exact = ends.filter((end) => verseOf(end) === standard.lengths.get(chapterId(end)));
  return exact.length - OVERRUN_PENALTY * ends.filter((end) => overruns(end, standard)).length;
}

function bestFor(ends: readonly number[]): VersificationName {
  const scores = PREFERENCE.map((name) => scoreOf(ends, name));
  return PREFERENCE[scores.indexOf(Math.max(...scores))];
}

/** The standard that a book clearly follows rather than `base`, if any. */
function rivalOf(base: VersificationName, ends: readonly number[]): VersificationName | undefined {
  if (scoreOf(ends, base) + CLEAR_LEAD > ends.length) return undefined;
  const best = bestFor(ends);
  return scoreOf(ends, best) >= scoreOf(ends, base) + CLEAR_LEAD ? best : undefined;
}

/** The entries of each book from the standard that it follows. */
function mixed<Value>(
  base: VersificationName,
  rivals: ReadonlyMap<string, VersificationName>,
  table: (standard: Versification) => ReadonlyMap<number, Value>,
): [number, Value][] {
  return [...new Set([base, ...rivals.values()])].flatMap((name) =>
    [...table(standardVersification(name))].filter(([id]) => (rivals.get(bookOf(id)) ?? base) === name),
  );
}

/** The versification of a text with these verses, which are in order. */
export function fitVersification(verses: readonly VerseRange[], { standard, custom }: Declared = {}): Fit {
  const books = chapterEnds(verses);
  const base = standard ?? bestFor([...books.values()].flat());
  const mapped = new Set([...(custom?.moves.keys() ?? [])].map(bookOf));
  const rivals = new Map<string, VersificationName>();
  for (const [book, ends] of books) {
    const rival = mapped.has(book) ? undefined : rivalOf(base, ends);
    if (rival) rivals.set(book, rival);
  }
  const exceptions = [...new Set(rivals.values())].map(
    (name) => `${[...rivals.keys()].filter((book) => rivals.get(book) === name).join(", ")} numbered as in ${name}`,
  );
  const versification =
    rivals.size || custom
      ? {
          name: [custom ? `${base} with its own changes` : base, ...exceptions].join("; "),
          lengths: new Map([...mixed(base, rivals, ({ lengths }) => lengths), ...(custom?.lengths ?? [])]),
          moves: new Map([...mixed(base, rivals, ({ moves }) => moves), ...(custom?.moves ?? [])]),
        }
      : standardVersification(base);
  const unknown = [...books.values()].flat().filter((end) => overruns(end, versification));
  const contradictions = [
    ...exceptions.map((exception) => `it has ${exception}, and is paired that way`),
    ...(unknown.length
      ? [`it has verses beyond the end of ${unknown.length} chapters, such as ${verseLabel(unknown[0])}`]
      : []),
  ];
  return { versification, contradictions: standard ? contradictions : [] };
}
