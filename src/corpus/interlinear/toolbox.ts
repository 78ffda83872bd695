/** Interlinear records in Standard Format, as Toolbox, ELAN's export and the SIGMORPHON tasks write them. */
import { splitLines } from "../../core/read.js";
import type { Source, TextContent } from "../formats/reading.js";
import { Omissions } from "../omissions.js";
import { tidy } from "../text.js";
import { addTranslation, contentOf, type Passage } from "./assemble.js";
import { areSentences, type Candidate, guessRoles } from "./guess-roles.js";
import { type Bundle, textOfMorphs, wordsOfBundle } from "./lines.js";
import type { Role } from "./passage.js";
import { chosenRole, rankOfName, roleNamed } from "./tiers.js";

interface Field {
  marker: string;
  /** With its spaces as typed, since columns line up by them. */
  value: string;
  line: number;
  followsBlank: boolean;
}

/** The marker that opens each story of a file. */
const STORY = "id";
const LINES: readonly Role[] = ["text", "words", "morphs", "glosses", "word-glosses", "classes"];

/** A line without a marker continues the field before it. Markers such as `\_sh` are the file's header. */
function fieldsOf(text: string, { file }: Source, omitted: Omissions): Field[] {
  const fields: Field[] = [];
  const lines = splitLines(text, file);
  for (const [index, line] of lines.entries()) {
    const [, marker, value] = /^\s*\\(\S+)\s?(.*)$/s.exec(line) ?? [];
    const last = fields.at(-1);
    if (marker) {
      fields.push({ marker: marker.toLowerCase(), value, line: index + 1, followsBlank: !lines[index - 1]?.trim() });
    } else if (last) last.value += ` ${line}`;
    else if (line.trim()) omitted.add("these lines come before the first marker, and are left out", line, index + 1);
  }
  return fields.filter(({ marker }) => !marker.startsWith("_"));
}

/** The role of each marker that has a value: the user's choice, else by its name, else by what it holds. */
function rolesOf(fields: readonly Field[], source: Source): Map<string, Role> {
  const markers = [...new Set(fields.filter(({ value }) => value.trim()).map(({ marker }) => marker))];
  const candidates = new Map<string, Candidate & { values: string[] }>();
  for (const marker of markers) {
    const role = chosenRole(marker, source);
    if (role || marker !== STORY) candidates.set(marker, { values: [], role });
  }
  const holder = (role: Role): string | undefined => markers.find((marker) => candidates.get(marker)?.role === role);
  const byRank = (marker: string): number => (rankOfName(marker) < 0 ? Infinity : rankOfName(marker));
  for (const [marker, candidate] of [...candidates].sort(([a], [b]) => byRank(a) - byRank(b))) {
    const role = roleNamed(marker);
    if (role) candidate.role ??= role !== "translation" && holder(role) ? "none" : role;
  }
  const valuesOf = (marker: string): string[] =>
    fields.flatMap((field) => (field.marker === marker ? tidy(field.value) : []));
  const unnamed = [...candidates].find(([marker, { role }]) => !role && areSentences(valuesOf(marker)));
  const isFirst =
    unnamed &&
    ![holder("words"), holder("morphs")].some((one) => one && markers.indexOf(one) < markers.indexOf(unnamed[0]));
  if (!holder("text") && isFirst) unnamed[1].role = "text";
  const top = holder("text") ?? holder("words") ?? holder("morphs");
  let bundle = 0;
  for (const { marker, value } of fields) {
    if (marker === top) bundle++;
    const values = candidates.get(marker)?.values;
    if (values) values[bundle] = tidy(value);
  }
  const text = candidates.get(top ?? "");
  if (text) guessRoles(text, [...candidates.values()]);
  return new Map([...candidates].map(([marker, { role = "none" }]) => [marker, role]));
}

