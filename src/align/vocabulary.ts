/** Gives each word its keys in the lexical table, its kind, its class and its ending. */
import { withHeap } from "../compute/heap.js";
import { inWordAt } from "../text/characters.js";
import type { IndexedText } from "../text/indexed.js";
import { leaningsOf } from "./attach.js";
import { endingHash, numberEndings } from "./endings.js";
import type { Letters } from "./letters.js";
import type { KeyedWords } from "./model.js";
import { KINDS, KINDS_PER_HALVING, LEVELS, PUNCTUATION } from "./shape.js";
import { type Stems, stemsOfLetters } from "./stems.js";
import { numbered } from "./word-kernels.js";

/** The words of the lines being aligned, as the model knows them. */
export type WordTraits = Pick<KeyedWords, "keys" | "kinds" | "classes" | "endings" | "leanings">;

/** A word that occurs this often has jumps and fertilities of its own. */
const OWN_CLASS_COUNT = 4;
/** Rarer words share them by kind and length, since a long word is often a compound or has many affixes. */
const LENGTH_CLASSES = 6;
const LETTERS_PER_CLASS = 3;

/** Class 0 is the start of a line; then come those that rare words share, and then the frequent words. */
function sharedClass(kind: number, { starts }: Letters, word: number, lengthClasses: number): number {
  const byLength = Math.floor((starts[word + 1] - starts[word]) / LETTERS_PER_CLASS);
  return 1 + kind * lengthClasses + Math.min(lengthClasses - 1, byLength);
}

function isPunctuation(word: string): boolean {
  for (let at = 0; at < word.length; at++) if (inWordAt(word, at)) return false;
  return true;
}

/** A rare form of a frequent stem behaves like a word of middling frequency. */
function kindOfWord(word: string, count: number, stemCount: number, tokenCount: number): number {
  if (isPunctuation(word)) return PUNCTUATION;
  const halvings = Math.log2(Math.max(1, tokenCount / Math.sqrt(count * stemCount)));
  return Math.min(PUNCTUATION - 1, Math.floor(halvings * KINDS_PER_HALVING));
}

function numberKeys(wordCount: number, stems: Stems): Pick<KeyedWords, "keys" | "levelStarts" | "stemHashes"> {
  const keys = new Int32Array(wordCount * LEVELS);
  const levelStarts = new Int32Array(LEVELS + 1);
  const stemHashes = new Int32Array(wordCount * LEVELS + 1);
  for (let word = 0; word < wordCount; word++) keys[word * LEVELS] = word;
  let next = wordCount;
  for (let level = 1; level < LEVELS; level++) {
    levelStarts[level] = next;
    withHeap(() => {
      const { hashes, numbers } = numbered(stems.hashes.subarray(level - 1), LEVELS - 1);
      for (let word = 0; word < wordCount; word++) keys[word * LEVELS + level] = next + numbers[word];
      stemHashes.set(hashes, next);
      next += hashes.length;
    });
  }
  levelStarts[LEVELS] = next;
  return { keys, levelStarts, stemHashes: stemHashes.slice(0, next + 1) };
}

/** `counts` is [words]: how often each occurs in the lines that are aligned, and in the priors. */
export function createVocabulary(text: IndexedText, letters: Letters, counts: Float32Array, stems: Stems): KeyedWords {
  const { words } = text;
  const { keys, levelStarts, stemHashes } = numberKeys(words.length, stems);
  const occurrences = new Float32Array(stemHashes.length);
  for (let at = 0; at < keys.length; at++) occurrences[keys[at]] += counts[Math.floor(at / LEVELS)];
  for (let key = 0; key < occurrences.length; key++) occurrences[key] = Math.max(1, occurrences[key]);
  const tokenCount = Math.max(1, Math.round(counts.reduce((sum, count) => sum + count, 0)));

  const kinds = new Int32Array(words.length);
  const classes = new Int32Array(words.length);
  const classKinds = [
    PUNCTUATION,
    ...Array.from({ length: KINDS }, (_, kind) => Array<number>(LENGTH_CLASSES).fill(kind)).flat(),
  ];
  for (let word = 0; word < words.length; word++) {
    kinds[word] = kindOfWord(words[word], occurrences[word], occurrences[keys[word * LEVELS + 1]], tokenCount);
    classes[word] =
      counts[word] >= OWN_CLASS_COUNT
        ? classKinds.push(kinds[word]) - 1
        : sharedClass(kinds[word], letters, word, LENGTH_CLASSES);
  }
  return {
    words,
    keys,
    levelStarts,
    stemHashes,
    prefixes: stems.prefixes,
    occurrences,
    tokenCount,
    kinds,
    classes,
    lengthClasses: LENGTH_CLASSES,
    classKinds: Int32Array.from(classKinds),
    ...numberEndings(letters, counts, tokenCount),
    leanings: leaningsOf(text, kinds),
  };
}

/** A function that finds the traits of any words in a finished vocabulary. New words keep the stems that it knows. */
export function traitFinder(vocabulary: KeyedWords): (words: readonly string[], letters: Letters) => WordTraits {
  const { levelStarts, stemHashes, occurrences, tokenCount, lengthClasses, endingHashes } = vocabulary;
  const unknown = levelStarts[LEVELS];
  const ids = new Map(vocabulary.words.map((word, id) => [word, id]));
  const keysOfHashes = Array.from({ length: LEVELS - 1 }, (_, level) => {
    const first = levelStarts[level + 1];
    return new Map(
      Array.from(stemHashes.subarray(first, levelStarts[level + 2]), (hash, index) => [hash, first + index]),
    );
  });

  return (words, letters) => {
    const { hashes } = stemsOfLetters(letters, vocabulary.prefixes);
    const keys = new Int32Array(words.length * LEVELS);
    const [kinds, classes, endings] = Array.from({ length: 3 }, () => new Int32Array(words.length));
    const leanings = new Float32Array(words.length);
    words.forEach((word, index) => {
      const id = ids.get(word);
      const stemKeys = keysOfHashes.map((known, level) => known.get(hashes[index * (LEVELS - 1) + level]) ?? unknown);
      keys.set([id ?? unknown, ...stemKeys], index * LEVELS);
      kinds[index] = kindOfWord(word, occurrences[id ?? unknown], occurrences[stemKeys[0]], tokenCount);
      classes[index] =
        id === undefined ? sharedClass(kinds[index], letters, index, lengthClasses) : vocabulary.classes[id];
      endings[index] = id === undefined ? 1 + endingHashes.indexOf(endingHash(letters, index)) : vocabulary.endings[id];
      leanings[index] = id === undefined ? 0.5 : vocabulary.leanings[id];
    });
    return { keys, kinds, classes, endings, leanings };
  };
}
