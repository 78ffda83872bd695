/** The numbers of a verse by their values, whether they are written as digits, as English words or as the text's words. */
import { withAsciiDigits } from "../../scripture/reference.js";
import { type ComparedSide, type Sides, usualCounterpart, usualShare } from "./sides.js";

const numbered = (words: string, first: number, step: number): [string, number][] =>
  words.split(/\s+/).map((word, index) => [word, first + index * step]);

const ENGLISH_NUMBERS: ReadonlyMap<string, number> = new Map([
  ...numbered("one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen", 1, 1),
  ...numbered("sixteen seventeen eighteen nineteen", 16, 1),
  ...numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth", 1, 1),
  ...numbered("fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth", 14, 1),
  ...numbered("twenty thirty forty fifty sixty seventy eighty ninety hundred", 20, 10),
  ...numbered("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10),
  ...numbered("twice thrice", 2, 1),
  ...numbered("threescore fourscore", 60, 20),
  ...numbered("both double pair", 2, 0),
  ["thousand", 1000],
  ["million", 1_000_000],
]);

/** A word of the text has the value of its usual counterpart if they are linked in this share of its verses. */
const NUMERAL_SHARE = 0.35;

/** The value of a word that begins with digits, such as `144,000`, `7.5` or `12th`, or 0. A time, `7:30`, is 7.3. */
export function digitsValue(word: string): number {
  if (!/^\p{Nd}/u.test(word)) return 0;
  const [, whole, fraction = 0] = /^(\d+(?:[.,٬]\d{3}(?!\d))*)(?:[.,:٫](\d+))?/.exec(withAsciiDigits(word)) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

/** The value of digits, or of an English word such as `seventh`, `thirty-eight` or `hundredfold`, or 0. */
export function englishValue(word: string): number {
  const parts = word.replace(/(?:fold|s)$/, "").split("-");
  return digitsValue(word) || wholeValue(parts.map((part) => ENGLISH_NUMBERS.get(part) ?? 0));
}

/** What number words make together in English order: 2, 100, 70 and 6 are 276. */
function wholeValue(values: readonly number[]): number {
  let [total, group] = [0, 0];
  for (const value of values) {
    if (value === 100) group = (group || 1) * value;
    else if (value === 1000 || value === 1_000_000) [total, group] = [total + (group || 1) * value, 0];
    else group += value;
  }
  return total + group;
}

/** The numbers from which a decimal language may build `value`: for 276 they are 200, 2, 100, 76, 70, 7, 10 and 6. */
export function partsOf(value: number): Set<number> {
  const parts = new Set([value]);
  if (value >= 1000) {
    for (const group of [Math.floor(value / 1000), value % 1000, 1000]) {
      for (const part of group === 1000 ? [group] : partsOf(group)) parts.add(part);
    }
  } else if (value > 10) {
    const unit = value > 100 ? 100 : 10;
    const digit = Math.floor(value / unit);
    for (const part of [digit * unit, digit, unit, ...partsOf(value % unit)]) parts.add(part);
  }
  parts.delete(0);
  return parts;
}

/** Those of `words`, which are values of number words in any order, with which `value` can be said. None if it cannot. */
export function wordsFor(value: number, words: ReadonlySet<number>): number[] {
  if (words.has(value)) return [value];
  const unit = [1_000_000, 1000, 100, 10].find((power) => value > power);
  if (!unit) return [];
  const [times, rest] = [Math.floor(value / unit), value % unit];
  const multiple = words.has(unit) ? [...wordsFor(times, words), unit] : [];
  const round = words.has(times * unit) ? [times * unit] : multiple.length > 1 || times === 1 ? multiple : [];
  const others = rest ? wordsFor(rest, words) : [];
  return round.length && (others.length || !rest) ? [...round, ...others] : [];
}

/** The value of a word of the text. One that renders both "twelve" and "ten" is a ten, however many twelves there are. */
function learnedValue([text, reference]: Sides, theirs: Float64Array, lemma: number): number {
  if (usualShare(text, lemma) < NUMERAL_SHARE) return 0;
  const { starts, columns, values } = text.counterparts;
  let value = theirs[usualCounterpart(text, lemma)];
  for (let cell = starts[lemma] + 1; value && cell < starts[lemma + 1]; cell++) {
    const isUsual = usualCounterpart(reference, columns[cell]) === lemma && values[cell] > 1;
    if (isUsual && partsOf(value).has(theirs[columns[cell]])) value = theirs[columns[cell]];
  }
  return value;
}

/** [lemmas] of each side: the value of each lemma that is a number, or 0. */
export function valuesOf(sides: Sides, isEnglish: boolean): Sides<Float64Array> {
  const theirs = Float64Array.from(sides[1].lemmas.words, isEnglish ? englishValue : digitsValue);
  const own = Float64Array.from(sides[0].lemmas.words, (word, lemma) =>
    /^\p{Nd}/u.test(word) ? digitsValue(word) : learnedValue(sides, theirs, lemma),
  );
  return [own, theirs];
}

/** A number of one word or several. `words` are the values of its words. */
export interface Numeral {
  places: number[];
  words: number[];
  value: number;
}

/** A number goes on over one word that is none, such as "and", if it has got this far. */
const LEAST_BEFORE_AND = 100;

export function numeralsIn({ lemmas }: ComparedSide, values: Float64Array, line: number): Numeral[] {
  const numerals: Numeral[] = [];
  for (let place = lemmas.starts[line]; place < lemmas.starts[line + 1]; place++) {
    const word = lemmas.words[lemmas.tokens[place]];
    const value = values[lemmas.tokens[place]];
    const last = numerals.at(-1);
    const gap = last ? place - last.places[last.places.length - 1] : Infinity;
    if (last && gap === 1 && /^\d{3}$/.test(word) && digitsValue(lemmas.words[lemmas.tokens[place - 1]])) {
      // The thousands were set off by a space, or by a mark at which the tokeniser cuts.
      last.places.push(place);
      last.value = 1000 * last.value + value;
      last.words = [last.value];
    } else if (value && last && (gap === 1 || (gap === 2 && last.value >= LEAST_BEFORE_AND && value < 100))) {
      last.places.push(place);
      last.words.push(value);
      last.value = wholeValue(last.words);
    } else if (value) numerals.push({ places: [place], words: [value], value });
  }
  return numerals;
}

/** The places on each side of the numbers of a verse that the other side has too. */
export function agreeingNumbers([own, theirs]: Sides<Numeral[]>): Sides<number[]> {
  const agreeing: Sides<number[]> = [[], []];
  const available = new Set(own.flatMap(({ words, value }) => [...words, value]));
  for (const { places, words, value } of theirs) {
    const ofWords = words.map((word) => wordsFor(word, available));
    const parts = new Set([
      ...wordsFor(value, available),
      ...(ofWords.every(({ length }) => length) ? ofWords.flat() : []),
    ]);
    if (!parts.size) continue;
    agreeing[1].push(...places);
    for (const numeral of own) {
      agreeing[0].push(...numeral.places.filter((_, at) => parts.has(numeral.value) || parts.has(numeral.words[at])));
    }
  }
  return agreeing;
}
