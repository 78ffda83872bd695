/** How `check` prints findings and key terms. */
import {
  FINDING_KINDS,
  FINDING_TITLES,
  type Finding,
  type MarkedText,
  type MarkedVerse,
} from "../../../check/finding.js";
import type { KeyTerm } from "../../../check/key-terms.js";
import { counted, firstFew } from "../../../core/wording.js";
import { cutAt } from "../../../lexicon/verse.js";
import { GAP, padded, table, widthOf } from "../../table.js";

const SHOWN_VERSES = 6;

function marked({ text, marks }: MarkedText): string {
  return cutAt(text, marks)
    .map((piece, place) => (place % 2 ? `[${piece}]` : piece))
    .join("");
}

/** A line for the text and one for each reference, under the verse's label and the references' names. */
function verseLines(verse: MarkedVerse): string[] {
  const rows = [[verse.label, marked(verse)], ...verse.translations.map((one) => [one.reference, marked(one)])];
  const width = Math.max(...rows.map(([name]) => widthOf(name)));
  return rows.map(([name, text]) => `${GAP}${GAP}${padded(name, width)}${GAP}${text}\n`);
}

export function describeMark({ id, state, note }: Finding): string {
  return `${id}: ${state}${note ? `. ${note}` : ""}`;
}

function describeFinding(finding: Finding): string {
  const { kind, labels, message, verses, score, state, note } = finding;
  const where = kind === "shift" ? `${labels[0]} to ${labels.at(-1)}` : firstFew(labels, SHOWN_VERSES);
  const mark = state !== "open" || note ? [`${GAP}${GAP}${describeMark(finding)}\n`] : [];
  return [`${GAP}${where}: ${message}${score < 0 ? " (weak)" : ""}\n`, ...verses.flatMap(verseLines), ...mark].join("");
}

/** Under the title of each kind if `isByKind`, and otherwise as they come. */
export function describeFindings(findings: readonly Finding[], isByKind: boolean): string {
  if (!findings.length) return "No findings.\n";
  const references = [...new Set(findings.flatMap((finding) => finding.references))];
  const summary = `${counted(findings.length, "finding")}, compared with ${references.join(" and ")}.\n`;
  if (!isByKind) return [...findings.map(describeFinding), summary].join("\n");
  const sections = FINDING_KINDS.flatMap((kind) => {
    const own = findings.filter((finding) => finding.kind === kind);
    return own.length ? `${FINDING_TITLES[kind]}: ${own.length}\n${own.map(describeFinding).join("\n")}` : [];
  });
  return [...sections, summary].join("\n");
}

/** `isWhole` lists every verse that lacks a term's renderings. */
export function describeKeyTerms(terms: readonly KeyTerm[], isWhole: boolean): string[] {
  const rows = terms.map(({ term, verses, renderings, lacking }) => [
    term,
    `${verses}`,
    renderings.map((one) => `${one.headword} ${one.verses}`).join(", "),
    firstFew(
      lacking.map(({ label }) => label),
      isWhole ? lacking.length : 3,
    ),
  ]);
  return table([["Term", "Verses", "Renderings", "Lacking in"], ...rows]).map((line) => `${line}\n`);
}
