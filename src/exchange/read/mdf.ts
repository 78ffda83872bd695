/** MDF, as Toolbox, Lexique Pro and FLEx write it. */
import type { ReadOptions } from "../../core/decode.js";
import { Omissions } from "../../corpus/omissions.js";
import type { LexicalRecord, Meaning } from "../../review/record.js";
import type { ForeignSense } from "../record.js";
import {
  type Field,
  formatFields,
  GUID_MARKER,
  MEANING_MARKER,
  markerOf,
  parseFields,
  partsOf,
  withoutFontCodes,
} from "../sfm.js";
import { standingOf } from "../source-notes.js";

export function isMdf(text: string): boolean {
  return /^[ \t]*\\lx\s/im.test(text);
}

function valuesOf(fields: readonly Field[], marker: string): string[] {
  return fields.filter((field) => markerOf(field) === marker && field.value).map(({ value }) => value);
}

/** The fields from each `marker` up to the next. Those before the first are left out. */
function splitAt(fields: readonly Field[], marker: string): Field[][] {
  const groups: Field[][] = [];
  for (const field of fields) {
    if (markerOf(field) === marker) groups.push([]);
    groups.at(-1)?.push(field);
  }
  return groups;
}

/** The glosses (`g`) or definitions (`d`) among the fields. `declared` has the language of `ge`, `gn` or `gr`. */
function meaningsIn(fields: readonly Field[], kind: "g" | "d", declared: ReadonlyMap<string, string>): Meaning[] {
  return fields.flatMap((field) => {
    const [, found, letter, named] = MEANING_MARKER.exec(markerOf(field)) ?? [];
    if (found !== kind || !field.value) return [];
    return {
      text: field.value,
      language: named ?? declared.get(`g${letter}`) ?? (letter === "e" ? "en" : `\\g${letter}`),
    };
  });
}

const plain = ({ text, language }: Meaning): Meaning => ({ text: withoutFontCodes(text), language });

function readRecord(fields: Field[], languages: ReadonlyMap<string, string>): LexicalRecord {
  const { head, senses } = partsOf(fields);
  let partOfSpeech: string | undefined;
  const readSense = (sense: Field[]): ForeignSense => {
    const written = meaningsIn(sense, "g", languages);
    // One `\ps` serves the numbered senses under it.
    partOfSpeech = valuesOf(sense, "ps").at(0) ?? partOfSpeech;
    const { glosses, ...standing } = standingOf(
      valuesOf(sense, "st").at(0) ?? "",
      valuesOf(sense, "so").join(" "),
      written,
    );
    const definitions = meaningsIn(sense, "d", languages).map(plain);
    return { glosses: standing.isWhole ? glosses : glosses.map(plain), definitions, partOfSpeech, ...standing };
  };
  const own = [head, ...senses].flat();
  return {
    lexeme: withoutFontCodes(fields[0].value),
    citation: valuesOf(own, "lc").map(withoutFontCodes).at(0),
    homograph: Number(valuesOf(own, "hm").at(0)) || undefined,
    senses: senses.map(readSense),
  };
}

/**
 * A subentry is a record too, but its fields are kept with its main entry. One without a meaning only points to the
 * record of that spelling, perhaps with a homograph number, as FLEx writes them.
 */
export function readMdf(text: string, file: string, options: ReadOptions): LexicalRecord[] {
  const fields = parseFields(text);
  const languages = new Map(valuesOf(fields, "_language").map((value) => value.split(" ") as [string, string]));
  const headwords = new Set(["lx", "lc"].flatMap((marker) => valuesOf(fields, marker)).map(withoutFontCodes));
  const isPointer = ({ lexeme, senses }: LexicalRecord): boolean =>
    senses.every(({ glosses, definitions }) => !glosses.length && !definitions.length) &&
    (headwords.has(lexeme) || headwords.has(lexeme.replace(/ ?\d{1,2}$/, "")));
  const records = splitAt(fields, "lx").flatMap((all) => {
    const guid = valuesOf(all, GUID_MARKER).findLast((value) => /^[\w-]+$/.test(value));
    const record = all.filter((field) => markerOf(field) !== GUID_MARKER || field.value !== guid);
    const subentries = splitAt(record, "se").map((subentry) => readRecord(subentry, languages));
    return [
      { guid, ...readRecord(record, languages), original: formatFields(record) },
      ...subentries.filter((subentry) => !isPointer(subentry)),
    ];
  });
  const omitted = new Omissions();
  for (const { senses } of records.filter(({ lexeme }) => !lexeme)) {
    const [meaning] = senses.flatMap(({ glosses, definitions }) => [...glosses, ...definitions]);
    if (meaning) omitted.add("records with these meanings have no headword, and are left out", meaning.text);
  }
  const preamble = fields.slice(
    0,
    fields.findIndex((field) => markerOf(field) === "lx"),
  );
  for (const field of preamble.filter((one) => MEANING_MARKER.test(markerOf(one)))) {
    omitted.add("these meanings come before the first \\lx, and are left out", field.value);
  }
  omitted.report(file, options);
  return records.filter(({ lexeme }) => lexeme);
}
