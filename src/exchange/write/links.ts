/** A project's links, as Pharaoh lines and in Scripture Burrito's alignment format 0.4. */
import { formatLinks } from "../../align/pharaoh.js";
import { distinctNames } from "../../corpus/text-names.js";
import type { ProjectSettings, ProjectText } from "../../lexicon/settings.js";
import { ownLabel, type Verse } from "../../lexicon/verse.js";
import { parseReference } from "../../scripture/reference.js";
import { HIGHEST_NUMBER } from "../../scripture/verse.js";
import type { Token } from "../../text/tokenizer.js";

function writtenWords({ text, tokens }: { text: string; tokens: readonly Token[] }): string[] {
  return tokens.map(({ start, end }) => text.slice(start, end));
}

/** The name of each reference, and last that of the texts under study, told apart by their files if need be. */
function namesOf({ references, text }: ProjectSettings): string[] {
  return distinctNames([...references, text].map(({ name, files }) => ({ name, path: files[0]?.path ?? name })));
}

/** A line for each passage and reference: its label, the reference's name, the words of both, and the links. */
export function* formatPharaoh(verses: Iterable<Verse>, settings: ProjectSettings): Generator<string> {
  const names = namesOf(settings);
  for (const verse of verses) {
    for (const translation of verse.translations) {
      const words = [verse, translation].map((side) => writtenWords(side).join(" "));
      const links = formatLinks(translation.links.map(({ source, target }) => [source, target]));
      yield `${[verse.label, names[translation.reference], ...words, links].join("\t")}\n`;
    }
  }
}

/** BBCCCVVVWWWP: book, chapter, verse, word from 1, and the word's first part. A verse's id has the first three. */
function selector(verse: number, position: number): string {
  return `${String(verse).padStart(8, "0")}${String(position + 1).padStart(3, "0")}1`;
}

function* recordsOf(verses: Iterable<Verse>, text: ProjectText, reference: number): Generator<object> {
  for (const verse of verses) {
    const id = parseReference(ownLabel(text, verse.label))?.first;
    const translation = verse.translations.find((one) => one.reference === reference);
    if (id === undefined || !translation) continue;
    const [own, theirs] = [verse, translation].map(writtenWords);
    for (const { source, target, posterior } of translation.links) {
      if (Math.max(source, target) >= HIGHEST_NUMBER) continue;
      yield {
        references: [[selector(id, target)], [selector(id, source)]],
        meta: { confidence: Math.round(1000 * posterior) / 1000, words: [theirs[target], own[source]] },
      };
    }
  }
}

/** The JSON of an object whose last member is an empty array, up to and with that array's opening bracket. */
function opened(object: object): string {
  return JSON.stringify(object).slice(0, -"]}".length);
}

/** A group for each text with verses and each reference, which has the role of source. Each link is a record. */
export function* formatBurrito(
  versesOf: (text: ProjectText) => Iterable<Verse>,
  settings: ProjectSettings,
): Generator<string> {
  const { texts, references, built } = settings;
  const names = namesOf(settings);
  yield opened({ format: "alignment", version: "0.4", groups: [] });
  let groups = 0;
  for (const text of texts.filter(({ hasVerses }) => hasVerses)) {
    for (const reference of references.keys()) {
      const own = texts.length > 1 ? text.name : names[references.length];
      const documents = [names[reference], own].map((docid) => ({ scheme: "BCVWP", docid }));
      const meta = { creator: "Elaka", timestamp: built };
      const group = { type: "translation", meta, documents, roles: ["source", "target"], records: [] };
      yield `${groups++ ? "," : ""}\n${opened(group)}`;
      let records = 0;
      for (const record of recordsOf(versesOf(text), text, reference)) {
        yield `${records++ ? "," : ""}\n${JSON.stringify(record)}`;
      }
      yield "\n]}";
    }
  }
  yield "\n]}\n";
}
