/** Turns analysed words and listed affixes into the decisions that teach a build its morphs. */
import { byFrequency } from "../core/counting.js";
import type { ReadOptions } from "../core/decode.js";
import { Omissions } from "../corpus/omissions.js";
import { isContentClass } from "../lexicon/categories.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Decision } from "../review/decisions.js";
import { parseAffix } from "../review/grammar/affix-inventory.js";
import type { AffixDecision, CutDecision } from "../review/grammar-decisions.js";
import { glossesOf } from "../review/record.js";
import { surfaceCut } from "../review/surface.js";
import { isAffix, matchingForms, matchingWords } from "../text/as-typed.js";
import type { Tokenizer } from "../text/tokenizer.js";
import type { AnalysedWord } from "./read/interlinear.js";
import { type ForeignRecord, hyphenatedAs } from "./record.js";

/** The cut without the punctuation that touches its word. Nothing if the text's spelling makes several words of it. */
function cutOf({ text, morphs, glosses }: AnalysedWord, tokenizer: Tokenizer): CutDecision | undefined {
  // Some people cut the line of text too.
  const [word] = [text, text.replace(/[-=]/g, "")].flatMap((spelling) => {
    const words = tokenizer.tokens(spelling).filter(({ isWord }) => isWord);
    return words.length === 1 ? spelling.slice(words[0].start, words[0].end) : [];
  });
  if (!word) return undefined;
  const bare = morphs.map((morph) => morph.replace(/\p{P}/gu, (sign) => (word.includes(sign) ? sign : "")));
  const labels = glosses?.map((gloss) => gloss.replace(/^[«“"]+|[,.;:!»”"]+$/g, "")).filter((_, place) => bare[place]);
  return { kind: "cut", word, morphs: bare.filter(Boolean), ...(labels?.some(Boolean) && { glosses: labels }) };
}

/** Each affix once. One without a gloss adds nothing beside the same affix with one. */
export function distinctAffixes(decisions: readonly Decision[]): Decision[] {
  const affixes = decisions.filter((one) => one.kind === "affix");
  const glossed = new Set(affixes.flatMap(({ word, gloss }) => (gloss ? word : [])));
  const wanted = affixes.filter(({ word, gloss }) => gloss || !glossed.has(word));
  const distinct = new Map(wanted.map((affix) => [`${affix.word}\t${affix.gloss}`, affix]));
  return [...decisions.filter(({ kind }) => kind !== "affix"), ...distinct.values()];
}

/** A cut for each spelling, its commonest, and the affixes that the file marks as such. The rest is reported. */
export function taughtBy(
  words: readonly AnalysedWord[],
  tokenizer: Tokenizer,
  file: string,
  options: ReadOptions,
): Decision[] {
  const omitted = new Omissions();
  const bySpelling = new Map<string, CutDecision[]>();
  const affixes: AffixDecision[] = [];
  for (const analysed of words) {
    const { text, morphs, glosses, types = [], line } = analysed;
    const cut = cutOf(analysed, tokenizer);
    if (!cut) omitted.add("these are several words in the project's spelling, and are left out", text, line);
    else if (!surfaceCut(cut, tokenizer.normalize)) {
      omitted.add("these morphs are too unlike their words to place a cut", `${text} as ${morphs.join("-")}`, line);
    } else {
      const key = tokenizer.normalize(cut.word);
      bySpelling.get(key)?.push(cut) ?? bySpelling.set(key, [cut]);
    }
    for (const [place, type] of types.entries()) {
      const word = hyphenatedAs(morphs[place].replace(/[,.;:!?]+$/, ""), type);
      if (type && isAffix(word)) affixes.push({ kind: "affix", word, gloss: glosses?.[place] || undefined });
    }
  }
  const cuts = Array.from(bySpelling.values(), (all) => {
    const written = ({ morphs }: CutDecision): string => tokenizer.normalize(morphs.join("-"));
    const [best, ...others] = byFrequency(all.map(written));
    if (others.length) omitted.add("these are cut in several ways, and the commonest is taken", best);
    const alike = all.filter((cut) => written(cut) === best);
    const [glosses] = byFrequency(alike.flatMap((cut) => cut.glosses?.join("\t") ?? []));
    const cut = alike.find((one) => one.glosses?.join("\t") === glosses) ?? alike[0];
    const fitted = surfaceCut(cut, tokenizer.normalize)?.morphs.join("-");
    if (fitted !== best)
      omitted.add("these morphs do not spell their word, and are fitted to it", `${best} as ${fitted}`);
    return cut;
  });
  omitted.report(file, options);
  return distinctAffixes([...cuts, ...affixes]);
}

/** Dictionaries cite a bound stem with a hyphen too, as in `-penda`. A short one such as `-la` is known by its meaning. */
function isBoundStem(word: string, gloss: string, lexicon: Lexicon): boolean {
  if (!matchingWords(word, gloss).some(isAffix)) return true;
  const { form } = parseAffix(lexicon.tokenizer.normalize(word));
  return matchingForms(gloss)
    .flatMap((text) => lexicon.withGloss(text))
    .filter(({ wordClass }) => !wordClass || isContentClass(wordClass))
    .flatMap(({ forms }) => forms)
    .some(({ stem, suffixes }) => form.startsWith(stem) && [stem, ...suffixes].join("").startsWith(form));
}

/** A circumfix such as `ka- -an` is a prefix and a suffix. */
function affixesWritten(written: string, gloss: string | undefined): AffixDecision[] {
  const parts = written.split(/[ .…]+/);
  return parts.every(isAffix) ? parts.map((word) => ({ kind: "affix", word, gloss })) : [];
}

/** The affixes among a list's words. */
export function listedAffixes(decisions: readonly Decision[], lexicon: Lexicon): Decision[] {
  const pairs = decisions.flatMap((one) =>
    one.kind === "gloss" && one.verdict === "accepted" && isAffix(one.word) ? one : [],
  );
  return distinctAffixes(
    pairs
      .filter(({ word, language }) => pairs.find((first) => first.word === word)?.language === language)
      .flatMap(({ word, gloss }) => (isBoundStem(word, gloss, lexicon) ? [] : affixesWritten(word, gloss))),
  );
}

/** The affixes among a lexicon's entries, one for each sense that a person has checked. `languages` are those to take. */
export function recordedAffixes(
  records: readonly ForeignRecord[],
  languages: ReadonlyMap<string, string>,
  lexicon: Lexicon,
): AffixDecision[] {
  return records.flatMap(({ lexeme, senses, morphType }) => {
    const glosses = senses
      .filter(({ status }) => status === "accepted")
      .map((sense) => glossesOf(sense).find(({ language }) => languages.has(language))?.text);
    const isOne = (gloss = ""): boolean =>
      isAffix(lexeme) && (morphType ? /fix|clitic/i.test(morphType) : !isBoundStem(lexeme, gloss, lexicon));
    return (senses.length ? glosses : [undefined]).filter(isOne).flatMap((gloss) => affixesWritten(lexeme, gloss));
  });
}
