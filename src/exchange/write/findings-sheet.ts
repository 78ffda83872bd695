/** A workbook of findings, for a team to go through away from Elaka. */
import writeWorkbook, { type Cell } from "write-excel-file/node";
import { FINDING_TITLES, type Finding, type MarkedText } from "../../check/finding.js";
import { printable } from "../../core/escape.js";
import { cutAt } from "../../lexicon/verse.js";

/** Each column's width, in characters. */
const COLUMNS = { Verse: 14, Kind: 22, Finding: 45, Text: 60, Reference: 60, State: 11, Note: 30, Score: 7, Id: 22 };

const LONGEST_CELL = 32767;

/** The format `@` keeps what is typed into the cell as text too. */
function cellOf(lines: readonly string[]): Cell {
  const value = lines.map(printable).join("\n").slice(0, LONGEST_CELL);
  return { value, type: String, format: "@", wrap: true, alignVertical: "top" };
}

/** A cell has one style, so the marked words stand between brackets of a kind that texts do not use. */
function bracketed({ text, marks }: MarkedText): string {
  return cutAt(text, marks)
    .map((piece, place) => (place % 2 ? `⟦${piece}⟧` : piece))
    .join("");
}

function rowOf({ id, kind, labels, message, verses, state, note = "", score }: Finding): Cell[] {
  const cited = (label: string): string => (verses.length > 1 ? `${label}: ` : "");
  return [
    cellOf([kind === "shift" ? `${labels[0]} to ${labels.at(-1)}` : labels.join(", ")]),
    cellOf([FINDING_TITLES[kind]]),
    cellOf([message]),
    cellOf(verses.map((verse) => cited(verse.label) + bracketed(verse))),
    cellOf(
      verses.flatMap(({ label, translations }) =>
        translations.map((one) => `${cited(label)}${bracketed(one)} (${one.reference})`),
      ),
    ),
    cellOf([state]),
    cellOf([note]),
    { value: score, type: Number, alignVertical: "top" },
    cellOf([id]),
  ];
}

export function formatFindings(findings: readonly Finding[]): Promise<Buffer> {
  const header = Object.keys(COLUMNS).map((value): Cell => ({ value, fontWeight: "bold" }));
  const columns = Object.values(COLUMNS).map((width) => ({ width }));
  const data = [header, ...findings.map(rowOf)];
  return writeWorkbook([{ sheet: "Findings", data, columns, stickyRowsCount: 1, stickyColumnsCount: 1 }]).toBuffer();
}
