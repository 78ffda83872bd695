/** Makes a lexeme of each compound. */
import type { Glossing } from "../../lexicon/learned.js";
import { scored, senseGlosses } from "../entries.js";
import { isNameLemma } from "../lemmas/facts.js";
import type { Pooled } from "../ranking/pooled.js";
import type { GlossWriter } from "../ranking/writer.js";
import { linkedClass } from "../senses/homographs.js";
import type { Study } from "../study.js";
import type { Compound } from "./compounds.js";
import { writtenRun } from "./titles.js";

/** Added to a title's uses, so that one seen only a few times is not sure. */
const TITLE_DOUBT = 1;

/** The uses of a compound under each of its spellings, the commonest first. */
function spellingsOf({ text }: Study, { tokens, length }: Compound): { words: number[]; tokens: number[] }[] {
  const spellings = new Map<string, { words: number[]; tokens: number[] }>();
  for (const first of tokens) {
    const words = [...text.tokens.subarray(first, first + length)];
    spellings.get(words.join())?.tokens.push(first) ?? spellings.set(words.join(), { words, tokens: [first] });
  }
  return [...spellings.values()].sort((a, b) => b.tokens.length - a.tokens.length);
}

/** Its shortest spelling, with the capitals that the text gives it. */
function citedName(study: Study, { tokens, length }: Compound): string {
  const uses = tokens.map((first) =>
    Array.from({ length }, (_, at) => writtenRun(study, study.occurrences.lineAt[first], first + at, first + at)).join(
      " ",
    ),
  );
  return uses.reduce((shortest, use) => (use.length < shortest.length ? use : shortest));
}

/** The spelling with most words in their citation form. A verb that inflects is cited even where the text never has it so. */
function citedSpelling(pooled: Pooled, spellings: readonly number[][], lexemes: Glossing["lexemes"]): string {
  const { study, lexemeOf } = pooled;
  const citationOf = (word: number): string => study.tokenizer.normalize(lexemes[lexemeOf[word]].citation);
  const cited = (words: readonly number[]): number =>
    words.filter((word) => study.words[word] === citationOf(word)).length;
  return spellings
    .reduce((best, words) => (cited(words) > cited(best) ? words : best))
    .map((word, place) => {
      const inflects = spellings.some((words) => words[place] !== word);
      return inflects && lexemes[lexemeOf[word]].wordClass === "VERB" ? citationOf(word) : study.words[word];
    })
    .join(" ");
}

/** Adds a lexeme for each compound to `glossing`. The first of `writers` is the working language's. */
export function addCompounds(
  glossing: Glossing,
  compounds: readonly Compound[],
  writers: readonly GlossWriter[],
): void {
  const { pooled } = writers[0];
  const { study, language, references } = pooled;
  for (const compound of compounds) {
    const { tokens, length, lemma, title } = compound;
    const spellings = spellingsOf(study, compound).map(({ words }) => words);
    const ranked = writers.map((writer) => writer.glossesOf({ words: spellings[0], tokens, length }));
    const isName = title !== undefined || isNameLemma(pooled, lemma);
    const named = title && [{ text: title, language, confidence: tokens.length / (tokens.length + TITLE_DOUBT) }];
    const glosses = ranked.flatMap((own, index) => (!index && named) || senseGlosses([own], [1], isName)[0]);
    if (!glosses.length) continue;
    const inside = tokens.flatMap((first) => Array.from({ length }, (_, offset) => first + offset));
    const lexeme = glossing.lexemes.length;
    glossing.lexemes.push({
      citation: isName ? citedName(study, compound) : citedSpelling(pooled, spellings, glossing.lexemes),
      wordClass: title ? references[0].annotation && "PROPN" : linkedClass(pooled, { tokens: inside, lemma }),
      isName,
      senses: [glosses],
    });
    for (const words of spellings) {
      const word = words.map((id) => study.words[id]).join(" ");
      glossing.analyses.push({ word, lexeme, sense: 0 });
      glossing.glosses.set(
        word,
        ranked.flatMap((own, index) => (!index && named) || own.map(scored)),
      );
    }
  }
}
