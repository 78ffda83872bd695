/** A chapter with a gloss for each of its words. */
import type { Gloss } from "../lexicon/entry.js";
import type { Chapter, Verse } from "../lexicon/verse.js";
import type { Snapshot } from "./workspace.js";

export interface Reading {
  chapter: Chapter;
  verses: Verse[];
  glosses: [word: string, gloss: Gloss][];
}

/** The chapter that holds `line`, or the last one, glossed in `language` where it can be. */
export function readingAt({ results, view }: Snapshot, line: number, language?: string): Reading {
  const chapters = results.chapters();
  const chapter = chapters.findLast(({ first }) => first <= line) ?? chapters[0];
  const verses = results.verses(chapter.first, chapter.count);
  const words = new Set(verses.flatMap(({ tokens }) => tokens.map(({ word }) => word)));
  const glosses = [...words].flatMap((word): Reading["glosses"] => {
    const all = view.entry(word)?.forms.find((form) => form.word === word)?.glosses;
    const gloss = all?.find((one) => one.language === language) ?? all?.at(0);
    return gloss ? [[word, gloss]] : [];
  });
  return { chapter, verses, glosses };
}
