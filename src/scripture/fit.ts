/** Finds how a text numbers its verses from where its chapters end. Many Bibles mix standards, so books are judged one by one. */
import { bookOf, chapterId, type VerseRange, verseLabel, verseOf } from "./verse.js";
import { standardVersification, type Versification, type VersificationName } from "./versification.js";

/** What a project says about its numbering. */
export interface Declared {
  standard?: VersificationName;
  /** Whether the format gives each verse its place. Chapters that end early may then have lost verses in conversion. */
  isFixed?: boolean;
  /** From its `.vrs` file. */
  custom?: Pick<Versification, "lengths" | "moves">;
}

export interface Fit {
  versification: Versification;
  /** Where the text contradicts what was declared, in words. */
  contradictions: string[];
}

/** The books that follow another standard than the rest, by their codes. */
type Rivals = ReadonlyMap<string, VersificationName>;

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
  rivals: Rivals,
  table: (standard: Versification) => ReadonlyMap<number, Value>,
): [number, Value][] {
  return [...new Set([base, ...rivals.values()])].flatMap((name) =>
    [...table(standardVersification(name))].filter(([id]) => (rivals.get(bookOf(id)) ?? base) === name),
  );
}

/** `base` with some books from other standards, and a project's own changes. */
function adapted(base: VersificationName, rivals: Rivals, custom: Declared["custom"]): Versification {
  if (!rivals.size && !custom) return standardVersification(base);
  return {
    name: [custom ? `${base} with its own changes` : base, ...inWords(rivals)].join("; "),
    lengths: new Map([...mixed(base, rivals, ({ lengths }) => lengths), ...(custom?.lengths ?? [])]),
    moves: new Map([...mixed(base, rivals, ({ moves }) => moves), ...(custom?.moves ?? [])]),
    ownMoves: custom?.moves,
  };
}

function inWords(rivals: Rivals): string[] {
  const booksOf = (name: VersificationName): string[] => [...rivals.keys()].filter((book) => rivals.get(book) === name);
  return [...new Set(rivals.values())].map((name) => `${booksOf(name).join(", ")} as in ${name}`);
}

/** The versification of a text with these verses, which are in order. */
export function fitVersification(verses: readonly VerseRange[], { standard, isFixed, custom }: Declared = {}): Fit {
  const books = chapterEnds(verses);
  const ends = [...books.values()].flat();
  const base = standard ?? bestFor(ends);
  const mapped = new Set([...(custom?.moves.keys() ?? [])].map(bookOf));
  const rivals = new Map<string, VersificationName>();
  for (const [book, endsOfBook] of books) {
    const rival = mapped.has(book) ? undefined : rivalOf(base, endsOfBook);
    if (rival) rivals.set(book, rival);
  }
  const versification = adapted(base, isFixed ? new Map() : rivals, custom);
  const outcome = isFixed ? "so verses there may be paired wrongly" : "so it is paired that way";
  const unknown = ends.filter((end) => overruns(end, versification)).map((end) => verseLabel(end));
  const contradictions = [
    ...(rivals.size ? [`its chapters end in ${inWords(rivals).join(" and in ")}, ${outcome}`] : []),
    ...(unknown.length ? [`it has verses that are unknown there, such as ${unknown.slice(0, 3).join(", ")}`] : []),
  ];
  return { versification, contradictions: standard ? contradictions : [] };
}
