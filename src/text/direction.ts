/** Which way a text runs. */

/** The blocks that Unicode sets aside for right-to-left scripts: Hebrew, Arabic, N'Ko, Adlam and their like. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const SAMPLE_CHARACTERS = 4000;

/** The direction of most of the first letters of `text`, as HTML's `dir` takes it. */
export function directionOf(text: string): "ltr" | "rtl" {
  const letters = text.slice(0, SAMPLE_CHARACTERS).match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length > letters.length / 2 ? "rtl" : "ltr";
}

/** Right-to-left words with only spaces, joiners and hyphens between them. */
const RIGHT_TO_LEFT_RUN = new RegExp(`${RIGHT_TO_LEFT.source}(?:[ \\u200c\\u200d-]*${RIGHT_TO_LEFT.source})*`, "gu");

/** A left-to-right message in which right-to-left words draw no neighbouring punctuation, number or word along. */
export function isolated(message: string): string {
  return message.replace(RIGHT_TO_LEFT_RUN, "\u2067$&\u2069");
}
