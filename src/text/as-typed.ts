/** Words and glosses as people type them. They are stored that way, and folded only to be matched. */
import { lowerCase } from "./letter-case.js";

const OPENING = "([{（";
const CLOSING = ")]}）";
/** A comma without a space is inside `1,000`, and the semicolon of `&amp;` parts nothing. */
const LIST_SEPARATOR = /(?<!&#?\w{1,8});|[؛；，]|[,،](?= |$)/g;
const ANY_SEPARATOR = /[;/|،؛；，]|(?<!\d),|,(?!\d)/g;
const LETTERS_ONLY = /^[\p{L}\p{M}]+$/u;
const AFFIX_MARKS = "-=~\u2010\u2011\u2013";

/** The usual abbreviations, as the alternatives of a regular expression. */
export const PARTS_OF_SPEECH = "n|v|vt|vi|adj|adv|pron|prep|conj|num|interj";
const LEADING_PART_OF_SPEECH = new RegExp(`^(?:${PARTS_OF_SPEECH})\\. `);

/** The start and end of each outermost pair of brackets. A bracket that is never closed encloses nothing. */
function bracketed(text: string): [start: number, end: number][] {
  const spans: [number, number][] = [];
  const open: number[] = [];
  for (let index = 0; index < text.length; index++) {
    if (OPENING.includes(text[index])) open.push(index);
    const start = CLOSING.includes(text[index]) ? open.pop() : undefined;
    if (start === undefined) continue;
    while (spans.length && spans[spans.length - 1][0] > start) spans.pop();
    spans.push([start, index + 1]);
  }
  return spans;
}

/** `text` with each stretch in brackets, brackets included, as `replace` gives it. */
function replaceBracketed(text: string, replace: (stretch: string, start: number) => string): string {
  let [result, at] = ["", 0];
  for (const [start, end] of bracketed(text)) {
    result += text.slice(at, start) + replace(text.slice(start, end), start);
    at = end;
  }
  return result + text.slice(at);
}

/**
 * The items of a cell such as `go, walk; travel (by land, on foot)`, each as typed. Nothing in brackets is split.
 * `separator` needs the flag `g`.
 */
export function splitItems(cell: string, separator = LIST_SEPARATOR): string[] {
  const items: string[] = [];
  let at = 0;
  for (const match of replaceBracketed(cell, ({ length }) => "#".repeat(length)).matchAll(separator)) {
    items.push(cell.slice(at, match.index));
    at = match.index + match[0].length;
  }
  return [...items, cell.slice(at)].map((item) => item.trim()).filter(Boolean);
}

/** `text` without anything in brackets. */
export function withoutBrackets(text: string): string {
  return replaceBracketed(text, () => "")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** A headword without the remarks beside it: `mtu (pl. watu)` is `mtu`. The brackets of `(ku)enda` are spelling. */
export function withoutRemarks(word: string): string {
  const isApart = (index: number): boolean => (word[index] ?? " ") === " ";
  const bare = replaceBracketed(word, (stretch, start) =>
    isApart(start - 1) && isApart(start + stretch.length) ? "" : stretch,
  );
  return bare.replace(/ {2,}/g, " ").trim() || word;
}

/** Whether a form is marked as bound, as `-ni`, `ki-` and the clitic `=pi` are. */
export function isAffix(form: string): boolean {
  return /\p{L}/u.test(form) && (AFFIX_MARKS.includes(form[0]) || AFFIX_MARKS.includes(form[form.length - 1]));
}

/** The alternatives in lower case, without remarks in brackets, markup, numbering or double quotation marks. */
function folded(text: string): string[] {
  const bare = withoutBrackets(lowerCase(text)).replace(/<\/?[a-z]+>|&nbsp;|^[•*] /g, "");
  return bare
    .replace(/\bs\/he\b/, "she/he")
    .replace(/(?<=\d)\/(?=\d)/g, "\0")
    .split(ANY_SEPARATOR)
    .map((part) => part.replace(/^[\s"“”]*(?:\d[.)] |- )?|(?<![\s"“”])[\s"“”]+$/g, "").replace(/ {2,}/g, " "))
    .map((part) => part.replaceAll("\0", "/"))
    .filter(Boolean);
}

/**
 * The words of a translation that a gloss stands for. `To come`, `v. ‘come’.` and `come (sg.)` are `come`, `go/walk`
 * is `go` and `walk`, and `high.priest` is `high priest`. A gloss that is all remark, such as `(locative)`, has none.
 */
export function matchingForms(gloss: string): string[] {
  if (LETTERS_ONLY.test(gloss)) return [lowerCase(gloss)];
  const bare = gloss.replace(LEADING_PART_OF_SPEECH, "").replace(/(?<=[^.])\.$/, "");
  const unquoted = /^[‘'].*[’']$/.test(bare) ? bare.slice(1, -1) : bare;
  const isJoined = /^[\p{Ll}\p{M}]+(?:[._][\p{L}\p{M}]+)+$/u.test(unquoted);
  return folded(isJoined ? unquoted.replace(/[._]/g, " ") : unquoted)
    .map((form) => form.replace(/^-+|(?<!-)-+$/g, "").replace(/^to /, ""))
    .filter(Boolean);
}

/** Dictionaries cite a verb's stem with a hyphen, as in `-enda`. Few affixes are this long. */
const BOUND_STEM = /^-?((?:\p{L}\p{M}*){4,})-?$/u;
/** A click typed as a bar or slash, as in `|gui`, `//gam` and `n/a`. Those of `mtu/watu` and `/maji/` are no letters. */
const CLICK = /\||\/\/|^\p{L}?\/(?!.*\/$)/u;
/** A grammatical label, such as `CAUS` or `3SG`. */
const LABEL = /^[^\p{Ll}]*\p{Lu}[^\p{Ll}]*$/u;

/** The spellings under which a listed word is looked for in a text. An affix keeps its hyphen, and so matches no word. */
export function matchingWords(word: string, gloss: string): string[] {
  if (LETTERS_ONLY.test(word)) return [lowerCase(word)];
  const spellings = CLICK.test(word) ? [lowerCase(word)] : folded(word);
  return LABEL.test(gloss) ? spellings : spellings.map((spelling) => spelling.replace(BOUND_STEM, "$1"));
}
