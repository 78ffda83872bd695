/** Learns from a text which symbols its language uses as letters. */
import { inWordAt, isCapitalAt, kindAt, LETTER, MARK, runEnd, runStart, SYMBOL } from "./characters.js";
import { clickMask, clicksShownIn, countClicks } from "./clicks.js";
import { areFree, commonest, learnClitics, occurringAlone } from "./clitics.js";
import { isSameLanguage } from "./language-tag.js";
import type { TokenizerRules } from "./rules.js";

/** About half a New Testament shows a language's spelling as well as more would. */
const SAMPLE_CHARACTERS = 600_000;
const CHARACTERS_PER_WORD = 6;

/** Between two letters, these are never punctuation. */
const ALWAYS_INNER = "'’-‐‑";
/** The symbols that orthographies have taken for sounds or tones. */
const SOMETIMES_INNER = /[.:=^~+@/\\|!?_&$%#*·°´`‘¨](?=[^\s\dA-Z])/g;
/** A symbol is a letter when it is inside this share of words. Missing spaces are ten times rarer. */
const INNER_RATE = 1 / 500;
/** These are never used without a space otherwise, so fewer suffice. */
const APOSTROPHE_LIKE = "`´‘·";
const APOSTROPHE_RATE = 1 / 5000;
/** A language has clicks if a symbol starts this share of its words. No punctuation stands there. */
const CLICK_RATE = 1 / 5000;

/** Turkish, Azerbaijani, Crimean Tatar and Gagauz. */
const DOTLESS_LANGUAGES = ["tr", "az", "crh", "gag"];

/** An apostrophe at the edge of words is a letter when this share of them can hardly be quotation marks. */
const UNQUOTED_SHARE = 0.15;
/** No text quotes this many of its words in mid-sentence, so the marks are letters even where they pair up. */
const BEYOND_QUOTING_RATE = 1 / 100;
const BEYOND_QUOTING_COUNT = 50;
/** As in `the disciples' feet`, a final apostrophe on this many words that also occur without it is no letter. */
const FEWEST_POSSESSORS = 5;

/** Runs of Thai, Lao, Myanmar and Khmer characters. They are words if short; unspaced phrases are twice as long. */
const SOUTHEAST_ASIAN_RUN = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]+/g;
const SPACED_WORD_LENGTH = 8;
const FEWEST_RUNS = 50;

function sampleOf(lines: readonly string[]): string {
  const characters = lines.reduce((sum, line) => sum + line.length, 0);
  const step = Math.max(1, characters / SAMPLE_CHARACTERS);
  const sample = Array.from({ length: Math.floor(lines.length / step) || 1 }, (_, at) => lines[Math.floor(at * step)]);
  return `\n${sample.join("\n").slice(0, 2 * SAMPLE_CHARACTERS)}\n`;
}

function count(text: string, character: string): number {
  let total = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) total++;
  return total;
}

