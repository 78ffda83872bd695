/** What a project's dictionary tells the phrase-based translator about the words of its source. */
import { remembering } from "../../../core/remembering.js";
import { formIn, uncut } from "../../../lexicon/model.js";
import type { Project } from "../../../store/view.js";
import { uncontracted } from "../../../translate/english-forms.js";
import { type Meanings, standsAlone } from "../../../translate/losses.js";
import type { Advice, Term } from "../../../translate/phrases/source/sentence.js";
import { type Direction, meaningsOf, parserOf, perProject, workingLanguage, worksInEnglish } from "../languages.js";
import { termsOfLanguage, termsOfReference } from "./terms.js";

/** The word for "ten" is often linked to "twelve", as a part of "ten and two". By itself it is never that. */
function numberAt(words: readonly string[], place: number, meanings: Meanings): Term | undefined {
  const { isNumber, numbers } = meanings.of(words[place]);
  if (!isNumber || !standsAlone(words.map(meanings.of), place)) return undefined;
  return { length: 1, accepted: [], rejected: numbers.filter((number) => number !== numbers[0]), isGuessed: false };
}

function findAdvice(project: Project, direction: Direction): Advice {
  const { results } = project;
  const { own, reference } = meaningsOf(project);
  const cut: Advice["cut"] = (word) => parserOf(project)(word).morphs;
  if (direction === "draft") {
    return {
      cut: (word) => uncut(word).morphs,
      parts: (word) => word.split("-").flatMap((part) => (worksInEnglish(project) ? uncontracted(part) : part)),
      suggest: () => [],
      isNegative: (word) => reference.of(word).isNegative,
      termAt: termsOfReference(project, cut),
    };
  }
  const suggest = remembering((word: string) => {
    const [lexeme] = results.lexemesOf(word);
    const { glosses } = (lexeme && formIn(lexeme, word)) ?? results.guess(word);
    return glosses.filter(({ language }) => language === workingLanguage(project));
  });
  const decided = termsOfLanguage(project, cut);
  return {
    cut,
    parts: (word) => word.split("-"),
    suggest,
    isNegative: (word) => own.of(word).isNegative,
    termAt: (words, place) => decided(words, place) ?? numberAt(words, place, own),
  };
}

export const adviceOf = perProject((project) => remembering((direction: Direction) => findAdvice(project, direction)));
