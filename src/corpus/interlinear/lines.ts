/** Interlinear lines as people and Toolbox write them: words over morphs over glosses, held together by spaces alone. */
import type { Omissions } from "../omissions.js";
import { analysisOf, ENDS_BOUND, known, OPENS_BOUND, spelledOut } from "./analysis.js";
import { overlap } from "./guess-roles.js";
import type { TranscribedWord } from "./passage.js";

/** Lines that stand over one another, with their spaces as typed. */
export type Bundle = Partial<Record<"words" | "morphs" | "glosses" | "word-glosses" | "classes", string>>;

/** What stands between two spaces. `column` and `byte` count from the start of its line. */
interface Item {
  text: string;
  column: number;
  byte: number;
}

/** Two words are paired only if their letters are more alike than this. */
const LEAST_LIKENESS = 0.4;

/** Not punctuation. Transcribers write `???` for a word that they could not hear. */
const isWord = (text: string): boolean => /[\p{L}\p{N}*]|\?\?/u.test(text);

function itemsOf(line = ""): Item[] {
  let [column, byte] = [0, 0];
  return line.split(/(\s+)/).flatMap((text) => {
    const item = { text: text.normalize("NFC"), column, byte };
    column += [...text].length;
    byte += Buffer.byteLength(text);
    return text.trim() ? item : [];
  });
}

/** The places of each word's items. Toolbox puts spaces around morphs, and a hyphen shows which belong together. */
function grouped(items: readonly Item[], words: readonly Item[]): number[][] {
  const bounds = ({ text }: Item): string => `${OPENS_BOUND.test(text)} ${ENDS_BOUND.test(text)}`;
  if (items.length === words.length && items.every((item, at) => bounds(item) === bounds(words[at]))) {
    return items.map((_, at) => [at]);
  }
  const groups: number[][] = [];
  for (const [at, { text }] of items.entries()) {
    const before = items[at - 1]?.text ?? "";
    const isBound = ENDS_BOUND.test(before) || OPENS_BOUND.test(text);
    if (isBound && isWord(before + text) && groups.length) groups[groups.length - 1].push(at);
    else groups.push([at]);
  }
  return groups;
}

/** What stands under each item of `upper`, if the columns line up. A gloss may hold a space, or be missing. */
function underColumns(upper: readonly Item[], lower: readonly Item[]): string[] | undefined {
  const isWithin = (some: readonly Item[], all: readonly Item[], unit: "column" | "byte"): boolean =>
    some.every((item) => all.some((other) => other[unit] === item[unit]));
  const unit = (["column", "byte"] as const).find(
    (one) => isWithin(upper, lower, one) || (lower.length > 1 && isWithin(lower, upper, one)),
  );
  if (!unit) return undefined;
  return upper.map((item, at) =>
    lower
      .filter((other) => other[unit] >= item[unit] && other[unit] < (upper[at + 1]?.[unit] ?? Infinity))
      .map(({ text }) => text)
      .join(" "),
  );
}

/** The label of each item of `upper`: by their number, by their columns, or else without the punctuation. */
function labelsUnder(upper: readonly Item[], line: string): string[] | undefined {
  const lower = itemsOf(line);
  const texts = lower.map(({ text }) => text);
  const listed = texts.join("\t").replaceAll(",\t", ", ").split("\t");
  const even = [texts, listed].find(({ length }) => length === upper.length) ?? underColumns(upper, lower);
  if (even) return even;
  const rest = texts.filter(isWord);
  if (rest.length !== upper.filter(({ text }) => isWord(text)).length) return undefined;
  return upper.map(({ text }) => (isWord(text) ? (rest.shift() ?? "") : ""));
}

/**
 * For each word, the index of its analysis or -1. Where the lines differ in length, the words are paired in order so
 * that they are most alike: a word may have been left without an analysis, or the reverse.
 */
function partnersOf(words: readonly string[], analyses: readonly string[]): number[] {
  if (words.length === analyses.length && words.every((word, at) => isWord(word) === isWord(analyses[at]))) {
    return [...words.keys()];
  }
  const wordsAmong = (all: readonly string[]): number[] => [...all.keys()].filter((at) => isWord(all[at]));
  const isEven = wordsAmong(words).length === wordsAmong(analyses).length;
  const [ours, theirs] = [words, analyses].map((all) =>
    all.map((text) => text.toLowerCase().normalize("NFD").match(/\p{L}/gu) ?? [...text]),
  );
  const best = Array.from({ length: words.length + 1 }, () => new Float64Array(analyses.length + 1));
  for (const [i, word] of words.entries()) {
    for (const [j, analysis] of analyses.entries()) {
      const bonus = isEven && isWord(word) && isWord(analysis) ? words.length : -LEAST_LIKENESS;
      best[i + 1][j + 1] = Math.max(best[i][j] + overlap(ours[i], theirs[j]) + bonus, best[i][j + 1], best[i + 1][j]);
    }
  }
  const partners = words.map(() => -1);
  for (let [i, j] = [words.length, analyses.length]; i && j; ) {
    if (best[i][j] === best[i - 1][j]) i--;
    else if (best[i][j] === best[i][j - 1]) j--;
    else partners[--i] = --j;
  }
  return partners;
}

/** The text that a line of morphs spells, for records that have no other. */
export function textOfMorphs(line: string): string {
  const items = itemsOf(line);
  const words = grouped(items, []).map((group) => group.map((at) => items[at].text).join(""));
  return spelledOut(words.map((word) => (isWord(word) ? word.replace(/[-=~<>]/g, "") : word)));
}

/** One word for each item of the line of words. `line` is where the bundle stands in its file. */
export function wordsOfBundle(bundle: Bundle, line: number, omitted: Omissions): TranscribedWord[] {
  const [words, items] = [itemsOf(bundle.words), itemsOf(bundle.morphs)];
  const under = (upper: readonly Item[], role: keyof Bundle): string[] => {
    const lower = bundle[role]?.trim() && bundle[role];
    const labels = lower ? labelsUnder(upper, lower) : [];
    if (!labels)
      omitted.add(`these ${role} do not line up with the line above, and are left out`, `${lower}`.trim(), line);
    return labels ?? [];
  };
  const wordGlosses = under(words, "word-glosses");
  const isPerWord = (role: keyof Bundle): boolean =>
    !items.length ||
    (items.length !== words.length && itemsOf(bundle[role]).length === words.length && role === "classes");
  const [glosses, classes] = (["glosses", "classes"] as const).map((role) =>
    under(isPerWord(role) ? words : items, role),
  );
  const groups = grouped(items, words);
  const written = groups.map((group) => group.map((at) => items[at].text).join(""));
  const partners = partnersOf(
    words.map(({ text }) => text),
    written,
  );
  for (const [at, morphs] of written.entries()) {
    if (isWord(morphs) && !partners.includes(at))
      omitted.add("these morphs stand under no word, and are left out", morphs, line);
  }
  const isClassPerWord = isPerWord("classes");
  return words.map(({ text }, place) => {
    const own = (groups[partners[place]] ?? []).map((at) => {
      return { text: items[at].text, gloss: glosses[at], wordClass: isClassPerWord ? undefined : classes[at] };
    });
    const word: TranscribedWord = { text, ...analysisOf(own), wordGloss: known(wordGlosses[place]), line };
    if (!items.length) word.gloss = known(glosses[place]);
    if (isClassPerWord) word.wordClass = known(classes[place]);
    if (own.length && !word.cut && /\p{L}/u.test(text)) {
      omitted.add("these are marked as not parsed, and stay without an analysis", text, line);
    }
    return word;
  });
}
