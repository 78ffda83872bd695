/** What the cells of a word list's header say of their columns. */
import { REMARKS_HEADER } from "./rows.js";

export interface Heading {
  column: number;
  text: string;
  /** Without numbers, so that `Gloss 1` and `Gloss 2` are alike. */
  name: string;
  role?: "word" | "gloss" | "remarks";
  language?: string;
  /** Whether it yields to others of its role: `Source` may be who said it, and `Translation` an example's. */
  isVague: boolean;
}

/** The names that people give the two columns, in the commoner working languages. */
const WORD_HEADER =
  /^(?:(?:\S+ )?words?|headword|lexeme(?: form)?|lemma|form|citation form|entry|term|vernacular|source|src|lx|mots?|lexème|vedette|neno|palabra|palavra|kata|слово)$/;
const GLOSS_HEADER =
  /^(?:gloss(?:es)?|meanings?|translations?|definitions?|concept|parameter|sense|target|tgt|ge|glose|sens|traduction|maana|tafsiri|glosa|significado|traducción|tradução|arti|перевод|значение)(?: |$)/;
const VAGUE_HEADER = /^(?:source|entry|definition|translation|traduction|traducción|tradução|sense)/;
/** A column that is named after one of these languages holds glosses. The earlier are preferred. */
export const WORKING_LANGUAGES = ["en", "fr", "es", "pt", "id", "ru", "de"];

const codeOf = (tag: string): string => /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0] ?? "qaa";

/** The tag for each name that these languages have for one another. The first tag for a language wins. */
function languageNames(tags: readonly string[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const locale of new Set([...tags.map(codeOf), "sw"])) {
    const inLocale = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const tag of tags.toReversed()) names.set(inLocale.of(codeOf(tag))?.toLowerCase() ?? "", tag);
  }
  names.delete("");
  return names.set("eng", names.get("english") ?? "en");
}

/** Whether a cell is a two-letter language code, such as `en` or `sw`. */
function isCode(cell: string): boolean {
  if (!/^[a-z]{2}$/.test(cell) || Intl.getCanonicalLocales(cell)[0] !== cell) return false;
  return new Intl.DisplayNames("en", { type: "language", fallback: "none" }).of(cell) !== undefined;
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

/** Reads rows as if they were headers. A language that is among `wanted` gets its tag from there. */
export function headingReader(wanted: readonly string[]): (cells: readonly string[]) => Heading[] {
  const tags = [...wanted, ...WORKING_LANGUAGES];
  const names = languageNames(tags);
  const withCode = (code: string): string | undefined => tags.find((tag) => codeOf(tag) === code);
  function headingOf(cell: string, column: number): Heading {
    const words = wordsOf(cell);
    const name = words.join(" ");
    const heading = { column, text: cell, name, isVague: VAGUE_HEADER.test(name) };
    const language = names.get(name) ?? words.map((word) => names.get(word)).find(Boolean);
    const rest = wordsOf(cell.replace(/\(.*/, ""))
      .filter((word) => !names.has(word))
      .join(" ");
    if (GLOSS_HEADER.test(rest)) return { ...heading, role: "gloss", language: language ?? withCode(words[1]) };
    if (language && (names.has(name) || !rest || WORD_HEADER.test(rest))) return { ...heading, language };
    if (WORD_HEADER.test(rest)) return { ...heading, role: "word" };
    return { ...heading, role: REMARKS_HEADER.test(rest) ? "remarks" : undefined };
  }
  return (cells) => {
    const headings = cells.map(headingOf);
    // A code beside an ordinary word is more likely a word too.
    if (!headings.every(({ name, role }) => !name || role === "word" || isCode(name))) return headings;
    return headings.map((heading) => ({ ...heading, language: withCode(heading.name) }));
  };
}