function learnInner(text: string): string {
  const counts = new Map<string, number>();
  for (const { index, 0: symbol } of text.matchAll(SOMETIMES_INNER)) {
    const before = kindAt(text, index - 1);
    if ((before !== LETTER && before !== MARK) || kindAt(text, index + 1) !== LETTER) continue;
    if (!isCapitalAt(text, index + 1)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  }
  const words = text.length / CHARACTERS_PER_WORD;
  const isLetter = (symbol: string, times: number): boolean =>
    times >= words * (APOSTROPHE_LIKE.includes(symbol) ? APOSTROPHE_RATE : INNER_RATE);
  return [...counts].flatMap(([symbol, times]) => (isLetter(symbol, times) ? symbol : [])).join("");
}

/** How one apostrophe is used at one edge of words. */
interface EdgeUse {
  all: number;
  /** In mid-sentence, next to a word in lower case. */
  plain: number;
  /** Plain, and with no mark in the line that it could pair with. */
  unpaired: number;
  /** The words before a plain final apostrophe. */
  words: Map<string, number>;
  /** The word beside each use. */
  neighbours: string[];
}

/** The use of each apostrophe before words and after them, under the keys `<'` and `>'`. */
function edgeUses(text: string): Map<string, EdgeUse> {
  const uses = new Map<string, EdgeUse>();
  let opener: { use: EdgeUse; isPlain: boolean } | undefined;
  let lineEnd = 0;
  for (const { index, 0: symbol } of text.matchAll(/['’‘`]/g)) {
    if (index > lineEnd) [opener, lineEnd] = [undefined, text.indexOf("\n", index)];
    const [isInitial, isFinal] = [inWordAt(text, index + 1), inWordAt(text, index - 1)];
    if (isInitial && isFinal) continue;
    const closed = isInitial ? undefined : opener;
    if (closed?.isPlain) closed.use.unpaired--;
    if (closed) opener = undefined;
    if (!isInitial && !isFinal) continue;
    const key = (isInitial ? "<" : ">") + symbol;
    const use: EdgeUse = uses.get(key) ?? { all: 0, plain: 0, unpaired: 0, words: new Map(), neighbours: [] };
    uses.set(key, use);
    const isPlain = isInitial
      ? !isCapitalAt(text, index + 1) && kindAt(text, index - 1) !== SYMBOL && !/[:,]/.test(text[index - 2] ?? "")
      : text[index + 1] === " " && inWordAt(text, index + 2) && !isCapitalAt(text, index + 2);
    use.all++;
    use.neighbours.push(
      isInitial ? text.slice(index + 1, runEnd(text, index + 1)) : text.slice(runStart(text, index), index),
    );
    use.plain += Number(isPlain);
    use.unpaired += Number(isPlain && !closed);
    if (isInitial && symbol !== "’") opener = { use, isPlain };
    if (isFinal && isPlain) {
      const word = text.slice(runStart(text, index), index).toLowerCase();
      use.words.set(word, (use.words.get(word) ?? 0) + 1);
    }
  }
  return uses;
}

function isLetterAtEdge({ all, plain, unpaired, words }: EdgeUse, text: string): boolean {
  const total = text.length / CHARACTERS_PER_WORD;
  if (plain >= Math.max(BEYOND_QUOTING_COUNT, total * BEYOND_QUOTING_RATE)) return true;
  if (unpaired < Math.max(all * UNQUOTED_SHARE, total * APOSTROPHE_RATE)) return false;
  const hosts = commonest(words);
  return hosts.length < FEWEST_POSSESSORS || !areFree(hosts, occurringAlone(hosts, text));
}

/** Whether an apostrophe mostly stands where the same words have one of `letters`, as `ta'` does beside `taʼ`. */
function standsFor(letters: string, edge: string, { neighbours }: EdgeUse, text: string): boolean {
  if (![...letters].some((letter) => text.includes(letter))) return false;
  const pattern =
    edge === "<" ? `(?<=\\s[${letters}])[\\p{L}\\p{M}]+` : `(?<=\\s)[\\p{L}\\p{M}]+(?=[${letters}]\\P{L})`;
  const spelledSo = new Set(text.toLowerCase().match(new RegExp(pattern, "gu")));
  return 2 * neighbours.filter((word) => spelledSo.has(word.toLowerCase())).length > neighbours.length;
}

/** Once the clicks are common enough together, the rarest among them is one too. */
function learnClicks(text: string): string {
  const counts = countClicks(text);
  const total = [...counts.values()].reduce((sum, times) => sum + times, 0);
  return total >= (text.length / CHARACTERS_PER_WORD) * CLICK_RATE ? [...counts.keys()].join("") : "";
}

/** The apostrophes that are letters at one edge of words: `<` for the start, `>` for the end. */
function lettersAtEdge(edge: string, uses: ReadonlyMap<string, EdgeUse>, text: string): string {
  const here = [...uses].filter(([key]) => key[0] === edge).map(([key, use]) => ({ symbol: key[1], use }));
  const sure = here.flatMap(({ symbol, use }) => (isLetterAtEdge(use, text) ? symbol : [])).join("");
  return here
    .filter(
      ({ symbol, use }) => sure.includes(symbol) || ("'’".includes(symbol) && standsFor(`ʼꞌ${sure}`, edge, use, text)),
    )
    .map(({ symbol }) => symbol)
    .join("");
}

function learnSymbols(text: string): TokenizerRules {
  const uses = edgeUses(text);
  const [initial, final] = ["<", ">"].map((edge) => lettersAtEdge(edge, uses, text));
  return { inner: ALWAYS_INNER + learnInner(text), initial, final, clitics: learnClitics(text) };
}

/** The rules under which each of the examples is one word. */
function symbolsOf(examples: string): TokenizerRules {
  const rules = { inner: "", initial: "", final: "" };
  for (const word of examples.split(/\s+/)) {
    for (let index = 0; index < word.length; index++) {
      if (kindAt(word, index) !== SYMBOL) continue;
      const place = index === 0 ? "initial" : index === word.length - 1 ? "final" : "inner";
      const symbols = place === "inner" && "'’".includes(word[index]) ? "'’" : word[index];
      if (!rules[place].includes(symbols)) rules[place] += symbols;
    }
  }
  return rules;
}

/** The commonest apostrophe inside words. `’` closes quotations too, so those that `‘` opens are taken off. */
function apostropheOf(text: string): string {
  const straight = count(text, "'");
  const counts = [straight, count(text, "’") - count(text, "‘"), ...[..."ʼꞌʻ"].map((letter) => count(text, letter))];
  return "'’ʼꞌʻ"[counts.indexOf(Math.max(...counts))];
}

/** The characters that people type for `apostrophe`. A language that has `ʻ` may have `ʼ` as another letter. */
function apostrophesFor(apostrophe: string): string {
  return apostrophe === "ʻ" ? "'’" : "'’ʼꞌ";
}

/** Either of the two letters is proof in a language that is known to have them. */
function hasDotlessI(text: string, language: string): boolean {
  const [capital, small] = [text.includes("İ"), text.includes("ı")];
  return capital === small ? capital : DOTLESS_LANGUAGES.some((tag) => isSameLanguage(tag, language));
}

function isSpaced(text: string): boolean {
  const runs = text.match(SOUTHEAST_ASIAN_RUN) ?? [];
  return runs.length >= FEWEST_RUNS && runs.join("").length < SPACED_WORD_LENGTH * runs.length;
}

/**
 * The rules for the language of these NFC lines. `spelling` overrides what would be learned about symbols: it lists
 * words that show each symbol in each place where it is a letter, such as `ng'ombe ta' 'ata ki.a //gam`.
 * `language` is its tag, if that is known.
 */
export function learnRules(lines: readonly string[], spelling?: string, language = ""): TokenizerRules {
  const text = sampleOf(lines);
  const clicks = spelling === undefined ? learnClicks(text) : clicksShownIn(spelling);
  const masked = clickMask(clicks)(spelling ?? text);
  const apostrophe = apostropheOf(text);
  return {
    ...(spelling === undefined ? learnSymbols(masked) : symbolsOf(masked)),
    ...(clicks && { clicks }),
    apostrophe,
    apostrophes: apostrophesFor(apostrophe),
    dotlessI: hasDotlessI(text, language),
    spaced: isSpaced(text),
    wholeNumbers: true,
  };
}
