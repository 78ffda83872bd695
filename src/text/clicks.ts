/** Clicks that are typed with a keyboard's symbols, as in Khoekhoe `//gam` and Juǀʼhoan `n!ore`. */

const SYMBOLS = "/|!=≠#";
/** Any letter without case would do. */
const STAND_IN = "ǃ";

/** A click opens a syllable, so a letter follows it, perhaps after a glottal stop. It takes up to three symbols. */
function runsOf(symbols: string): RegExp {
  return new RegExp(`[${symbols}]{1,3}(?=['’]?\\p{L})`, "gu");
}

/** How often each symbol stands where only a click would: at the start of a word. */
export function countClicks(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { index, 0: run } of text.matchAll(runsOf(SYMBOLS))) {
    if (!/[\s“‘«(]/.test(text[index - 1] ?? " ")) continue;
    for (const symbol of new Set(run)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  return counts;
}

/** The symbols that example words show as clicks: at their start, or doubled. */
export function clicksShownIn(examples: string): string {
  const doubled = (examples.match(runsOf(SYMBOLS)) ?? []).filter((run) => run.length > 1);
  return [...new Set([...countClicks(examples).keys(), ...doubled.join("")])].join("");
}

/** Whether a typed word opens with a symbol that may be a click. */
export function opensWithClick(word: string): boolean {
  return word.search(runsOf(SYMBOLS)) === 0;
}

/** Gives a function that writes a letter over each of the `clicks`, so that words are found as in any other text. */
export function clickMask(clicks = ""): (text: string) => string {
  const known = [...SYMBOLS].filter((symbol) => clicks.includes(symbol)).join("");
  if (!known) return (text) => text;
  const runs = runsOf(known);
  return (text) => text.replace(runs, (run) => STAND_IN.repeat(run.length));
}
