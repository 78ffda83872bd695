/**
 * Numbered examples as a web page. Word keeps tables and inline styles when they are pasted, and little else, so each
 * row of words is a table without borders that is narrow enough for a page.
 */
import { escaped } from "../../core/escape.js";
import { directionOf } from "../../text/direction.js";
import { abbreviationsOf, cutAtLabels } from "./abbreviations.js";
import {
  type InterlinearPassage,
  type InterlinearText,
  type InterlinearWord,
  markedGloss,
  printedWords,
} from "./text.js";

/** About as many letters as fit between a page's margins at 11 points. */
const ROW_LETTERS = 72;
const GAP_LETTERS = 2;
const FONT = "font-family:'Charis SIL','Times New Roman',serif;font-size:11pt";
const INDENT = "36pt";

const smallCapitals = (label: string): string =>
  `<span style="font-variant:small-caps">${escaped(label.toLowerCase())}</span>`;

function glossCell(word: InterlinearWord): string {
  return cutAtLabels(markedGloss(word))
    .map((piece, place) => (place % 2 ? smallCapitals(piece) : escaped(piece)))
    .join("");
}

function rowsOf(words: readonly InterlinearWord[]): InterlinearWord[][] {
  const rows: InterlinearWord[][] = [];
  let used = Infinity;
  for (const word of words) {
    const width = Math.max(word.text.length, word.cut.length, word.gloss.length) + GAP_LETTERS;
    if (used + width > ROW_LETTERS && (word.morphs.length || !rows.length)) {
      rows.push([]);
      used = 0;
    }
    rows[rows.length - 1].push(word);
    used += width;
  }
  return rows;
}

function example(passage: InterlinearPassage, number: number, { language }: InterlinearText): string {
  const { text: sentence, translations, label } = passage;
  const cell = (content: string, style = "padding:0 8pt 0 0"): string =>
    `<td style="${FONT};${style};white-space:nowrap;vertical-align:top">${content}</td>`;
  const vernacular = (text: string): string => `<span lang="${escaped(language)}" dir="auto">${escaped(text)}</span>`;
  const tables = rowsOf(printedWords(passage)).map((row, index) => {
    const lines = [
      row.map(({ text }) => `<i>${vernacular(text)}</i>`),
      row.map((word) => (word.morphs.length ? vernacular(word.cut) : "")),
      row.map((word) => (word.morphs.length ? `<span dir="ltr">${glossCell(word)}</span>` : "")),
    ].map((cells, line) => {
      const margin = cell(index || line ? "" : `(${number})`, `padding:0;width:${INDENT}`);
      return `<tr>${margin}${cells.map((content) => cell(content)).join("")}</tr>`;
    });
    return `<table dir="${directionOf(sentence)}" style="border-collapse:collapse;border:none">\n${lines.join("\n")}\n</table>\n`;
  });
  const free = [...translations.map(({ text }) => `‘${escaped(text)}’`), ...(label ? [`(${escaped(label)})`] : [])];
  // Word joins tables that have no paragraph between them.
  const parted = tables.join('<p style="margin:0;font-size:4pt">&nbsp;</p>\n');
  return `${parted}<p style="${FONT};margin:2pt 0 12pt ${INDENT}">${free.join(" ") || "&nbsp;"}</p>\n`;
}

export function* formatInterlinearHtml(text: InterlinearText): Generator<string> {
  yield `<!doctype html>\n<html lang="${escaped(text.glossLanguage)}">\n<head><meta charset="utf-8"><title>${escaped(text.title)}</title></head>\n<body>\n`;
  for (const [index, passage] of text.passages.entries()) yield example(passage, index + 1, text);
  const listed = abbreviationsOf(text).map(
    ([label, meaning]) => smallCapitals(label) + (meaning && `&nbsp;${meaning}`),
  );
  if (listed.length) yield `<p style="${FONT}">Abbreviations: ${listed.join(", ")}.</p>\n`;
  yield "</body>\n</html>\n";
}
