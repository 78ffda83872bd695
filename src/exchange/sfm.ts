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

/** MDF's codes for a change of font: `fv:one_word`, `|fv{any text}`, and `|ione word|r` for italic, bold or underlined. */
const WORD_CODE = /(?<![\p{L}\p{M}])(?:f[vesnrlbi]|u[cbi]|sc):(\S+)/gu;
const STRETCH_CODE = /\|[a-z]{1,3}\{([^{}]*)\}|\|(?:f[vesnrlbi] |[biu])([^|]*)\|r/g;

export function withoutFontCodes(value: string): string {
  return tidy(value.replace(STRETCH_CODE, "$1$2").replace(WORD_CODE, (_, word: string) => word.replaceAll("_", " ")));
}

/** A field's marker in lower case, and without the language that FLEx adds to some: `\ps_Eng` is `ps`. */
export function markerOf({ marker }: Field): string {
  return marker.toLowerCase().replace(/^(ps|lc|st|so)_.*/, "$1");
}

/**
 * A gloss or a definition, with MDF's letter for its language, as in `\ge`, or FLEx's name for it, as in `\g_Eng`.
 * Toolbox's own `\gl` names none.
 */
export const MEANING_MARKER = /^([gd])(?:([enr]|(?<=g)l)|_(.+))$/;

/** MDF has no marker for an entry's id. Toolbox keeps this one, so a record is known again under another headword. */
export const GUID_MARKER = "guid";

/** The fields that MDF puts after the last sense, and that are about the whole entry. */
const CLOSING_MARKER = /^(?:mr|va|sg|pl|pd[lv]?|dt)$/;

export interface RecordParts {
  head: Field[];
  senses: Field[][];
  tail: Field[];
  subentries: Field[];
}

/**
 * A record's own fields, those of each sense, those that close it, and those of its subentries.
 * The first sense opens at `\ps`, `\sn` or a meaning; a later one at a `\ps` or `\sn` that follows a meaning.
 */
export function partsOf(record: readonly Field[]): RecordParts {
  const subentry = record.findIndex((field, place) => place > 0 && markerOf(field) === "se");
  const own = subentry < 0 ? record : record.slice(0, subentry);
  const parts: Field[][] = [[]];
  let hasMeaning = false;
  const end = own.findLastIndex((field) => !CLOSING_MARKER.test(markerOf(field))) + 1;
  for (const field of own.slice(0, end)) {
    const marker = markerOf(field);
    const isMeaning = MEANING_MARKER.test(marker);
    const opens = marker === "sn" || marker === "ps";
    if (parts.length === 1 ? opens || isMeaning : opens && hasMeaning) {
      parts.push([]);
      hasMeaning = false;
    }
    hasMeaning ||= isMeaning;
    parts[parts.length - 1].push(field);
  }
  return { head: parts[0], senses: parts.slice(1), tail: own.slice(end), subentries: record.slice(own.length) };
}
