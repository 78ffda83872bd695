/** Toy languages that say "the ADJECTIVE NOUN VERB the NOUN." with no articles and the verb last. */
import { Random } from "../../../src/core/random.js";

const ADJECTIVES = ["big", "small", "old", "red"];
const NOUNS = ["dog", "cat", "goat", "king", "bird", "fish", "cow", "child"];
const VERBS = ["sees", "feeds", "hears", "calls"];
const WORDS = ["the", ...ADJECTIVES, ...NOUNS, ...VERBS];
const DIMENSION = 24;

/** A language's word is the English one backwards, with the language's ending. */
const wordIn = (ending: string, word: string) => [...word].reverse().join("") + ending;

export function toyVectors(ending?: string, dimension = DIMENSION, seed = 3) {
  const random = new Random(seed);
  const rows = WORDS.map((word) => [
    ending ? wordIn(ending, word) : word,
    ...Array.from({ length: dimension }, () => random.normal().toFixed(3)),
  ]);
  return `${WORDS.length} ${dimension}\n${rows.map((row) => row.join(" ")).join("\n")}\n`;
}

export function toyTexts(count: number, seed: number) {
  const random = new Random(seed);
  const pick = (words) => words[random.below(words.length)];
  const facts = Array.from({ length: count }, () => [ADJECTIVES, NOUNS, VERBS, NOUNS].map(pick));
  return {
    english: facts.map(([adjective, subject, verb, object]) => `The ${adjective} ${subject} ${verb} the ${object}.`),
    /** `order` gives the places of the adjective, subject, verb and object. */
    foreign: (ending: string, order = [0, 1, 3, 2]) =>
      facts.map((fact) => `${order.map((part) => wordIn(ending, fact[part])).join(" ")}.`),
  };
}
