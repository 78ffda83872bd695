/** The pieces that USFM is written in. */

/** A marker's name, its star or the space after it, and the text up to the next marker. */
export const MARKER = /\\\+?([cv](?=\d)|[a-z][a-z\d]*(?:-[a-z\d]+){0,3}|)(\*|\r\n|\s|)([^\\]*)/gi;
const NUMBER = /^\s*(\p{Nd}+(?:[a-z](?!\p{L}))?(?:[\u200e\u200f]?[-–,]\p{Nd}+(?:[a-z](?!\p{L}))?)*)\.?/u;
const LONGEST_NUMBER = 100;
export const LONGEST_MARKER = 30;
/** The markers after whose text a bar starts attributes. Elsewhere a bar may be a sentence's end, as in Hindi. */
const TAKES_ATTRIBUTES = /^(?:w[gha]?|rb|jmp|xt|ref|tl|wl|z.*|.*-[se])$/;
export const NOTE = /^(?:f|fe|ef|efe|x|ex)$/;
/** A note opens with its caller: one of these signs, or a few letters straight before a marker such as `\ft`. */
export const CALLER = /^\s*(?:[-+?*](?:[\s\\]|$)|[^\s\\]{0,3}\s*\\[fx][a-z])/;
/** The numbers that are printed in place of a verse's or chapter's own. */
export const PRINTED_NUMBER = /^(?:va|vp|ca)$/;
/** Where such a number ends if nothing closes it. */
export const UNCLOSED_NUMBER = /^\s*(?:\S*\p{N}\S*|\S(?!\S))/u;
/** The attributes after a bar: `lemma="grace" strong="G5485"`, or else a lone value such as `grace`. */
const ATTRIBUTES = /^\|(?:(?:\s*[\w-]+\s*=\s*"[^"]*")+|\S*)/;

/** Some languages write the lateral click as two slashes. A book in which they start words is in such a language. */
const CLICK = /(?<![\p{L}\p{M}\p{N},.;:?/])\/\/['’]?\p{L}+/u;
const BREAK = /~|\/\//g;
const BREAK_BESIDE_CLICKS = /~|\/\/(?![\p{L}'’])|(?<=[,.;:?])\/\//gu;

/** What finds a book's hard spaces and optional line breaks, and the word that shows `//` to be a letter there. */
export function breaksIn(usfm: string): { breaks: RegExp; click: RegExpExecArray | null } {
  const click = usfm.includes("//") ? CLICK.exec(usfm) : null;
  return { breaks: click ? BREAK_BESIDE_CLICKS : BREAK, click };
}

/** The number with which the text after `\v` or `\c` starts, and the rest. */
export function splitNumber(text: string): [number: string, rest: string] {
  const [matched = "", number = ""] = NUMBER.exec(text.slice(0, LONGEST_NUMBER)) ?? [];
  return [number, text.slice(matched.length)];
}

/** Attributes run up to the closing marker. Where the `next` marker closes nothing, the verse goes on after them. */
export function withoutAttributes(text: string, marker: string, next: string): string {
  const bar = text.indexOf("|");
  if (bar < 0 || !(TAKES_ATTRIBUTES.test(marker) || /^\|\s*[\w-]+\s*=\s*"/.test(text.slice(bar)))) return text;
  if (/^\\[+\w-]*\*/.test(next) || /-[se]$/.test(marker)) return text.slice(0, bar);
  return text.slice(0, bar) + (text.slice(bar).replace(ATTRIBUTES, "") || " ");
}

/** The book's name in the text after `\id`. */
export function idIn(text: string): string {
  return /(?:[1-4] )?[^\s,.-]+/.exec(text)?.[0] ?? "";
}
