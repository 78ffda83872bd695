/** A project's verses and lexicon, as the phrase-based translator learns from them. */
import { formIn } from "../../../lexicon/model.js";
import type { Project } from "../../../store/view.js";
import type { TrainingText } from "../../../translate/phrases/learning/learn.js";
import type { TrainingSide } from "../../../translate/phrases/learning/learn-vocabulary.js";
import { type Direction, meaningsOf, workingLanguage, workingTokenizer } from "../languages.js";

/** Each verse is paired with the first reference in the working language that has it. */
export function trainingText(
  project: Project,
  direction: Direction,
  without?: (line: number) => boolean,
): TrainingText {
  const { results, lemmas } = project;
  const [language, meanings] = [workingLanguage(project), meaningsOf(project)];
  const verses = results.verses().filter(({ line }) => !without?.(line));
  const translations = verses.map((verse) => verse.translations.find((one) => one.language === language));
  results.readAhead([...results.textWords().words.keys()]);
  const own: TrainingSide = {
    lines: verses.map(({ text }) => text),
    rules: project.tokenizer.rules,
    analysisOf(word) {
      const [lexeme] = results.lexemesOf(word);
      const morphs = lexeme && formIn(lexeme, word)?.morphs;
      return { lexeme: lexeme?.id ?? word, morphs };
    },
    isNegative: (word) => meanings.own.of(word).isNegative,
  };
  const reference: TrainingSide = {
    lines: translations.map((translation) => translation?.text ?? ""),
    rules: workingTokenizer(project).rules,
    analysisOf: (word) => ({ lexeme: lemmas.lemmaOf(word, language) }),
    isNegative: (word) => meanings.reference.of(word).isNegative,
  };
  const links = translations.map((translation, line) =>
    (translation?.links ?? []).map(({ source, target }): [number, number] => {
      const starts = [verses[line].tokens[source].start, translation?.tokens[target].start ?? 0];
      return direction === "translate" ? [starts[0], starts[1]] : [starts[1], starts[0]];
    }),
  );
  return direction === "translate"
    ? { source: own, target: reference, links }
    : { source: reference, target: own, links };
}
