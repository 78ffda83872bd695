/** Learns from the passages that a person has analysed: a glosser for new sentences, and her own lexemes and affixes. */
import { byFrequency, groupedBy } from "../../../core/counting.js";
import { type RunOptions, report } from "../../../core/run.js";
import type { Segment } from "../../../corpus/text.js";
import { itemsOfPassage } from "../../../glossing/interlinear/items.js";
import { type AnalysedOccurrence, withLinguistsLexemes } from "../../../glossing/interlinear/lexemes.js";
import { modelOf } from "../../../glossing/interlinear/model.js";
import { isWord } from "../../../glossing/interlinear/sentence.js";
import { trainGlosser } from "../../../glossing/interlinear/train.js";
import type { Teaching } from "../../../grammar/teaching.js";
import { wordClassNamed } from "../../../lexicon/categories.js";
import { surfaceCut } from "../../../review/surface.js";
import type { Tokenizer } from "../../../text/tokenizer.js";
import { learn } from "./learn.js";
import type { Knowledge } from "./recall.js";
import type { Tagged } from "./tag.js";

/** More cuts than this slow the grammar's learner. They are taken at even steps through the spellings. */
const MOST_CUTS = 1000;

/** The commonest cut of each of some spellings, as the word spells it. */
function cutsIn(passages: readonly Segment[], { normalize, words }: Tokenizer): Teaching["cuts"] {
  const analysed = passages.flatMap((passage) => passage.words?.filter(({ morphs }) => morphs.length) ?? []);
  const spellings = [...groupedBy(analysed, ({ text }) => words(text).join(" "))];
  const step = Math.ceil(spellings.length / MOST_CUTS);
  return spellings
    .filter((_, index) => index % step === 0)
    .flatMap(([word, own]) => {
      const [commonest] = byFrequency(own.map(({ cut }) => cut));
      const { morphs } = own.find(({ cut }) => cut === commonest) ?? own[0];
      const glosses = morphs.some(({ gloss }) => gloss) ? morphs.map(({ gloss = "" }) => gloss) : undefined;
      const cut = { word, morphs: morphs.map(({ form }) => form), glosses };
      return (/^\S+$/.test(word) && surfaceCut(cut, normalize)) || [];
    });
}

/** Stands in for `learn`. The linguist's cuts teach the grammar, which then cuts the project's other words as she would. */
export async function learnWithAnalyses(
  passages: readonly Segment[],
  tagged: Tagged,
  { hints, teaching, corrected }: Knowledge,
  options: RunOptions,
): ReturnType<typeof learn> {
  const { own, references } = tagged;
  const [language = "en"] = tagged.languages;
  const decided = new Set(teaching.cuts.map(({ morphs }) => morphs.join("")));
  const cuts = cutsIn(passages, own.tokenizer).filter(({ morphs }) => !decided.has(morphs.join("")));
  const machine = await learn(tagged, { hints, teaching: { ...teaching, cuts: [...teaching.cuts, ...cuts] } }, options);
  const translations = references.filter((reference) => reference.language === language);
  const sentences = passages.flatMap((passage, line) => {
    const translation = translations.find(({ lines }) => lines[line])?.lines[line] ?? "";
    return passage.words ? { line, items: itemsOfPassage({ ...passage, text: own.lines[line] }), translation } : [];
  });
  const glossed = sentences.filter(({ items }) => items.some(({ gloss }) => gloss));
  const training = glossed.length
    ? trainGlosser([...glossed, ...corrected], options.seed, (done) => report(options, "Learning to gloss", done))
    : undefined;
  const readingsAt = new Map(glossed.map(({ line }, index) => [line, training?.examples[index].readings]));
  const occurrences = sentences.flatMap(({ line, items }) => {
    let token = own.text.starts[line];
    const isBefore = (end: number): boolean => token < own.text.starts[line + 1] && own.spans[2 * token] < end;
    return items.flatMap(({ text, start, end }, position): AnalysedOccurrence[] => {
      while (isBefore(start)) token++;
      const first = token;
      while (isBefore(end)) token++;
      const { lemma, wordClass, morphs = [] } = passages[line].words?.[position] ?? {};
      const pieces = readingsAt.get(line)?.[position]?.pieces;
      // An item that the project's spelling makes several words of is known to the glosser alone.
      if (token !== first + 1 || !isWord(text) || !(pieces || lemma)) return [];
      const [named] = byFrequency(
        [wordClass, ...morphs.map((morph) => morph.wordClass)].flatMap((name) => wordClassNamed(name) ?? []),
      );
      return [{ token: first, pieces, lemma, wordClass: named }];
    });
  });
  const { learned, affixNumbers } = withLinguistsLexemes(machine.learned, occurrences, language);
  return {
    learned,
    models: { ...machine.models, affixNumbers, glosser: training ? modelOf(training, glossed) : null },
  };
}
