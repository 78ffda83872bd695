/** Finds which columns of a word list hold the words and their glosses, and where its header ends. */
import { HEADER_ROWS, hasSeveralCells, REMARKS_HEADER, type Row } from "./rows.js";

export interface Layout {
  /** The index of the header among the rows, or -1. */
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
const NOT_A_WORD = /^(?:[\d.,#]+|(?:n|v|vt|vi|adj|adv|pron|prep|conj|num|interj|noun|verb|adjective|adverb)\.?)$/i;

/** The columns that hold text in most rows: not empty ones, and not numbers or parts of speech. */
function textColumns(rows: readonly Row[]): number[] {
  const filled: number[] = [];
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) {
      filled[column] = (filled[column] ?? 0) + Number(cell !== "" && !NOT_A_WORD.test(cell));
    }
  }
  const columns = [...filled.keys()].filter((column) => filled[column] > 0);
  const usual = columns.filter((column) => filled[column] > rows.length / 2);
  return usual.length > 1 ? usual : columns;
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
  columns: readonly number[],
  wanted: readonly string[],
): Omit<Layout, "header"> | undefined {
  const usual = headings.filter(({ column }) => columns.includes(column));
  const gloss = glossHeading(usual, wanted);
  if (!gloss) return undefined;
  const isGloss = (other: Heading): boolean => other === gloss || (other.role === "gloss" && other.name === gloss.name);
  const others = columns.filter((column) => column !== gloss.column);
  const open = others.filter((column) => !headings[column]?.role);
  const unnamed = open.filter((column) => !headings[column]?.language);
  const word = usual.find(({ role }) => role === "word")?.column;
  return {
    word: word ?? [...unnamed, ...open, ...others][0],
    glosses: headings.filter(isGloss).map(({ column }) => column),
    language: gloss.language,
    isGuessed: word === undefined && unnamed.length > 1,
  };
}

/** `wanted` has the tags of the languages whose glosses are preferred. */
export function layoutOf(rows: readonly Row[], wanted: readonly string[]): Layout {
  const columns = textColumns(rows);
  const names = languageNames([...wanted, ...WORKING_LANGUAGES]);
  const headings = rows
    .slice(0, HEADER_ROWS)
    .map(({ cells }) => cells.map((cell, column) => headingOf(cell, column, names)));
  const layouts = headings.map((row) => headedBy(row, columns, wanted));
  // Further down, "neno, word" and "maana, meaning" are entries, so a later header must name both columns.
  const namingBoth = headings.findIndex((row, index) => layouts[index] && row.some(({ role }) => role === "word"));
  const header = namingBoth < 0 ? rows.findIndex(hasSeveralCells) : namingBoth;
  const layout = layouts[header];
  if (layout) return { ...layout, header };
  return { header: -1, word: columns[0], glosses: [columns[1]], isGuessed: columns.length > 2 };
}
