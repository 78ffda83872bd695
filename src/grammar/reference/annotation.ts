/** The grammar of a reference, token by token, whether it comes from the English tagger or from CoNLL-U. */
import type { TreeWord } from "../../corpus/sentence.js";
import { CLASS, type Features, isContentClass, isWordClass } from "../../lexicon/categories.js";
import type { Token, Tokenizer } from "../../text/tokenizer.js";
import { phraseFeatures } from "./phrases.js";

/** Plain data. [tokens] are the word tokens of the reference's `IndexedText`, end to end, with no punctuation. */
export interface Annotation {
  /** In lower case, as words are. */
  lemmas: string[];
  /** [tokens] */
  lemmaOf: Int32Array;
  /** [tokens] Indices into `WORD_CLASSES`. */
  classOf: Uint16Array;
  bundles: Features[];
  /** [tokens] The bundle of the token's own features. */
  featuresOf: Int32Array;
  /** [tokens] The bundle of what its whole phrase expresses: "want" in "he did not want" is NEG, 3SG and PST. */
  phraseOf: Int32Array;
  /** [tokens] The token that each depends on, or -1. */
  headOf: Int32Array;
  relations: string[];
  /** [tokens] */
  relationOf: Uint16Array;
}

/** Numbers distinct values in order of first appearance. */
class Numbering<Value> {
  readonly values: Value[] = [];
  private readonly ids = new Map<string, number>();

  idOf(key: string, value: Value): number {
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.values.push(value) - 1;
      this.ids.set(key, id);
    }
    return id;
  }
}

function keyOf(features: Features): string {
  let key = "";
  for (const name in features) key += name + features[name];
  return key;
}

/** Of several words in one token, such as "Peter's" or "n'ira", a noun, verb or the like stands for it, or else the first. */
function rankOf({ tag }: TreeWord): number {
  return isWordClass(tag) ? (isContentClass(tag) && tag !== "ADV" ? 2 : 1) : 0;
}

/** For each token, the word that stands for it, and for each word, the last token that it overlaps. -1 is none. */
function overlaps(tokens: readonly Token[], words: readonly TreeWord[]): { wordOf: number[]; tokenOf: number[] } {
  const tokenOf = words.map(() => -1);
  let first = 0;
  const wordOf = tokens.map(({ start, end }, token) => {
    while (first < words.length && words[first].end <= start) first++;
    let best = -1;
    for (let word = first; word < words.length && words[word].start < end; word++) {
      tokenOf[word] = token;
      if (best < 0 || rankOf(words[word]) > rankOf(words[best])) best = word;
    }
    return best;
  });
  return { wordOf, tokenOf };
}

const UNTAGGED: TreeWord = { start: 0, end: 0, lemma: "", tag: "X", features: {}, head: -1, relation: "dep" };

/** Lays the tree of each line over the line's tokens, by their places. `treeOf` is called for each line in turn. */
export function annotate(
  lines: readonly string[],
  tokenizer: Tokenizer,
  treeOf: (line: number) => readonly TreeWord[],
): Annotation {
  const [lemmas, relations, bundles] = [new Numbering<string>(), new Numbering<string>(), new Numbering<Features>()];
  const [lemmaOf, classOf, featuresOf, phraseOf, headOf, relationOf]: number[][] = [[], [], [], [], [], []];
  for (const [line, text] of lines.entries()) {
    if (!text) continue;
    const words = treeOf(line);
    const phrases = phraseFeatures(words);
    const tokens = tokenizer.tokens(text).filter(({ isWord }) => isWord);
    const { wordOf, tokenOf } = overlaps(tokens, words);
    const first = lemmaOf.length;
    for (const [position, token] of tokens.entries()) {
      const word = words[wordOf[position]] ?? UNTAGGED;
      const isPiece = word.start < token.start || word.end > token.end;
      const lemma = word.lemma && !isPiece ? word.lemma : token.word;
      const phrase = phrases[wordOf[position]] ?? {};
      const head = tokenOf[word.head] ?? -1;
      lemmaOf.push(lemmas.idOf(lemma, lemma));
      classOf.push(isWordClass(word.tag) ? CLASS[word.tag] : CLASS.X);
      featuresOf.push(bundles.idOf(keyOf(word.features), word.features));
      phraseOf.push(bundles.idOf(keyOf(phrase), phrase));
      headOf.push(head < 0 || head === position ? -1 : first + head);
      relationOf.push(relations.idOf(word.relation, word.relation));
    }
  }
  return {
    lemmas: lemmas.values,
    lemmaOf: new Int32Array(lemmaOf),
    classOf: new Uint16Array(classOf),
    bundles: bundles.values,
    featuresOf: new Int32Array(featuresOf),
    phraseOf: new Int32Array(phraseOf),
    headOf: new Int32Array(headOf),
    relations: relations.values,
    relationOf: new Uint16Array(relationOf),
  };
}
