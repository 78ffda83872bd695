/** Annotates an English text offline: wink-nlp's tags and lemmas, mended, with heads and relations by shallow rules. */
import { createTokenizer, type TokenizerRules } from "../../../text/tokenizer.js";
import { type Annotation, annotate } from "../annotation.js";
import { type Addressee, parseClauses } from "./clauses.js";
import { EnglishTagger } from "./tags.js";

/** `rules` are those by which the same lines are cut into tokens for the aligner. */
export function annotateEnglish(lines: readonly string[], rules: TokenizerRules): Annotation {
  const tagger = new EnglishTagger(lines);
  const addressee: Addressee = {};
  return annotate(lines, createTokenizer(rules), (line) => {
    const words = tagger.wordsOf(lines[line]);
    parseClauses(words, addressee);
    return words;
  });
}
