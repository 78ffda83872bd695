/** Interlinear glosses for new text. */
import { checkStrings } from "../../core/bounds.js";
import { markedGloss } from "../../exchange/interlinear/text.js";
import type { Suggestion } from "../../glossing/interlinear/glosser.js";
import { itemsOfLine, overlaps } from "../../glossing/interlinear/items.js";
import { stemPiece } from "../../glossing/interlinear/sentence.js";
import { featuresOfGloss } from "../../lexicon/categories.js";
import { type Gloss, type Morph, partsOf } from "../../lexicon/model.js";
import { type GlossedLine, type GlossedWord, glossedWord } from "../../review/interlinear.js";
import { ProjectGlosser, type SentenceToGloss, standingOf } from "../../store/project-glosser.js";
import { withProject } from "../../store/view.js";
import { dictionaryWords, suggestedWord } from "./interlinear-words.js";

/** The dictionary's words within one item, as one word with the glosser's analysis. */
function asSuggested(
  line: string,
  words: readonly GlossedWord[],
  suggestion: Suggestion,
  language: string,
): GlossedWord {
  const [{ start, headword, wordClass, gloss: listed }, { end }] = [words[0], words[words.length - 1]];
  const { pieces, cut, chance } = suggestion;
  const morphs = pieces.flatMap(({ letters, role, gloss }): Morph[] =>
    letters ? [{ form: letters, type: role, gloss: role === "stem" ? undefined : gloss }] : [],
  );
  const [text, standing] = [stemPiece(pieces).gloss, standingOf(suggestion)];
  const gloss: Gloss =
    listed?.text === text
      ? listed
      : { text, language, confidence: Math.round(1000 * chance) / 1000, status: "machine", links: 0 };
  return {
    ...{ text: line.slice(start, end), word: words.map(({ word }) => word).join(" "), start, end },
    ...{ morphs, features: featuresOfGloss(suggestion.gloss), ...partsOf(morphs), standing, wordClass },
    gloss: standing === "unknown" ? undefined : gloss,
    headword: gloss === listed || suggestion.origin === "seen" ? headword : undefined,
    leipzig: { morphs: cut, glosses: markedGloss(suggestedWord("", suggestion)) },
  };
}

export function glossedLines(glosser: ProjectGlosser, sentences: readonly SentenceToGloss[]): GlossedLine[] {
  const { language = "en" } = glosser;
  return glosser.suggest(sentences).map((suggestions, index) => {
    const { text, items } = sentences[index];
    const taught = items.filter((_, position) => suggestions[position].length);
    // A lexeme of several words is parted again if one of them has a linguist's analysis.
    let words = glosser.tokensOf(sentences[index]).flatMap((token) => {
      const own = token.length > 1 ? items.filter((item) => overlaps(token, item)) : [];
      if (own.length < 2 || !own.some((item) => taught.includes(item))) return glossedWord(text, token);
      return own.flatMap(({ start, end }) => {
        const from = Math.max(start, token.start);
        const parts = dictionaryWords(glosser, text.slice(from, Math.min(end, token.end)));
        return parts.map((part) => ({ ...part, start: from + part.start, end: from + part.end }));
      });
    });
    for (const [position, item] of items.entries()) {
      const own = suggestions[position].length ? words.filter((word) => overlaps(word, item)) : [];
      if (!own.length) continue;
      words = words.toSpliced(
        words.indexOf(own[0]),
        own.length,
        asSuggested(text, own, suggestions[position][0], language),
      );
    }
    return { text, words };
  });
}

/**
 * Each line's words, cut into stems and affixes and glossed from the project in `folder`. A project that was built
 * from analysed texts glosses in their labels, and does better with the lines' free `translations`.
 */
export function gloss(folder: string, lines: readonly string[], translations: readonly string[] = []): GlossedLine[] {
  checkStrings("lines", lines);
  checkStrings("translations", translations);
  const sentences = lines.map((line, index) => {
    const text = line.normalize("NFC");
    return { text, items: itemsOfLine(text), translation: translations[index] ?? "" };
  });
  return withProject(folder, (project) => glossedLines(new ProjectGlosser(project, project.results), sentences));
}
