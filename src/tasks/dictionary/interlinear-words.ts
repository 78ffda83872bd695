/** The words of an interlinear text, from the glosser's suggestions or else from the dictionary. */

import type { TranscribedWord } from "../../corpus/interlinear/passage.js";
import type { InterlinearMorph, InterlinearWord } from "../../exchange/interlinear/text.js";
import type { Suggestion } from "../../glossing/interlinear/glosser.js";
import { asOneGloss, overlaps, type PlacedItem, withoutSpaces } from "../../glossing/interlinear/items.js";
import { splitAtJoints } from "../../glossing/interlinear/sentence.js";
import { glossesOfMorphs, leipzigLines, UNKNOWN_AFFIX, UNKNOWN_STEM } from "../../lexicon/leipzig.js";
import { type GlossedWord, glossedWord } from "../../review/interlinear.js";
import { typedMorphs } from "../../review/typed-analysis.js";
import { type ProjectGlosser, standingOf } from "../../store/project-glosser.js";
import { lowerCase } from "../../text/letter-case.js";

const isPunctuation = (text: string): boolean => !/[\p{L}\p{N}]/u.test(text);
const unlessUnknown = (gloss: string): string => (gloss === UNKNOWN_STEM || gloss === UNKNOWN_AFFIX ? "" : gloss);

export function suggestedWord(text: string, suggestion: Suggestion): InterlinearWord {
  const { cut, gloss, pieces } = suggestion;
  const morphs = pieces.map(({ form, gloss: own, role, joint }) => ({
    form,
    gloss: unlessUnknown(own),
    type: role,
    joint,
  }));
  return { text, cut, gloss, morphs: isPunctuation(cut) ? [] : morphs, standing: standingOf(suggestion) };
}

const stemGlossOf = ({ standing, gloss, text }: GlossedWord): string =>
  standing === "unknown" ? UNKNOWN_STEM : (gloss?.text ?? text);

/** A stem that an infix parts is one morph, before the infix. */
function morphsOf(word: GlossedWord): InterlinearMorph[] {
  if (word.given) return typedMorphs(word.given).map((morph) => ({ ...morph, gloss: asOneGloss(morph.gloss) }));
  const glosses = glossesOfMorphs(word, stemGlossOf(word), word.wordClass);
  const stems = word.morphs.filter(({ type }) => type === "stem");
  return word.morphs.flatMap((morph, place): InterlinearMorph[] => {
    const gloss = unlessUnknown(glosses[place]);
    if (morph.type !== "stem") return [{ form: morph.form, gloss, type: morph.type, joint: "-" }];
    return morph === stems[0] ? [{ form: stems.map(({ form }) => form).join(""), gloss, type: "stem", joint: "" }] : [];
  });
}

/** The dictionary's words for a piece of a sentence. */
export function dictionaryWords({ analyser, language }: ProjectGlosser, text: string): GlossedWord[] {
  return analyser.analyse(text, { language, decided: [] }).map((token) => glossedWord(text, token));
}

/** What stands under the later items of a phrase that a person has analysed as one word. */
const CONTINUED = "…";

/** `words` are the dictionary's for the whole line. Several in one item, as in `l'eau`, are joined as clitics are. */
export function dictionaryWord(
  item: PlacedItem,
  words: readonly GlossedWord[],
  glosser: ProjectGlosser,
): InterlinearWord {
  const { text, start, end } = item;
  const touching = words.filter((word) => overlaps(word, item));
  if (touching[0]?.given && touching[0].start < start) {
    const morphs: InterlinearMorph[] = [{ form: CONTINUED, gloss: CONTINUED, type: "stem", joint: "" }];
    return { text, cut: CONTINUED, gloss: CONTINUED, morphs, standing: "given" };
  }
  const isWhole =
    touching.length > 0 && touching.every((word) => start <= word.start && (word.end <= end || word.given));
  const own = isWhole ? touching : dictionaryWords(glosser, text);
  if (!own.length) return { text, cut: withoutSpaces(text), gloss: withoutSpaces(text), morphs: [], standing: "known" };
  const lines = own.map((word) => (word.given ? word.leipzig : leipzigLines(word, stemGlossOf(word), word.wordClass)));
  return {
    text,
    cut: lines.map(({ morphs }) => morphs).join("="),
    gloss: lines.map(({ glosses }) => glosses).join("="),
    morphs: own.flatMap(morphsOf),
    standing:
      (["guessed", "unknown"] as const).find((worst) => own.some(({ standing }) => standing === worst)) ??
      (own.every(({ given }) => given) ? "given" : "known"),
  };
}

/**
 * `word` with the cut that a person gave it and any glosses that she gave its morphs. Each other morph has its gloss
 * from `word`, or else from `glossOfMorph`.
 */
export function withTypedCut(
  word: InterlinearWord,
  typed: TranscribedWord,
  glossOfMorph: (form: string) => string | undefined,
): InterlinearWord {
  const cut = withoutSpaces(typed.cut ?? "");
  if (!cut || !word.morphs.length) return word;
  const { parts, joints } = splitAtJoints(cut);
  const isSame = lowerCase(cut) === lowerCase(word.cut) && parts.length === word.morphs.length;
  const matches = parts.map((form, place) =>
    isSame ? word.morphs[place] : word.morphs.find((morph) => lowerCase(morph.form) === lowerCase(form)),
  );
  const longest = parts.findIndex((form) => parts.every(({ length }) => length <= form.length));
  const found = matches.findIndex((morph) => morph?.type === "stem");
  const stem = found < 0 ? longest : found;
  const morphs = parts.map((form, place): InterlinearMorph => {
    const given = typed.morphs.find((morph) => morph.form === form)?.gloss;
    const gloss = withoutSpaces(given ?? (matches[place]?.gloss || glossOfMorph(form) || ""));
    if (place === stem) return { form, gloss, type: "stem", joint: "" };
    return place < stem
      ? { form, gloss, type: "prefix", joint: joints[place] }
      : { form, gloss, type: "suffix", joint: joints[place - 1] };
  });
  const labels = morphs.map(
    ({ gloss }, place) => (joints[place - 1] ?? "") + (gloss || (place === stem ? UNKNOWN_STEM : UNKNOWN_AFFIX)),
  );
  const isGuess = word.standing === "guessed" && morphs[stem].gloss === matches[stem]?.gloss;
  return {
    ...word,
    cut,
    gloss: labels.join(""),
    morphs,
    standing: !morphs[stem].gloss ? "unknown" : isGuess ? "guessed" : "known",
  };
}
