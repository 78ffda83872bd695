/** Interlinear records in Standard Format. The morphs and glosses have one item for each item of the text. */
import type { Role, TierLayout } from "../../corpus/interlinear/passage.js";
import { guessesIn, type InterlinearText } from "./text.js";

/** For each set of markers that projects use, those of the morphs, the glosses and the label, by that of the text. */
const MARKERS = {
  t: { text: "t", morphs: "m", glosses: "g", translation: "l" },
  tx: { text: "tx", morphs: "mb", glosses: "ge", translation: "ft" },
};

/** Toolbox gives a combining mark no column. */
const widthOf = (text: string): number => [...text.replace(/\p{M}/gu, "")].length;

function inColumns(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map((row) =>
    row
      .map((cell, column) => cell + " ".repeat(widths[column] - widthOf(cell)))
      .join(" ")
      .trimEnd(),
  );
}

/** A file that came from Toolbox keeps its own markers. */
export function* formatToolbox({ passages }: InterlinearText, layout?: TierLayout): Generator<string> {
  const tiers = layout?.format === "toolbox" ? layout.tiers : [];
  const own = (role: Role): string | undefined => tiers.find((tier) => tier.role === role)?.name;
  const usual = (own("text") ?? "t") === "t" ? MARKERS.t : MARKERS.tx;
  const lines = (["text", "morphs", "glosses"] as const).map((role) => own(role) ?? usual[role]);
  const markerWidth = Math.max(...lines.map(({ length }) => length));
  for (const [index, passage] of passages.entries()) {
    const { label, story, speaker, times, words, translations } = passage;
    const rows = inColumns([
      words.map(({ text }) => text),
      words.map(({ cut }) => cut),
      words.map(({ gloss }) => gloss),
    ]);
    const guesses = guessesIn(passage).join(", ");
    const fields: [marker: string, value: string | undefined][] = [
      ["id", story === passages[index - 1]?.story ? undefined : story],
      [own("label") ?? "ref", label],
      [own("start") ?? "ELANBegin", times && (times[0] / 1000).toFixed(3)],
      [own("end") ?? "ELANEnd", times && (times[1] / 1000).toFixed(3)],
      [own("speaker") ?? "ELANParticipant", speaker],
      ...rows.map((row, line): [string, string] => [lines[line].padEnd(markerWidth), row]),
      ...translations.map(({ name, text }, place): [string, string] => [
        tiers.length ? name : usual.translation + (place ? place + 1 : ""),
        text,
      ]),
      ["nt", guesses && `Guessed stems: ${guesses}`],
    ];
    yield `${fields.map(([marker, value]) => (value ? `\\${marker} ${value}\n` : "")).join("")}\n`;
  }
}
