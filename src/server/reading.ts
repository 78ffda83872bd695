/** A chapter with a gloss for each of its words, in the sense that it has there. */
import { glossesOfMorphs, UNKNOWN_AFFIX } from "../lexicon/leipzig.js";
import type { Gloss } from "../lexicon/model.js";
import type { Chapter, Verse } from "../lexicon/verse.js";
import { type AnalysedToken, Analyser } from "../review/analyser.js";
import { addressOf } from "./address.js";
import type { ServedProject } from "./workspace.js";

export interface ShownWord {
  /** Where its entry is. */
  address: string;
  gloss?: Gloss;
  /** What stands under it: its gloss among those of its affixes, or `…` for a later word of a lexeme of several. */
  label: string;
}

export interface GlossedChapter {
  chapter: Chapter;
  /** `words` has one item for each of a verse's tokens. */
  verses: (Verse & { words: ShownWord[] })[];
}

/** The reader does not cut its words, so affixes whose meaning is not known are passed over. */
function labelOf({ form, wordClass }: AnalysedToken, { text }: Gloss): string {
  const labels = glossesOfMorphs(form, text, wordClass).filter((label) => label && label !== UNKNOWN_AFFIX);
  return labels.join("-").replaceAll(".", " ") === text ? text : labels.join("-");
}

function shownWords(token: AnalysedToken, language?: string): ShownWord[] {
  const { word, entry, form, sense, length } = token;
  const others = [...(form.uses.length > 1 && sense ? sense.glosses : []), ...form.glosses];
  const gloss = [token.gloss, ...others].find((one) => one?.language === language) ?? token.gloss;
  const address = entry ? addressOf(entry) : word;
  const label = gloss ? labelOf(token, gloss) : "";
  return Array.from({ length }, (_, place) => ({ address, gloss, label: place ? "…" : label }));
}

/** The chapter that holds `line`, or the last one, glossed in `language` where it can be. */
export function chapterAt({ results, dictionary }: ServedProject, line: number, language?: string): GlossedChapter {
  const chapters = results.chapters();
  const chapter = chapters.findLast(({ first }) => first <= line) ?? chapters[0];
  const analyser = new Analyser(dictionary);
  const stored = results.verses(chapter.first, chapter.count);
  results.readAhead(stored.flatMap(({ tokens }) => tokens.map(({ word }) => word)));
  const verses = stored.map((verse) => ({
    ...verse,
    words: analyser.analysedTokens(verse).flatMap((token) => shownWords(token, language)),
  }));
  return { chapter, verses };
}
