/** Capitals and small letters. JavaScript's own conversions get the Turkish `İ` and `ı` wrong. */

/** Lower case of the same length, so `İ` is `i`. With `dotlessI`, `I` is `ı`. */
export function lowerCase(text: string, dotlessI = false): string {
  const dotted = dotlessI ? text.replaceAll("I", "ı") : text;
  const lower = dotted.toLowerCase();
  return lower.length === text.length ? lower : dotted.replaceAll("İ", "i").toLowerCase();
}

/** The word with a capital for its first letter, past any click or glottal stop that has none: `//Gam`, `ʼAta`. */
export function capitalized(word: string, dotlessI = false): string {
  return word.replace(/(?<=^[^\p{LC}\p{N}]*)\p{Ll}/u, (letter) =>
    dotlessI && letter === "i" ? "İ" : letter.toUpperCase(),
  );
}

/** Whether the first letter that has case is a capital. */
export function isCapitalized(word: string): boolean {
  return /^[^\p{LC}\p{N}]*\p{Lu}/u.test(word);
}

function skeleton(word: string): string {
  return lowerCase(word)
    .replaceAll("ı", "i")
    .replace(/['’ʼꞌʻ]/g, "'")
    .normalize("NFC");
}

/** Whether `written` differs from the tokeniser's `word` only in letter case and in the shape of its apostrophes. */
export function isSpellingOf(written: string, word: string): boolean {
  return written.toLowerCase() === word || skeleton(written) === skeleton(word);
}
