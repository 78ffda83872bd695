/** Annotates a reference in any language from the trees that came with it, as in CoNLL-U. */
import type { Sentence, TreeWord } from "../../corpus/sentence.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import { type Annotation, annotate } from "./annotation.js";
import { LISTED_WORDS } from "./english/closed-classes.js";

/** English treebanks give no tense to "will" and no case to "in", so listed function words get theirs. */
function withListedFeatures(word: TreeWord, form: string): TreeWord {
  const listed = LISTED_WORDS.get(form.toLowerCase());
  const isVerb = word.lemma === "be" || word.lemma === "have" || word.lemma === "do";
  return listed?.tag === word.tag && !isVerb ? { ...word, features: { ...listed.features, ...word.features } } : word;
}

/**
 * Each of `lines` is some of the `sentences` with spaces between them, since a verse may hold several sentences and
 * pairing may join verses. Any other words of a line stay untagged.
 */
export function annotateFromTrees(
  lines: readonly string[],
  tokenizer: Tokenizer,
  sentences: readonly Sentence[],
  isEnglish: boolean,
): Annotation {
  const trees = new Map(sentences.map(({ text, words }) => [text, words]));
  const longest = sentences.reduce((most, { text }) => Math.max(most, text.length), 0);
  /** Where the longest sentence that begins at `start` ends, or else the word there. */
  const endFrom = (line: string, start: number): number => {
    let end = start + longest >= line.length ? line.length : line.lastIndexOf(" ", start + longest);
    while (end > start && !trees.has(line.slice(start, end))) end = line.lastIndexOf(" ", end - 1);
    return end > start ? end : `${line} `.indexOf(" ", start);
  };
  return annotate(lines, tokenizer, (index) => {
    const line = lines[index];
    const words: TreeWord[] = [];
    for (let start = 0, end = 0; start < line.length; start = end + 1) {
      end = endFrom(line, start);
      const [text, first] = [line.slice(start, end), words.length];
      for (const word of trees.get(text) ?? []) {
        words.push({
          ...(isEnglish ? withListedFeatures(word, text.slice(word.start, word.end)) : word),
          start: start + word.start,
          end: start + word.end,
          lemma: tokenizer.normalize(word.lemma),
          head: word.head < 0 ? -1 : first + word.head,
        });
      }
    }
    return words;
  });
}
