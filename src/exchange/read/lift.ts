/** LIFT of any version. Real exports can fail strict validation, so whatever has a form is read. */

import { byFrequency } from "../../core/counting.js";
import type { ReadOptions } from "../../core/decode.js";
import { located } from "../../core/errors.js";
import { tidy } from "../../corpus/text.js";
import { childAt, childrenOf, textOf, type XmlElement } from "../../corpus/xml.js";
import type { Meaning } from "../../review/record.js";
import { serialize } from "../markup.js";
import { type ForeignRecord, type ForeignSense, hyphenatedAs, UNDETERMINED } from "../record.js";
import { standingOf } from "../source-notes.js";

/** The texts of `form` or `gloss` elements. Early versions have no `text` element inside them. */
function meaningsOf(elements: XmlElement[]): Meaning[] {
  return elements
    .map((form) => ({
      text: tidy(textOf(childAt(form, "text") ?? form)),
      language: form.attributes.lang ?? UNDETERMINED,
    }))
    .filter(({ text }) => text);
}

const formsOf = (parent: XmlElement | undefined): Meaning[] => meaningsOf(childrenOf(parent, "form"));

function traitOf(parent: XmlElement, name: string): string | undefined {
  return childrenOf(parent, "trait").find(({ attributes }) => attributes.name === name)?.attributes.value;
}

/** An entry's senses, each followed by its subsenses. */
export function sensesIn(parent: XmlElement): XmlElement[] {
  return childrenOf(parent)
    .filter(({ name }) => name === "sense" || name === "subsense")
    .flatMap((sense) => [sense, ...sensesIn(sense)]);
}

function readSense(sense: XmlElement): ForeignSense {
  const written = meaningsOf(childrenOf(sense, "gloss"));
  const source = childrenOf(sense, "note").find(({ attributes }) => attributes.type === "source");
  const { glosses, ...standing } = standingOf(traitOf(sense, "status") ?? "", tidy(textOf(source)), written);
  return {
    id: sense.attributes.id,
    glosses,
    definitions: formsOf(childAt(sense, "definition")),
    partOfSpeech: childAt(sense, "grammatical-info")?.attributes.value,
    ...standing,
  };
}

/** The names of the custom fields in an element. FLEx writes those that hold numbers or choices as traits. */
function fieldNames(parent: XmlElement): (string | undefined)[] {
  return childrenOf(parent).flatMap((child) => {
    if (child.name === "field") return child.attributes.type;
    return child.name === "trait" ? child.attributes.name : fieldNames(child);
  });
}

/** A lexeme may also be given in phonetic script or as a recording. Those are not the language's spelling. */
function spellingOf(entries: XmlElement[]): string | undefined {
  const tags = byFrequency(
    entries.flatMap((entry) => formsOf(childAt(entry, "lexical-unit"))).map((form) => form.language),
  );
  return tags.find((tag) => !/-(?:fonipa|Zxxx|x-audio)/i.test(tag)) ?? tags[0];
}

export function readLift(root: XmlElement, file: string, options: ReadOptions): ForeignRecord[] {
  const entries = childrenOf(root, "entry").filter(({ attributes }) => !attributes.dateDeleted);
  const definitions = new Map(
    childrenOf(childAt(root, "header", "fields"), "field").map((field) => [field.attributes.tag, serialize(field)]),
  );
  const spelling = spellingOf(entries);
  const formIn = (parent: XmlElement | undefined): Meaning | undefined => {
    const forms = formsOf(parent);
    return forms.find(({ language }) => language === spelling) ?? forms.at(0);
  };
  return entries.flatMap((entry): ForeignRecord | [] => {
    const citation = formIn(childAt(entry, "citation"));
    const lexeme = formIn(childAt(entry, "lexical-unit")) ?? citation;
    if (!lexeme) {
      options.onNotice?.(located("this entry has no form, so it is left out.", { file, line: entry.line }));
      return [];
    }
    const type = traitOf(entry, "morph-type");
    return {
      guid: entry.attributes.guid?.trim() || undefined,
      lexeme: hyphenatedAs(lexeme.text, type),
      citation: citation && hyphenatedAs(citation.text, type),
      morphType: type,
      homograph: Number(entry.attributes.order) || undefined,
      language: lexeme.language,
      senses: sensesIn(entry).map(readSense),
      original: serialize(entry),
      fields: [...new Set(fieldNames(entry))].flatMap((name) => definitions.get(name) ?? []),
    };
  });
}
