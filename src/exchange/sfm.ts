/** Standard Format: fields that each open with a backslash and a marker. MDF is one set of markers. */
import { tidy } from "../corpus/text.js";

export interface Field {
  marker: string;
  value: string;
}

/** A line without a marker continues the field before it. */
export function parseFields(text: string): Field[] {
  return text
    .split(/^[ \t]*\\/m)
    .slice(1)
    .map((field) => {
      const end = field.search(/\s|$/);
      return { marker: field.slice(0, end), value: tidy(field.slice(end)) };
    });
}

export function formatFields(fields: readonly Field[]): string {
  return fields.map(({ marker, value }) => `${`\\${marker} ${tidy(value)}`.trimEnd()}\n`).join("");
}

export const GLOSS_MARKERS = ["ge", "gn", "gr"];
export const DEFINITION_MARKERS = ["de", "dn", "dr"];

/**
 * A record's own fields, then those of each sense, then those of its subentries.
 * The first sense opens at `\ps`, `\sn` or a meaning; a later one at a `\ps` or `\sn` that follows a meaning.
 */
export function partsOf(record: readonly Field[]): { head: Field[]; senses: Field[][]; subentries: Field[] } {
  const subentry = record.findIndex(({ marker }, place) => place > 0 && marker.toLowerCase() === "se");
  const own = subentry < 0 ? record : record.slice(0, subentry);
  const parts: Field[][] = [[]];
  let hasMeaning = false;
  for (const field of own) {
    const marker = field.marker.toLowerCase();
    const isMeaning = GLOSS_MARKERS.includes(marker) || DEFINITION_MARKERS.includes(marker);
    const opens = marker === "sn" || marker === "ps";
    if (parts.length === 1 ? opens || isMeaning : opens && hasMeaning) {
      parts.push([]);
      hasMeaning = false;
    }
    hasMeaning ||= isMeaning;
    parts[parts.length - 1].push(field);
  }
  return { head: parts[0], senses: parts.slice(1), subentries: record.slice(own.length) };
}
