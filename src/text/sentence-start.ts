/** Where a sentence may begin, so that a capital there is no sign of a name. */

const INSIDE_SENTENCE = /[\p{L}\p{M}\p{N},،、，]/u;

/** Whether the word that starts at `start` is the first of its line, or follows punctuation other than a comma. */
export function opensSentence(line: string, start: number): boolean {
  let before = start - 1;
  while (before >= 0 && /\s/.test(line[before])) before--;
  if (before < 0) return true;
  const isSecondHalf = (line.charCodeAt(before) & 0xfc00) === 0xdc00;
  return !INSIDE_SENTENCE.test(isSecondHalf ? line.slice(before - 1, before + 1) : line[before]);
}
