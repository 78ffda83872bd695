/** Texts as the character model reads them: words in lower case with a space between, and marks apart from letters. */

/** The codes below those of the alphabet's characters. */
export const SPACE = 0;
export const OTHER = 1;

/** The output layer's cost grows with the alphabet, so it stops here, or once it covers nearly all of the text. */
const MOST_CHARACTERS = 1024;
const COVERAGE = 0.9995;
/** This much of each text is enough to count its characters. */
const COUNTED_CHARACTERS = 100_000;

/** Punctuation and digits follow the printer rather than the language. Split marks let `á` share with `a`. */
export function spelling(lines: readonly string[]): string {
  return lines
    .join(" ")
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]{2,}|[^\p{L}\p{M} ]/gu, " ");
}

/** The characters to model, by their codes. Each text has an equal say, however long it is. */
export function chooseAlphabet(texts: readonly string[]): string[] {
  const shares = new Map<string, number>();
  for (const text of texts) {
    const counted = [...text.slice(0, COUNTED_CHARACTERS)];
    for (const character of counted) shares.set(character, (shares.get(character) ?? 0) + 1 / counted.length);
  }
  const alphabet = [" ", "\ufffd"];
  let covered = shares.get(" ") ?? 0;
  shares.delete(" ");
  for (const [character, share] of [...shares].sort((a, b) => b[1] - a[1])) {
    if (alphabet.length === MOST_CHARACTERS || covered >= COVERAGE * texts.length) break;
    alphabet.push(character);
    covered += share;
  }
  return alphabet;
}

export function encode(text: string, alphabet: readonly string[]): Uint16Array {
  const points = alphabet.map((character) => character.codePointAt(0) ?? 0);
  const codeOf = new Uint16Array(Math.max(...points) + 1).fill(OTHER);
  for (const [code, point] of points.entries()) codeOf[point] = code;
  const codes = new Uint16Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) ?? 0;
    codes[length++] = codeOf[point] ?? OTHER;
    if (point > 0xffff) at++;
  }
  return codes.subarray(0, length);
}
