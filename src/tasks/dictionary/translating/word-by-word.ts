/** Drafts from the dictionary alone. */
import { Glosser } from "../../../review/interlinear.js";
import type { Project } from "../../../store/view.js";
import type { Draft } from "../../../text/draft.js";
import { englishWording } from "../../../translate/word-by-word/english.js";
import { wordByWordDrafter } from "../../../translate/word-by-word/into-language.js";
import { learnedWording } from "../../../translate/word-by-word/learned-wording.js";
import { type DraftStyle, translateWordByWord } from "../../../translate/word-by-word/out-of-language.js";
import { type Direction, featuredTexts, workingLanguage, workingTokenizer, worksInEnglish } from "../languages.js";

/** A less likely gloss is no alternative worth showing. */
const LEAST_ALTERNATIVE = 0.05;

function styleOf(project: Project): DraftStyle {
  const { results, lemmas, analyser } = project;
  const language = workingLanguage(project);
  return {
    wording: worksInEnglish(project)
      ? englishWording((word) => lemmas.lemmaOf(word, language))
      : learnedWording(() => featuredTexts(project)),
    subjectFollows: results.model("sketch").orders.some(({ order }) => order === "verb-subject"),
    dotlessI: workingTokenizer(project).rules.dotlessI,
    glossesOf: (word) =>
      (analyser.knownAnalysesOf(word).length ? analyser.glossesOf(word) : [])
        .filter((gloss, place) => gloss.language === language && (!place || gloss.confidence >= LEAST_ALTERNATIVE))
        .map(({ text }) => text),
  };
}

export function wordByWord(project: Project, direction: Direction): (line: string) => Draft {
  if (direction === "draft") return wordByWordDrafter(project, workingTokenizer(project));
  const [glosser, style] = [new Glosser(project), styleOf(project)];
  return (line) => translateWordByWord(glosser.gloss(line), style);
}
