/** Tells from a project's own letters and words whether a list of words and glosses is the wrong file. */
import { byFrequency } from "../core/counting.js";
import { counted, firstFew, formatCount } from "../core/wording.js";
import { evenSample, type WordCounts, WordStock } from "../text/word-stock.js";

/** A headword and one of its glosses, as typed. */
export interface ListedPair {
  word: string;
  gloss: string;
}

export interface KnownWords {
  text: WordCounts;
  /** The translations in the language of the glosses, if there are any. */
  reference?: WordCounts;
}

type Column = keyof ListedPair;
type Stocks = Record<Column, WordStock>;

const OTHER: Record<Column, Column> = { word: "gloss", gloss: "word" };
const NOUNS: Record<Column, { many: string; source: string }> = {
  word: { many: "words", source: "the text" },
  gloss: { many: "glosses", source: "the translation" },
};
const EXAMPLES = 3;
const EXAMPLE_LETTERS = 40;
/** A longer list is judged by this many of its pairs, except for its letters. */
const JUDGED_PAIRS = 2000;

function examples(texts: readonly string[]): string {
  const cut = (text: string): string => (text.length > EXAMPLE_LETTERS ? `${text.slice(0, EXAMPLE_LETTERS)}…` : text);
  return evenSample([...new Set(texts)], EXAMPLES)
    .map((text) => `"${cut(text).replace(/\p{Cc}/gu, "\ufffd")}"`)
    .join(", ");
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** A headword or gloss of this many words is a clause. */
const CLAUSE_WORDS = 4;

/** Long definitions are ordinary, but their words are mostly those of the translation. */
function runningText(pairs: readonly ListedPair[], stocks: Stocks): string | undefined {
  const isProse = (gloss: string): boolean => {
    const words = stocks.gloss.wordsOf(gloss);
    return (
      words.length >= CLAUSE_WORDS &&
      stocks.gloss.size > 0 &&
      mean(words.map((one) => Number(stocks.gloss.has(one)))) < 0.25
    );
  };
  const lines = pairs.filter(
    ({ word, gloss }) =>
      /\d[:. ]\d|\d{8}/.test(word) || stocks.word.wordsOf(word).length >= CLAUSE_WORDS || isProse(gloss),
  );
  if (lines.length < 2 || lines.length < pairs.length / 2) return undefined;
  return `It looks like running text, such as a Bible, and not like a list of words: it would give headwords such as ${examples(lines.map(({ word }) => word))}.`;
}

/** A spelling that neither text has leans to the language whose model saves this many bits for each letter. */
const TELLING_BITS = 1;

/** From 1 for what is in the language of the text to -1 for what is in that of the translation. */
function leaning(typed: string, { word: text, gloss: reference }: Stocks): number {
  const share = (stock: WordStock): number => mean(stock.wordsOf(typed).map((word) => Number(stock.has(word))));
  if (share(text) || share(reference) || !reference.size) return share(text) - share(reference);
  const bits = (stock: WordStock): number =>
    mean(stock.wordsOf(typed).map((word) => stock.spelling.bitsPerLetter(word)));
  const saved = bits(reference) - bits(text);
  return Math.abs(saved) < TELLING_BITS ? 0 : Math.sign(saved) / 2;
}

/** Two lists that were pasted together may run in different directions, so a part of the pairs is enough. */
const BACKWARDS_SHARE = 0.15;

function backwards(pairs: readonly ListedPair[], stocks: Stocks): string | undefined {
  const turns = pairs.map(({ word, gloss }) => leaning(gloss, stocks) - leaning(word, stocks));
  const turned = pairs.filter((_, index) => turns[index] >= 1);
  const plainly = turns.filter((turn) => turn > 1).length;
  const isMostly =
    turned.length >= 2 && turned.length > 3 * turns.filter((turn) => turn <= -1).length && mean(turns) > 0.3;
  if (!isMostly && plainly < BACKWARDS_SHARE * pairs.length) return undefined;
  const shown = examples(turned.map(({ word, gloss }) => `${word} = ${gloss}`));
  return `It looks backwards: in pairs such as ${shown}, the gloss is in the language of the text and the headword is not. Put the words first, or head the columns Word and Gloss.`;
}

/** As when the second of three unheaded columns holds plurals. */
function glossedInOwnLanguage(pairs: readonly ListedPair[], stocks: Stocks): string | undefined {
  const own = stocks.gloss.size ? pairs.filter(({ gloss }) => leaning(gloss, stocks) > 0) : [];
  if (own.length < 2 || own.length <= pairs.length / 2) return undefined;
  const shown = examples(own.map(({ word, gloss }) => `${word} = ${gloss}`));
  return `Its glosses look like words of the text, in pairs such as ${shown}. Head the columns to read with Word and Gloss.`;
}

/** What lexicographers write in a word besides its letters. A question mark before a letter stands for a lost one. */
const NOT_A_LETTER = /[\s\d!-/:->@[-`{-~‐-‧«»ʻʼ◌∅\u200b-\u200f、。，（）]|\?+(?![\p{L}?])/gu;
/** Loanwords and names give an ordinary list a few foreign letters. */
const FOREIGN_SHARE: Record<Column, number> = { word: 0.15, gloss: 0.5 };

function foreignLetters(
  pairs: readonly ListedPair[],
  column: Column,
  stock: WordStock,
): { message: string; isDoubt: boolean } | undefined {
  const all = [...new Set(pairs.map((pair) => pair[column]))];
  const foreignIn = (typed: string): string[] =>
    [...stock.tokenizer.normalize(typed).replace(NOT_A_LETTER, "")].filter((sign) => !stock.usesSign(sign));
  const odd = stock.size ? all.filter((typed) => foreignIn(typed).length) : [];
  if (!odd.length) return undefined;
  const garbled = odd.filter(
    (typed) => /[\p{Cc}\ufffd]/u.test(typed) || stock.hasGarbled(stock.tokenizer.normalize(typed)),
  );
  const isDoubt = garbled.length >= odd.length / 4 || odd.length > FOREIGN_SHARE[column] * all.length;
  const letters = firstFew(
    byFrequency(odd.flatMap(foreignIn).map((sign) => sign.replace(/^\p{M}/u, "◌$&").replace(/\p{Cc}/u, "\ufffd"))),
    6,
  );
  const { many, source } = NOUNS[column];
  const found = `Letters that ${source} never uses (${letters}) are in ${formatCount(odd.length)} of its ${formatCount(all.length)} ${many}, such as ${examples(odd)}.`;
  const advice = " If they look garbled, give --encoding.";
  return { message: isDoubt ? found + advice : found, isDoubt };
}

/** A word that a text has this often is one that its translation must have a word for. */
const COMMON_COUNT = 2;
/** Labels such as `GEN` and `1SG`, and affixes, are in no text. */
const NOT_A_WORD = /\p{Lu}{2}|\d|^[-=]|[-=]$/u;
/**
 * The log odds that a pair adds for "another language". The chances of a known, a usual and an odd spelling are taken
 * as 0.04, 0.21 and 0.75 there, and as 0.2, 0.4 and 0.4 in a list that was chosen for words that the text lacks.
 */
const LOG_ODDS = { known: -1.6, usual: -0.65, odd: 0.63 };
const DOUBTFUL_LOG_ODDS = 1.8;
/** A list of modern words has a few glosses such as "net" and "cell". Under this share and count, they show nothing. */
const TESTED = { share: 1 / 3, count: 50 };

/**
 * Modern words are spelled as oddly as another language's, so spelling alone cannot tell them apart. But a text that
 * speaks of water has a word for it. So a column is judged only by the pairs whose other half is common in its own text.
 */
function otherLanguage(pairs: readonly ListedPair[], column: Column, stocks: Stocks): string | undefined {
  const [stock, other] = [stocks[column], stocks[OTHER[column]]];
  const isCommon = (typed: string): boolean => {
    const words = other.wordsOf(typed);
    return words.length > 0 && words.every((word) => other.countOf(word) >= COMMON_COUNT);
  };
  const all = new Set(pairs.map((pair) => pair[column]));
  const tested = [...new Set(pairs.filter((pair) => isCommon(pair[OTHER[column]])).map((pair) => pair[column]))].filter(
    (typed) => !NOT_A_WORD.test(typed) && stock.wordsOf(typed).length,
  );
  if (!stock.size || tested.length < Math.min(TESTED.count, TESTED.share * all.size)) return undefined;
  const kindOf = (word: string): keyof typeof LOG_ODDS =>
    stock.has(word) ? "known" : stock.spelling.isOdd(word) ? "odd" : "usual";
  const odds = tested.map((typed) => mean(stock.wordsOf(typed).map((word) => LOG_ODDS[kindOf(word)])));
  if (mean(odds) * odds.length < DOUBTFUL_LOG_ODDS) return undefined;
  const { many, source } = NOUNS[column];
  const known = tested.filter((typed) => stock.wordsOf(typed).every((word) => stock.has(word))).length;
  const shown = examples(tested.filter((_, index) => odds[index] > 0));
  return `Its ${many} look like another language than that of ${source}. Of ${counted(tested.length, column, many)} that ${source} should have, it has ${known || "none"}, and most of the others are spelled unlike its words, such as ${shown}.`;
}

/**
 * What looks wrong with a list, in sentences for the user. A list of words that the text lacks gives none.
 * `onNotice` hears of a few foreign letters, which are no reason to stop.
 */
export function doubtsAboutPairs(
  pairs: readonly ListedPair[],
  { text, reference = { tokenizer: text.tokenizer, words: new Map() } }: KnownWords,
  onNotice?: (message: string) => void,
): string[] {
  if (!pairs.length) return [];
  const stocks = { word: new WordStock(text), gloss: new WordStock(reference) };
  const sample = evenSample(pairs, JUDGED_PAIRS);
  const ofLayout = runningText(sample, stocks) ?? backwards(sample, stocks) ?? glossedInOwnLanguage(sample, stocks);
  if (ofLayout) return [ofLayout];
  return (["word", "gloss"] as const).flatMap((column) => {
    const letters = foreignLetters(pairs, column, stocks[column]);
    const doubts = [otherLanguage(sample, column, stocks) ?? [], letters?.isDoubt ? letters.message : []].flat();
    if (letters && !doubts.length && column === "word") onNotice?.(letters.message);
    return doubts;
  });
}

/** Fewer words than this say nothing about a file of cut words. */
const FEWEST_CUT_WORDS = 10;
/** Any text shares more of its words than this with another in its language. */
const SHARED_WORDS = 0.15;

/** What looks wrong with words that are cut into morphs. They come from running text, so many should be the text's own. */
export function doubtsAboutCuts(
  cuts: readonly { word: string; morphs: readonly string[] }[],
  text: WordCounts,
  onNotice?: (message: string) => void,
): string[] {
  const stock = new WordStock(text);
  const letters = foreignLetters(
    cuts.map(({ word }) => ({ word, gloss: "" })),
    "word",
    stock,
  );
  if (letters?.isDoubt) return [letters.message];
  if (letters) onNotice?.(letters.message);
  if (cuts.length < FEWEST_CUT_WORDS) return [];
  if (cuts.every(({ morphs }) => morphs.length === 1)) {
    return ["None of its words is cut, so it would teach that words have no affixes. Put hyphens between the morphs."];
  }
  const words = evenSample(cuts, JUDGED_PAIRS).flatMap(({ word }) => stock.wordsOf(word));
  const odd = words.filter((word) => !stock.has(word) && stock.spelling.isOdd(word));
  const known = words.filter((word) => stock.has(word)).length;
  if (known >= SHARED_WORDS * words.length || 2 * odd.length < words.length - known) return [];
  return [
    `Its words look like another language than that of the text. Of ${counted(words.length, "word")}, the text has ${known || "none"}, and most of the others are spelled unlike its words, such as ${examples(odd)}.`,
  ];
}