/** The fields of one passage. Under one label, a long passage may wrap over several bundles of lines. */
function recordsOf(fields: readonly Field[], roles: ReadonlyMap<string, Role>): { story?: string; fields: Field[] }[] {
  const roleOf = ({ marker }: Field): Role => roles.get(marker) ?? "none";
  const opener = fields.find((field) => [...LINES, "translation"].includes(roleOf(field)))?.marker;
  const top = fields.find((field) => LINES.includes(roleOf(field)))?.marker;
  const opens = (field: Field, record: readonly Field[]): boolean => {
    const topAt = record.findIndex(({ marker }) => marker === top);
    const labelAt = record.findIndex((one) => roleOf(one) === "label");
    if (roleOf(field) === "label") return labelAt >= 0 || (topAt >= 0 && field.followsBlank);
    if (!LINES.includes(roleOf(field)) && record.some(({ marker }) => marker === field.marker)) {
      return roleOf(field) !== "translation" || field.marker === opener;
    }
    if (topAt < 0) return false;
    if (labelAt < 0 || labelAt > topAt)
      return (
        field.marker === top ||
        (field.followsBlank && !LINES.includes(roleOf(field)) && roleOf(field) !== "translation")
      );
    return field.marker === top && record.slice(topAt).some((one) => roleOf(one) === "translation");
  };
  const records: { story?: string; fields: Field[] }[] = [];
  let story: string | undefined;
  for (const field of fields) {
    if (field.marker === STORY && !roles.has(STORY)) story = tidy(field.value) || undefined;
    if (roleOf(field) === "none") continue;
    const last = records.at(-1);
    if (!last || last.story !== story || opens(field, last.fields)) records.push({ story, fields: [field] });
    else last.fields.push(field);
  }
  return records;
}

/** Seconds, perhaps after hours and minutes: `83.5` or `00:01:23.500`. */
function millisecondsOf(time: string): number {
  const parts = time.trim().replace(",", ".").split(":");
  return Math.round(1000 * parts.reduce((sum, part) => 60 * sum + Number(part), 0));
}

function passageOf(record: readonly Field[], roles: ReadonlyMap<string, Role>, omitted: Omissions): Passage {
  const passage: Passage = { text: "", line: record[0].line };
  const bundles: (Bundle & { text?: string; line: number })[] = [];
  const times: number[] = [];
  const first = record.map(({ marker }) => roles.get(marker)).find((role) => role && LINES.includes(role));
  for (const { marker, value, line } of record) {
    const role = roles.get(marker) ?? "none";
    if (role === "translation") addTranslation(passage, marker, value);
    else if (role === "label" || role === "speaker") passage[role] = tidy(value) || undefined;
    else if (role === "start" || role === "end") {
      if (Number.isNaN(millisecondsOf(value))) omitted.add("these are no times, and are left out", tidy(value), line);
      else if (value.trim()) times[Number(role === "end")] = millisecondsOf(value);
    } else if (role !== "none") {
      if (role === first || bundles[bundles.length - 1][role] !== undefined) bundles.push({ line });
      bundles[bundles.length - 1][role] = value;
    }
  }
  const filled = (...lines: (string | undefined)[]): string | undefined => lines.find((line) => line?.trim());
  const wordLines = bundles.map(({ text, words, morphs = "" }) => filled(words, text) ?? textOfMorphs(morphs));
  passage.text = filled(bundles.map(({ text }) => text ?? "").join(" ")) ?? wordLines.join(" ");
  if (
    bundles.some((bundle) =>
      filled(bundle.words, bundle.morphs, bundle.glosses, bundle["word-glosses"], bundle.classes),
    )
  ) {
    passage.words = bundles.flatMap((bundle, at) =>
      wordsOfBundle({ ...bundle, words: wordLines[at] }, bundle.line, omitted),
    );
  }
  if (times.length) passage.times = [times[0] ?? times[1], times[1] ?? times[0]];
  return passage;
}

export function readToolbox(text: string, source: Source): TextContent {
  const omitted = new Omissions();
  const fields = fieldsOf(text, source, omitted);
  const roles = rolesOf(fields, source);
  const passages = recordsOf(fields, roles).map((record) => ({
    ...passageOf(record.fields, roles, omitted),
    story: record.story,
  }));
  const tiers = Array.from(roles, ([name, role]) => {
    return {
      name,
      role,
      sample: tidy(fields.find(({ marker, value }) => marker === name && value.trim())?.value ?? ""),
    };
  });
  const translations = tiers.flatMap(({ name, role }) => (role === "translation" ? { name } : []));
  return contentOf(passages, translations, { format: "toolbox", tiers }, omitted, source);
}
