/** Accents, tone marks and vowel points, which people often leave out when they type a word. */

const ACCENTS = /[\u0300-\u036f]/g;
/** The vowel points and chant marks of Hebrew and Arabic, and the Arabic stroke that only stretches a word. */
const POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]|[\u0610-\u061a]|[\u064b-\u065f\u0670]|\u0640/g;
/** Letters whose mark Unicode does not part from them, each as a plain letter and a combining mark. */
const FUSED: Record<string, string> = { đ: "d\u0335", ħ: "h\u0335", ł: "l\u0337", ø: "o\u0338", ٱ: "ا\u0610" };
const FUSED_LETTERS = new RegExp(`[${Object.keys(FUSED).join("")}]`, "g");

function decomposed(word: string): string {
  return word.normalize("NFD").replace(FUSED_LETTERS, (letter) => FUSED[letter]);
}

/** A word in lower case without its optional marks. The vowel signs of Indic scripts are letters, and stay. */
export function withoutMarks(word: string): string {
  return /[^ -~]/.test(word) ? decomposed(word).replace(ACCENTS, "").replace(POINTS, "").normalize("NFC") : word;
}

function isSubsequence(part: string, whole: string): boolean {
  let at = 0;
  for (let index = 0; index < whole.length; index++) if (whole[index] === part[at]) at++;
  return at === part.length;
}

/**
 * Whether `typed` is `word` with some of its marks left out. A mark that was typed must be there, so `má` is not `mà`
 * or `ma`. Vowel points may also be added, since a text without them says nothing about the vowels.
 */
export function couldSpell(typed: string, word: string): boolean {
  if (withoutMarks(typed) !== withoutMarks(word)) return false;
  const [fewer, more] = [decomposed(typed), decomposed(word)];
  return isSubsequence(fewer, more) || (isSubsequence(more, fewer) && fewer.search(ACCENTS) < 0);
}
