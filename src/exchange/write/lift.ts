/** LIFT 0.13, as FLEx imports it. An entry that came from LIFT goes back as it came, with the new senses added. */
import { childrenOf, parseXml, type XmlElement } from "../../corpus/xml.js";
import { Guids, senseName } from "../../lexicon/ids.js";
import { type Article, type Edition, fateOf, isGlossed, listedForms, type Sense } from "../edition.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import { sensesIn } from "../read/lift.js";
import { sourceNote } from "../record.js";
import type { Tags } from "../tags.js";
import { isOwnRecord } from "./mdf.js";

const form = (lang: string, text: string): XmlElement => element("form", { lang }, element("text", {}, text));
const trait = (name: string, value: string): XmlElement => element("trait", { name, value });

function morphType(lexeme: string): string {
  if (/^-.+-$/.test(lexeme)) return "infix";
  if (lexeme.startsWith("-")) return "suffix";
  if (lexeme.endsWith("-")) return "prefix";
  if (/-[ .…]+-/.test(lexeme)) return "circumfix";
  return lexeme.includes(" ") ? "phrase" : "stem";
}

function senseElement(sense: Sense, id: string, tags: Tags): XmlElement {
  const { text, definition, example, imported } = sense;
  const isDraft = sense.status === "machine";
  const note = sourceNote(sense);
  const lang = tags.gloss(sense.language);
  return element(
    "sense",
    { id },
    imported?.partOfSpeech && element("grammatical-info", { value: imported.partOfSpeech }),
    element("gloss", { lang }, element("text", {}, text)),
    definition && element("definition", {}, form(lang, definition)),
    example &&
      element(
        "example",
        { source: example.label },
        form(tags.vernacular, example.text),
        example.translation &&
          element("translation", {}, form(tags.gloss(example.translation.language), example.translation.text)),
      ),
    trait("status", isDraft ? "Tentative" : "Confirmed"),
    note && element("note", { type: "source" }, form(tags.working, note)),
  );
}

/** An entry without its senses. FLEx shows a record of another format under Import Residue. */
function newEntry(article: Article, tags: Tags): XmlElement {
  const { guid, headword, homograph, record } = article;
  const lexeme = record?.lexeme ?? headword;
  return element(
    "entry",
    { id: guid, guid, order: homograph?.toString() },
    element("lexical-unit", {}, form(tags.vernacular, lexeme)),
    trait("morph-type", morphType(lexeme)),
    record?.citation && element("citation", {}, form(tags.vernacular, record.citation)),
    article.forms.length > 0 && element("note", {}, form(tags.working, `Forms in the text: ${listedForms(article)}`)),
    record?.original &&
      !isOwnRecord(record.original) &&
      element("field", { type: "import-residue" }, form(tags.working, record.original)),
  );
}

function remove(parent: XmlElement, isUnwanted: (child: XmlElement) => boolean): void {
  parent.children = parent.children.filter((child) => typeof child === "string" || !isUnwanted(child));
}

/** Brings the status of an imported entry's senses up to date, and says whether any changed. */
function applyVerdicts(entry: XmlElement, article: Article): boolean {
  const senses = sensesIn(entry);
  const fates = article.record?.senses.map((sense) => fateOf(sense, article)) ?? [];
  fates.forEach((fate, place) => {
    const sense = senses[place];
    if (fate === "dropped") remove(entry, (child) => child === sense);
    if (fate === "dropped" || fate === "kept") return;
    remove(sense, ({ name, attributes }) => name === "trait" && attributes.name === "status");
    sense.children.push(trait("status", fate));
  });
  return fates.some((fate) => fate !== "kept");
}

/** The schema allows any order, but libxml2's validator refuses a note that follows a field. */
function putFieldsLast(parent: XmlElement): void {
  const fields = childrenOf(parent, "field");
  remove(parent, (child) => fields.includes(child));
  parent.children.push(...fields);
}

function entryElement(article: Article, tags: Tags, senseIds: Guids): XmlElement {
  const original = article.record?.format === "lift" ? article.record.original : undefined;
  const entry = original ? parseXml(original, article.headword) : newEntry(article, tags);
  const fresh = article.senses.filter(({ imported }) => !(original && imported));
  const isChanged = original && applyVerdicts(entry, article);
  // FLEx passes over an entry whose date is the one that it already has.
  if (isChanged || fresh.length) entry.attributes.dateModified = undefined;
  entry.attributes.guid = article.guid;
  for (const sense of fresh) {
    const isOwn = sense.id && !(original && article.record?.senses.some(({ id }) => id === sense.id));
    const id = sense.id && isOwn ? sense.id : senseIds.derive(senseName(article.guid, sense.text));
    entry.children.push(senseElement(sense, id, tags), "\n");
  }
  for (const parent of [entry, ...sensesIn(entry)]) putFieldsLast(parent);
  return entry;
}

export function* formatLift(edition: Edition, tags: Tags): Generator<string> {
  const articles = edition.articles.filter(isGlossed);
  const records = articles.flatMap(({ record }) => (record?.format === "lift" ? record : []));
  const senseIds = new Guids([...records, ...articles].flatMap(({ senses }) => senses.flatMap(({ id }) => id ?? [])));
  const fields = new Set(records.flatMap((record) => record.fields ?? []));
  const description = [`A dictionary drafted by Elaka from ${edition.title}.`, ...edition.credits].join("\n");
  yield `${XML_DECLARATION}<lift version="0.13" producer="Elaka">\n<header>\n`;
  yield `${serialize(element("description", {}, form(tags.working, description)))}\n`;
  if (fields.size) yield `<fields>\n${[...fields].sort().join("\n")}\n</fields>\n`;
  yield "</header>\n";
  for (const article of articles) yield `${serialize(entryElement(article, tags, senseIds))}\n`;
  yield "</lift>\n";
}
