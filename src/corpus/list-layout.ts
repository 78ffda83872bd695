/** Finds which columns of a word list hold the words and their glosses, and where its header ends. */
import { HEADER_ROWS, hasSeveralCells, PARTS_OF_SPEECH, REMARKS_HEADER, type Row } from "./rows.js";

export interface Layout {
  /** The index of the header, or of a title in its place, among the rows; or -1. */
  header: number;
  word: number;
  /** Several where they are numbered, as in `Gloss 1` and `Gloss 2`. */
  glosses: number[];
  /** The tag of the language that the header gives the glosses. */
  language?: string;
  /** Whether the header left a choice between columns. */
  isGuessed: boolean;
}

/** What a header cell says of its column. */
interface Heading {
  column: number;
  /** Without numbers, so that `Gloss 1` and `Gloss 2` are alike. */
  name: string;
  role?: "word" | "gloss" | "remarks";
  language?: string;
}

/** The names that people give the two columns, in the commoner working languages. */
const WORD_HEADER =
  /^(?:(?:\S+ )?words?|headword|lexeme(?: form)?|lemma|form|citation form|entry|term|vernacular|source|src|lx|mots?|lexème|vedette|neno|palabra|palavra|kata|слово)$/;
const GLOSS_HEADER =
  /^(?:gloss(?:es)?|meanings?|translations?|definitions?|concept|parameter|sense|target|tgt|ge|glose|sens|traduction|maana|tafsiri|glosa|significado|traducción|tradução|arti|перевод|значение)(?: |$)/;
/** A column that is named after one of these languages holds glosses. The earlier are preferred. */
const WORKING_LANGUAGES = ["en", "fr", "es", "pt", "id", "ru", "de"];
/** What columns other than the two hold: counts, row numbers and parts of speech. */
const NOT_A_WORD = new RegExp(`^(?:[\\d.,#]+|(?:${PARTS_OF_SPEECH}|noun|verb|adjective|adverb)\\.?)$`, "i");
const TITLE_WORD = /\b(?:(?:word)?list[ae]?\b|words|vocabula|dic[ct]?ion|gloss?a[ir]|l[eé]xi[cq]|kamus)/i;
const TRANSCRIPTION = /^\[.*\]$|^\/.*\/$/;
/** Headers that yield to the others of their kind: `Source` may be who said it, and `Translation` an example's. */
const VAGUE_HEADER = /^(?:source|entry|definition|translation|traduction|traducción|tradução|sense)/;

function isWordLike(cell: string): boolean {
  return cell !== "" && !NOT_A_WORD.test(cell);
}

/** Whether a column has many different values besides what is `ignored`, unlike one of ids, dates or classes. */
function isVaried(rows: readonly Row[], column: number, ignored: RegExp): boolean {
  const values = rows.map(({ cells }) => (cells[column] ?? "").replace(ignored, ""));
  return new Set(values).size ** 2 > rows.length;
}

/** The columns that hold text in most rows: not empty ones, and not numbers or parts of speech. */
function textColumns(rows: readonly Row[]): number[] {
  const filled: number[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      filled[column] = (filled[column] ?? 0) + Number(isWordLike(cell));
    }
  }
  const columns = [...filled.keys()].filter((column) => filled[column] > 0);
  const usual = columns.filter((column) => filled[column] > rows.length / 2);
  return usual.length > 1 ? usual : columns;
}

/** The text columns that may hold words or glosses though no header says so. Transcriptions may only if they come first. */
function likelyColumns(rows: readonly Row[], columns: readonly number[]): readonly number[] {
  const likely = columns
    .filter((column) => isVaried(rows, column, /\d+/g))
    .filter((column, index) => index === 0 || isVaried(rows, column, TRANSCRIPTION));
  return likely.length > 1 ? likely : columns;
}

/** The tag for each name that these languages have for one another. The first tag for a language wins. */
function languageNames(tags: readonly string[]): Map<string, string> {
  const codeOf = (tag: string): string => /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0] ?? "qaa";
  const names = new Map<string, string>();
  for (const locale of new Set([...tags.map(codeOf), "sw"])) {
    const inLocale = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const tag of tags.toReversed()) names.set(inLocale.of(codeOf(tag))?.toLowerCase() ?? "", tag);
  }
  names.delete("");
  return names.set("eng", names.get("english") ?? "en");
}

/** Whether a row holds only two-letter language codes, such as `en` and `sw`. One alone is more likely a word. */
function isOfCodes({ cells }: Row): boolean {
  const languages = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const isCode = (cell: string): boolean =>
    /^[a-z]{2}$/.test(cell) && Intl.getCanonicalLocales(cell)[0] === cell && languages.of(cell) !== undefined;
  return cells.filter(Boolean).every(isCode);
}

