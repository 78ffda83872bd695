import { cpSync } from "node:fs";
import { join } from "node:path";
import { childAt, childrenOf, parseXml, textOf } from "../../src/corpus/xml.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { openProject } from "../../src/store/view.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { exportedFile } from "../../src/tasks/exchange/export.js";
import { importLexicon } from "../../src/tasks/exchange/import.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { inEnglish, toyVerses, verseTable } from "../support/toy-language.js";

export async function buildToy(options = {}) {
  const verses = toyVerses(200);
  const texts = folderWith({ "toy.tsv": verseTable(verses), "english.tsv": verseTable(verses.map(inEnglish)) });
  const out = join(texts, "project");
  const reference = [join(texts, "english.tsv")];
  await buildProject(join(texts, "toy.tsv"), { reference, out, language: "sw", referenceLanguage: ["en"], ...options });
  return out;
}

let built: Promise<string> | undefined;

/** A fresh copy of a small project without decisions. */
export async function toyProject() {
  built ??= buildToy();
  const folder = folderWith();
  cpSync(await built, folder, { recursive: true });
  return folder;
}

export async function exported(folder, format, options = {}) {
  return Buffer.from((await exportedFile(folder, { format, ...options })).bytes).toString();
}

export function importText(folder, content, options = {}) {
  return importLexicon(folder, fileWith("lexicon", content), options);
}

export function decide(folder, word, gloss, verdict = "accepted") {
  withDecisionLog(folder, (log) => log.record([{ kind: "gloss", word, gloss, verdict }]));
}

/** The verdicts in force, as `word gloss verdict`. */
export function verdicts(folder) {
  const project = openProject(folder);
  const all = project.decisions.all().filter(({ kind }) => kind === "gloss");
  project.close();
  return all.map(({ word, gloss, verdict }) => `${word}: ${gloss} ${verdict}`).sort();
}

export function lift(entries, header = "") {
  return `<?xml version="1.0" encoding="UTF-8"?>\n<lift version="0.13">${header}${entries}</lift>`;
}

export const form = (lang, text) => `<form lang="${lang}"><text>${text}</text></form>`;
export const sense = (gloss, more = "", lang = "en") =>
  `<sense><gloss lang="${lang}"><text>${gloss}</text></gloss>${more}</sense>`;
export const entry = (lexeme, inside, attributes = "") =>
  `<entry ${attributes}><lexical-unit>${form("sw", lexeme)}</lexical-unit>${inside}</entry>`;

/** The entries of a LIFT file, each sense as `gloss status`. */
export function liftEntries(xml) {
  return childrenOf(parseXml(xml, "export"), "entry").map((element) => ({
    element,
    guid: element.attributes.guid,
    lexeme: textOf(childAt(element, "lexical-unit", "form")),
    senses: childrenOf(element, "sense").map((one) => {
      const status = childrenOf(one, "trait").find(({ attributes }) => attributes.name === "status");
      return `${textOf(childAt(one, "gloss"))} ${status?.attributes.value ?? ""}`.trim();
    }),
  }));
}
