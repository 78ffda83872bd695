/** How the text renders a phrase of a reference, such as `kuhani mkuu` for "high priest". */
import type { Gloss } from "./model.js";
import type { Verse } from "./verse.js";

export interface Rendering extends Gloss {
  words: string[];
  /** The first verse that has it, with the translation that has the phrase. */
  verse: Verse;
}

/** Linked words further apart than this are no one phrase. */
const LONGEST_RENDERING = 5;

/** The runs of the text that `phrase` is linked to in `verses`, commonest first. `language` is the text's. */
export function renderingsOf(phrase: readonly string[], verses: readonly Verse[], language: string): Rendering[] {
  const renderings = new Map<string, Rendering>();
  let uses = 0;
  for (const verse of verses) {
    for (const translation of verse.translations) {
      const { tokens, links } = translation;
      const start = tokens.findIndex((_, at) => phrase.every((word, offset) => tokens[at + offset]?.word === word));
      if (start < 0) continue;
      uses++;
      const sources = links
        .filter(({ target }) => target >= start && target < start + phrase.length)
        .map(({ source }) => source);
      const words = verse.tokens.slice(Math.min(...sources), Math.max(...sources) + 1).map(({ word }) => word);
      if (!sources.length || words.length > LONGEST_RENDERING) continue;
      const text = words.join(" ");
      const example = { ...verse, translations: [translation] };
      const rendering = renderings.get(text) ?? {
        text,
        language,
        confidence: 0,
        status: "machine",
        links: 0,
        words,
        verse: example,
      };
      rendering.links++;
      renderings.set(text, rendering);
    }
  }
  return [...renderings.values()]
    .map((rendering) => ({ ...rendering, confidence: Math.round((1000 * rendering.links) / (uses + 1)) / 1000 }))
    .sort((a, b) => b.links - a.links);
}
