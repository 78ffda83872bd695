/** The items of a passage as the glosser takes them. */
import type { TranscribedWord } from "../../corpus/interlinear/passage.js";
import type { Segment } from "../../corpus/text.js";
import type { Item } from "./sentence.js";

export interface PlacedItem extends Item {
  /** Its place in the passage's text, in UTF-16 units. The two are equal if the text does not spell it so. */
  start: number;
  end: number;
}

type Stretch = Pick<PlacedItem, "start" | "end">;

export const overlaps = (one: Stretch, other: Stretch): boolean => one.start < other.end && other.start < one.end;

/** An item has no spaces, so stops join the words of a gloss. */
export const withoutSpaces = (gloss: string): string => gloss.trim().replace(/\s+/g, ".");

/** A hyphen in the gloss of one morph would read as a cut. */
export const asOneGloss = (gloss: string): string => withoutSpaces(gloss).replace(/[-=~]/g, ".");

/** A gloss of the whole word serves where its morphs have none. */
function analysisOf({ cut, gloss, wordGloss }: TranscribedWord): Pick<Item, "cut" | "gloss"> {
  if (!gloss && wordGloss) return { gloss: asOneGloss(wordGloss) };
  return { cut: cut && withoutSpaces(cut), gloss: gloss && withoutSpaces(gloss) };
}

export function itemsOfLine(text: string): PlacedItem[] {
  return Array.from(text.matchAll(/\S+/g), ({ 0: item, index }) => ({
    text: item,
    start: index,
    end: index + item.length,
  }));
}

/** The passage's own words with their analyses, or else what stands between its spaces. */
export function itemsOfPassage({ text, words }: Pick<Segment, "text" | "words">): PlacedItem[] {
  if (!words?.length) return itemsOfLine(text);
  let end = 0;
  return words.map((word) => {
    const found = text.indexOf(word.text, end);
    const start = found < 0 ? end : found;
    if (found >= 0) end = found + word.text.length;
    return { text: word.text, start, end, ...analysisOf(word) };
  });
}
