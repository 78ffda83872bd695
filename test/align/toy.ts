import { Random } from "../../src/core/random.js";

const LATIN = "abcdefghijklmnoprstuvwyz";

/** Distinct made-up words. */
export function madeUpWords(random: Random, count: number, length = 6, alphabet = LATIN) {
  const words = new Set<string>();
  while (words.size < count) words.add(Array.from({ length }, () => alphabet[random.below(alphabet.length)]).join(""));
  return [...words];
}

/** Sentences of distinct meanings, as numbers below `meanings`. */
export function sentencesOf(random: Random, lines: number, meanings: number) {
  const all = [...Array(meanings).keys()];
  return Array.from({ length: lines }, () => random.shuffle(all).slice(0, 4 + random.below(6)));
}

/** Two made-up languages that say the same word for word. The target has its words in a random order if `scrambled`. */
export function toyCorpus({ lines = 300, meanings = 60, scrambled = false, seed = 1 } = {}) {
  const random = new Random(seed);
  const [sourceWords, targetWords] = [madeUpWords(random, meanings), madeUpWords(random, meanings)];
  const sentences = sentencesOf(random, lines, meanings);
  const orders = sentences.map((sentence) => (scrambled ? random.shuffle([...sentence]) : sentence));
  return {
    sourceWords,
    targetWords,
    source: sentences.map((sentence) => sentence.map((meaning) => sourceWords[meaning]).join(" ")),
    target: orders.map((order) => order.map((meaning) => targetWords[meaning]).join(" ")),
    gold: sentences.map((sentence, line) => sentence.map((meaning, i) => [i, orders[line].indexOf(meaning)])),
  };
}

/** The F measure of some lines' links. */
export function agreement(aligned, gold, firstLine = 0) {
  const written = (lines) => lines.flatMap((links, line) => links.map((link) => `${line}:${link}`));
  const wanted = new Set(written(gold));
  const found = written(gold.map((_, line) => aligned.links(firstLine + line)));
  return (2 * found.filter((link) => wanted.has(link)).length) / (found.length + wanted.size);
}
