/** A project's links, as Pharaoh lines and in Scripture Burrito's alignment format 0.4. */
import { formatLinks } from "../../align/pharaoh.js";
import type { ProjectSettings, ProjectText } from "../../lexicon/settings.js";
import type { Verse } from "../../lexicon/verse.js";
import { parseReference } from "../../scripture/reference.js";
import { HIGHEST_NUMBER } from "../../scripture/verse.js";
import type { Token } from "../../text/tokenizer.js";

function writtenWords({ text, tokens }: { text: string; tokens: readonly Token[] }): string[] {
  return tokens.map(({ start, end }) => text.slice(start, end));
}

/** A line for each passage and reference: its label, the reference's name, the words of both, and the links. */
export function* formatPharaoh(verses: Iterable<Verse>, { references }: ProjectSettings): Generator<string> {
  for (const verse of verses) {
    for (const translation of verse.translations) {
      const words = [verse, translation].map((side) => writtenWords(side).join(" "));
      const links = formatLinks(translation.links.map(({ source, target }) => [source, target]));
      yield `${[verse.label, references[translation.reference].name, ...words, links].join("\t")}\n`;
    }
  }
}

/** The id of a passage's first verse, whose digits are its book, chapter and verse. */
function verseIdOf({ label }: Verse, { name, isCited }: ProjectText): number | undefined {
  return parseReference(isCited ? label.slice(name.length + 1) : label)?.first;
}

/** BBCCCVVVWWWP: book, chapter, verse, word from 1, and the word's first part. */
function selector(verse: number, position: number): string {
  return `${String(verse).padStart(8, "0")}${String(position + 1).padStart(3, "0")}1`;
}

function* recordsOf(verses: Iterable<Verse>, text: ProjectText, reference: number): Generator<object> {
  for (const verse of verses) {
    const id = verseIdOf(verse, text);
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
  { texts, references, built }: ProjectSettings,
): Generator<string> {
  yield opened({ format: "alignment", version: "0.4", groups: [] });
  let groups = 0;
  for (const text of texts.filter(({ hasVerses }) => hasVerses)) {
    for (const [reference, { name }] of references.entries()) {
      const documents = [name, text.name].map((docid) => ({ scheme: "BCVWP", docid }));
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
