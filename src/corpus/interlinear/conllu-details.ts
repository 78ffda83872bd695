/** What a treebank says of its sentences beside their trees: labels, translations, speakers, morphs and glosses. */
import { parseFeatures } from "../sentence.js";
import { tidy } from "../text.js";
import { analysisOf } from "./analysis.js";
import { addTranslation } from "./assemble.js";
import type { CarriedTranslation, PassageDetails, TranscribedWord } from "./passage.js";

/** `text_en`, `text[fra]`, `translation` or `translation_es`. `text_ortho` is another spelling of the text. */
const TRANSLATION = /^(?:(?:text|translation)[_[-]([a-z]{2,3})\]?|translation)$/;

export function commentsOf(comments: readonly string[]): PassageDetails & { label?: string } {
  const details: PassageDetails & { label?: string } = {};
  for (const comment of comments) {
    const [, name = "", value = ""] = /^# ?(\S+?) ?= ?(.+)/.exec(tidy(comment)) ?? [];
    const key = name.toLowerCase();
    if (key === "sent_id") details.label = value;
    else if (/^speaker(?:_id)?$/.test(key)) details.speaker = value;
    else if (TRANSLATION.test(key)) addTranslation(details, key, value);
  }
  return details;
}

export function translationsIn(passages: readonly PassageDetails[]): CarriedTranslation[] {
  const names = new Set(passages.flatMap(({ translations = {} }) => Object.keys(translations)));
  return Array.from(names, (name) => ({ name, language: TRANSLATION.exec(name)?.[1] }));
}

/** The last column's values, which may hold `=` themselves, as `MSeg=ni=ka` does. */
function miscOf(cell: string): Record<string, string | undefined> {
  return Object.fromEntries(cell.split("|").map((pair) => pair.split(/=(.*)/s)));
}

/** The words as they are written. Those of a contraction are its morphs. */
export function glossedWords(rows: readonly { cells: readonly string[]; line: number }[]): TranscribedWord[] {
  const words: TranscribedWord[] = [];
  const given = (cell: string): string | undefined => (cell === "_" ? undefined : cell);
  for (let at = 0; at < rows.length; at++) {
    const { cells, line } = rows[at];
    const [id, text, lemma, tag, , features] = cells;
    const { MSeg, MGloss, Gloss } = miscOf(cells[9]);
    const [first, last] = id.split("-").map(Number);
    const parts = last ? rows.slice(at + 1, at + 2 + last - first).map((row) => row.cells) : [];
    at += parts.length;
    const items = parts.map((part) => {
      const misc = miscOf(part[9]);
      return { text: misc.MSeg ?? part[1], gloss: misc.MGloss ?? misc.Gloss, wordClass: given(part[3]) };
    });
    const analysis = analysisOf(MSeg ? [{ text: MSeg, gloss: MGloss ?? Gloss }] : items);
    words.push({
      text,
      ...analysis,
      gloss: analysis.gloss ?? MGloss,
      wordGloss: Gloss,
      wordClass: given(tag),
      lemma: given(lemma),
      features: given(features) ? parseFeatures(features) : undefined,
      line,
    });
  }
  return words;
}
