/** LIFT 0.13, as FLEx imports it. An entry that came from LIFT goes back with all its fields. */
import { childrenOf, type XmlElement } from "../../corpus/xml.js";
import { freeGuid, senseName } from "../../lexicon/ids.js";
import type { Article, ExportedDictionary } from "../articles.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import { sensesIn } from "../read/lift.js";
import { form, type LiftContext, newEntry, PLURAL, PLURAL_FIELD, senseElement } from "./lift-elements.js";
import { revisedEntry } from "./lift-revision.js";
import { mergeableArticles, outgoingSenses } from "./outgoing.js";

/** The schema allows any order, but libxml2's validator refuses a note that follows a field. */
function putFieldsLast(parent: XmlElement): void {
  const fields = childrenOf(parent, "field");
  parent.children = [...parent.children.filter((child) => !fields.includes(child as XmlElement)), ...fields];
}

const liftRecordsOf = ({ record, mergedRecords }: Article) =>
  record?.format === "lift" ? [record, ...mergedRecords] : [];

/** Gives the XML of each of `articles`. It is to be called for them in their order, which settles who has an id that two share. */
export function liftEntryWriter(articles: readonly Article[], context: LiftContext): (article: Article) => string {
  const taken = new Set(articles.flatMap(liftRecordsOf).flatMap(({ senses }) => senses.map(({ id }) => id)));
  return (article) => {
    const record = liftRecordsOf(article).at(0);
    const senses = outgoingSenses(article, record);
    for (const sense of senses) {
      if ("place" in sense) continue;
      if (taken.has(sense.id)) sense.id = freeGuid(senseName(article.guid, sense.id), (id) => taken.has(id));
      taken.add(sense.id);
    }
    const entry = record ? revisedEntry(article, record, senses, context) : newEntry(article, context.tags);
    for (const sense of record ? [] : senses) {
      if ("id" in sense) entry.children.push(senseElement(article, sense, context), "\n");
    }
    for (const parent of [entry, ...sensesIn(entry)]) putFieldsLast(parent);
    return serialize(entry);
  };
}

export function* formatLift(dictionary: ExportedDictionary, context: LiftContext): Generator<string> {
  const articles = mergeableArticles(dictionary);
  const fields = new Set(articles.flatMap(liftRecordsOf).flatMap((record) => record.fields ?? []));
  const isDefined = [...fields].some((field) => field.includes(`tag="${PLURAL}"`));
  if (!isDefined && articles.some(({ plural }) => plural)) fields.add(serialize(PLURAL_FIELD));
  const description = [`A dictionary drafted by Elaka from ${dictionary.title}.`, ...dictionary.credits].join("\n");
  yield `${XML_DECLARATION}<lift version="0.13" producer="Elaka">\n<header>\n`;
  yield `${serialize(element("description", {}, form(context.tags.working, description)))}\n`;
  if (fields.size) yield `<fields>\n${[...fields].sort().join("\n")}\n</fields>\n`;
  yield "</header>\n";
  const write = liftEntryWriter(articles, context);
  for (const article of articles) yield `${write(article)}\n`;
  // LIFT asks for a date, and only its presence counts. That of the build keeps one export like the next.
  const dateDeleted = dictionary.built.replace(/\.\d+Z$/, "Z");
  for (const guid of dictionary.removed) yield `${serialize(element("entry", { id: guid, guid, dateDeleted }))}\n`;
  yield "</lift>\n";
}
