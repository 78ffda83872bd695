/** A few hundred lines of a text, which are enough to tell what language it is in. */
import { createTokenizer } from "./tokenizer.js";
import { WordNumbers } from "./word-numbers.js";

export interface WordSample {
  /** The different words of the lines. */
  words: ReadonlySet<string>;
  /** The commonest of them, which are mostly the language's grammatical words, whatever the subject. */
  commonest: readonly string[];
}

export const SAMPLE_LINES = 400;
const MOST_CHARACTERS = 60_000;
const COMMONEST = 30;

/** Scripture in Hebrew or Arabic script has vowel points, and other writing has none. */
const VOWEL_POINTS = /[\u0591-\u05bd\u05c1\u05c2\u064b-\u0652\u0670]/g;

/** No symbol is a letter, so that samples can be compared whatever spelling rules their texts have. */
const TOKENIZER = createTokenizer({ inner: "" });

/** Takes lines from all over the text. */
export function sampleWords(lines: readonly string[]): WordSample {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const text = lines.filter((_, line) => line % step === 0).join(" ");
  const numbers = new WordNumbers();
  for (const word of TOKENIZER.words(text.slice(0, MOST_CHARACTERS).replace(VOWEL_POINTS, ""))) {
    if (!/^\d/.test(word)) numbers.add(word);
  }
  const { words, counts } = numbers;
  const commonest = [...words.keys()].sort((a, b) => counts[b] - counts[a]).slice(0, COMMONEST);
  return { words: new Set(words), commonest: commonest.map((id) => words[id]) };
}

/** The share of the commonest words of `sample` that `other` has too. */
export function shareFound(sample: WordSample, other: WordSample): number {
  return sample.commonest.filter((word) => other.words.has(word)).length / (sample.commonest.length || 1);
}
