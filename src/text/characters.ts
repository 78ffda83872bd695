/** What part each character can play in a word. */

export const SPACE = 1;
export const SYMBOL = 2;
/** A letter or digit of a script that puts spaces between words. This kind and the later ones make up words. */
export const LETTER = 3;
/** A combining mark or a joiner, which belongs to the letter before it. */
export const MARK = 4;
/** A letter of Chinese or Japanese, which never have spaces. */
export const IDEOGRAPH = 5;
/** A letter of Thai, Lao, Khmer or Myanmar script. Their national languages have no spaces, but many smaller ones do. */
export const SOUTHEAST_ASIAN = 6;

/** Each code point's kind, filled in as it is met. A table is several times faster than Unicode's properties. */
const kinds = new Uint8Array(0x110000);

function classify(character: string): number {
  if (character < " " || /[\s\u200b]/.test(character)) return SPACE;
  if (character < "\x80") return /[a-z\d]/i.test(character) ? LETTER : SYMBOL;
  if (/[\u2010-\u205e]/.test(character)) return /[\u202a-\u202e]/.test(character) ? SPACE : SYMBOL;
  if (/[\p{M}\p{Cf}]/u.test(character)) return MARK;
  // Tone letters and private-use characters are letters in the orthographies that have them.
  if (!/[\p{L}\p{N}\p{Co}\u02c2-\u02ff\ua700-\ua721\ua789\ua78a]/u.test(character)) return SYMBOL;
  if (character < "\u0e00") return LETTER;
  if (/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]/u.test(character)) return IDEOGRAPH;
  return /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u.test(character) ? SOUTHEAST_ASIAN : LETTER;
}

export function kindOf(codePoint: number): number {
  if (kinds[codePoint] === 0) kinds[codePoint] = classify(String.fromCodePoint(codePoint));
  return kinds[codePoint];
}

/** The kind of the character of which `text[index]` is a part. Outside the text all is space. */
export function kindAt(text: string, index: number): number {
  if (index < 0 || index >= text.length) return SPACE;
  const unit = text.charCodeAt(index);
  if (unit < 0xd800 || unit > 0xdfff) return kinds[unit] || kindOf(unit);
  return kindOf(text.codePointAt(unit < 0xdc00 ? index : index - 1) ?? unit);
}

export function inWordAt(text: string, index: number): boolean {
  return kindAt(text, index) >= LETTER;
}

/** Where the run of letters, digits and marks that goes on at `index` ends. */
export function runEnd(text: string, index: number): number {
  let end = index;
  while (kindAt(text, end) >= LETTER) end++;
  return end;
}

/** Where the run of letters, digits and marks that comes before `index` starts. */
export function runStart(text: string, index: number): number {
  let start = index;
  while (kindAt(text, start - 1) >= LETTER) start--;
  return start;
}

export function isCapitalAt(text: string, index: number): boolean {
  const character = String.fromCodePoint(text.codePointAt(index) ?? 0);
  return character !== character.toLowerCase();
}
