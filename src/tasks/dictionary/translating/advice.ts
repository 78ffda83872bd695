/** What a project's dictionary tells the phrase-based translator about the words of its source. */
import { remembering } from "../../../core/remembering.js";
import { formIn, uncut } from "../../../lexicon/model.js";
import type { Project } from "../../../store/view.js";
import { uncontracted } from "../../../translate/english-forms.js";
import type { Advice } from "../../../translate/phrases/sentence.js";
import { type Direction, meaningsOf, parserOf, perProject, workingLanguage, worksInEnglish } from "../languages.js";
import { termsOfLanguage, termsOfReference } from "./terms.js";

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
  const isNegative = (word: string): boolean => own.of(word).isNegative;
  return { cut, parts: (word) => word.split("-"), suggest, isNegative, termAt: termsOfLanguage(project, cut) };
}

export const adviceOf = perProject((project) => remembering((direction: Direction) => findAdvice(project, direction)));
