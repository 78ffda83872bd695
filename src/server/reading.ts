/** A chapter with a gloss for each of its words, in the sense that it has there. */
import type { Gloss, Morph } from "../lexicon/model.js";
import type { Chapter, Verse } from "../lexicon/verse.js";
import { type AnalysedToken, Analyser } from "../review/analyser.js";
import { addressOf } from "./address.js";
import type { ServedProject } from "./workspace.js";

export interface ShownWord {
  /** Where its entry is. */
  address: string;
  gloss?: Gloss;
  morphs: Morph[];
  /** Whether it is a later word of a lexeme of several, whose gloss stands under the first. */
  continues: boolean;
}

export interface GlossedChapter {
  chapter: Chapter;
  /** `words` has one item for each of a verse's tokens. */
  verses: (Verse & { words: ShownWord[] })[];
}

function shownWords({ word, entry, form, sense, gloss, length }: AnalysedToken, language?: string): ShownWord[] {
  const inLanguage = (one?: Gloss): boolean => one?.language === language;
  const others = [...(form.uses.length > 1 && sense ? sense.glosses : []), ...form.glosses];
  const shown = {
    address: entry ? addressOf(entry) : word,
    gloss: inLanguage(gloss) ? gloss : (others.find(inLanguage) ?? gloss),
  };
  return Array.from({ length }, (_, place) => ({
    ...shown,
    morphs: length > 1 ? [] : form.morphs,
    continues: place > 0,
  }));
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
