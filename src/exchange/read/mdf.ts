/** MDF, as Toolbox, Lexique Pro and FLEx write it. */
import { type LexicalRecord, type Meaning, type RecordSense, statusOf } from "../record.js";
import { DEFINITION_MARKERS, type Field, formatFields, GLOSS_MARKERS, parseFields, partsOf } from "../sfm.js";

export function isMdf(text: string): boolean {
  return /^[ \t]*\\lx\s/im.test(text);
}

function valuesOf(fields: readonly Field[], marker: string): string[] {
  return fields.filter((field) => field.marker.toLowerCase() === marker && field.value).map(({ value }) => value);
}

/** The fields from each `marker` up to the next. Those before the first are left out. */
function splitAt(fields: readonly Field[], marker: string): Field[][] {
  const groups: Field[][] = [];
  for (const field of fields) {
    if (field.marker.toLowerCase() === marker) groups.push([]);
    groups.at(-1)?.push(field);
  }
  return groups;
}

/** `languages` has the language of each of `GLOSS_MARKERS`. */
function readRecord(fields: Field[], languages: string[]): LexicalRecord {
  const { head, senses } = partsOf(fields);
  let partOfSpeech: string | undefined;
  const readSense = (sense: Field[]): RecordSense => {
    const meanings = (markers: string[]): Meaning[] =>
      markers.flatMap((marker, kind) => valuesOf(sense, marker).map((text) => ({ text, language: languages[kind] })));
    const glosses = meanings(GLOSS_MARKERS);
    // One `\ps` serves the numbered senses under it.
    partOfSpeech = valuesOf(sense, "ps").at(0) ?? partOfSpeech;
    const status = statusOf(valuesOf(sense, "st").at(0) ?? "", valuesOf(sense, "so").join(" "), glosses);
    return { glosses, definitions: meanings(DEFINITION_MARKERS), partOfSpeech, status };
  };
  const own = [head, ...senses].flat();
  return {
    lexeme: fields[0].value,
    citation: valuesOf(own, "lc").at(0),
    homograph: Number(valuesOf(own, "hm").at(0)) || undefined,
    senses: senses.map(readSense),
  };
}

/** A subentry is a record too, but its fields are kept with its main entry. */
export function readMdf(text: string): LexicalRecord[] {
  const fields = parseFields(text);
  const declared = new Map(valuesOf(fields, "_language").map((value) => value.split(" ") as [string, string]));
  const languages = GLOSS_MARKERS.map((marker) => declared.get(marker) ?? (marker === "ge" ? "en" : `\\${marker}`));
  return splitAt(fields, "lx")
    .flatMap((record) => [
      { ...readRecord(record, languages), original: formatFields(record) },
      ...splitAt(record, "se").map((subentry) => readRecord(subentry, languages)),
    ])
    .filter(({ lexeme }) => lexeme);
}