function headingOf(cell: string, column: number, names: ReadonlyMap<string, string>): Heading {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  const words = wordsOf(cell);
  const name = words.join(" ");
  const language = names.get(name) ?? words.map((word) => names.get(word)).find(Boolean);
  const rest = wordsOf(cell.replace(/\(.*/, ""))
    .filter((word) => !names.has(word))
    .join(" ");
  if (GLOSS_HEADER.test(rest)) {
    return { column, name, role: "gloss", language: language ?? [...names.values()].find((tag) => tag === words[1]) };
  }
  if (language && (names.has(name) || !rest || WORD_HEADER.test(rest))) return { column, name, language };
  if (WORD_HEADER.test(rest)) return { column, name, role: "word" };
  return { column, name, role: REMARKS_HEADER.test(rest) ? "remarks" : undefined };
}

/** The column in a wanted language; else plain glosses; else one in the commonest working language. */
function glossHeading(headings: readonly Heading[], wanted: readonly string[]): Heading | undefined {
  const inLanguage = (tag: string): Heading | undefined =>
    headings.find(({ role, language }) => role === "gloss" && language === tag) ??
    headings.findLast(({ language }) => language === tag);
  const plain = headings.find(({ role, language }) => role === "gloss" && !language);
  return [...wanted.map(inLanguage), plain, ...WORKING_LANGUAGES.map(inLanguage)].find(Boolean);
}

/** The layout that a row gives if it is the header. */
function headedBy(
  headings: readonly Heading[],
  { columns, likely }: Record<"columns" | "likely", readonly number[]>,
  wanted: readonly string[],
): Omit<Layout, "header"> | undefined {
  const usual = headings
    .filter(({ column }) => columns.includes(column))
    .sort((a, b) => Number(VAGUE_HEADER.test(a.name)) - Number(VAGUE_HEADER.test(b.name)));
  const gloss = glossHeading(usual, wanted);
  if (!gloss) return undefined;
  const isGloss = (other: Heading): boolean => other === gloss || (other.role === "gloss" && other.name === gloss.name);
  const others = likely.filter((column) => column !== gloss.column);
  const open = others.filter((column) => !headings[column]?.role);
  const unnamed = open.filter((column) => !headings[column]?.language);
  const named = usual.find(({ role }) => role === "word")?.column;
  const word = named ?? [...unnamed, ...open, ...others][0];
  // One language's name in two languages, as in "kiingereza, English", is an entry. So is "maana, meaning".
  if (headings[word]?.role === "gloss" && !headings[word].language && !gloss.language) return undefined;
  if (gloss.language && !gloss.role && headings[word]?.language === gloss.language) return undefined;
  return {
    word,
    glosses: headings.filter(isGloss).map(({ column }) => column),
    language: gloss.language,
    isGuessed: named === undefined && (unnamed.length > 1 || (word > gloss.column && !gloss.language)),
  };
}

/** A title of two words reads as a pair, so it takes two signs: a word such as `list`, a lone capital, an empty line. */
function opensWithTitle(rows: readonly Row[]): boolean {
  const [first, second, third] = rows;
  if (!third) return false;
  const isCapitalized = ({ cells }: Row): boolean => /^\p{Lu}/u.test(cells[0]);
  const signs = [
    TITLE_WORD.test(first.cells.join(" ")),
    isCapitalized(first) && !isCapitalized(second) && !isCapitalized(third),
    second.line - first.line > third.line - second.line,
  ];
  return signs.filter(Boolean).length > 1;
}

/** `wanted` has the tags of the languages whose glosses are preferred. */
export function layoutOf(rows: readonly Row[], wanted: readonly string[]): Layout {
  const columns = textColumns(rows);
  const likely = likelyColumns(rows, columns);
  const names = languageNames([...wanted, ...WORKING_LANGUAGES]);
  const top = Math.max(0, rows.findIndex(hasSeveralCells));
  if (rows[top] && isOfCodes(rows[top])) for (const tag of [...wanted, "en"]) names.set(tag, tag);
  const candidates = rows.slice(top, top + HEADER_ROWS);
  const headings = candidates.map(({ cells }) => cells.map((cell, column) => headingOf(cell, column, names)));
  const layouts = headings.map((row) => headedBy(row, { columns, likely }, wanted));
  // Further down, "neno, word" and "maana, meaning" are entries, so a later header must name both columns,
  // or a language after an empty line.
  const isSure = (row: Heading[], index: number): boolean =>
    row.some(({ role }) => role === "word") ||
    (Boolean(layouts[index]?.language) && candidates[index].line > candidates[index - 1]?.line + 1);
  const header = Math.max(
    0,
    headings.findIndex((row, index) => layouts[index] && isSure(row, index)),
  );
  const layout = layouts[header];
  if (layout) return { ...layout, header: top + header };
  const [word, gloss] = likely;
  const hasMore = rows.some(({ cells }) => cells.slice(gloss + 1).some(isWordLike));
  return { header: opensWithTitle(rows) ? 0 : -1, word, glosses: [gloss], isGuessed: hasMore || columns.length > 2 };
}
