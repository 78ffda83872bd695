/** LIFT 0.13, as FLEx imports it. An entry that came from LIFT goes back as it came, with the new senses added. */
import { childrenOf, parseXml, type XmlElement } from "../../corpus/xml.js";
import { Guids, senseName } from "../../lexicon/ids.js";
import {
  type Article,
  type ArticleSense,
  type ExportedDictionary,
  isGlossed,
  listedForms,
  partOfSpeechOf,
} from "../articles.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import { sensesIn } from "../read/lift.js";
import type { Tags } from "../tags.js";
import { isOwnRecord } from "./mdf.js";
import { byLanguage, fateOf, freshSenses, type SenseFields, senseFields } from "./senses.js";

const form = (lang: string, text: string): XmlElement => element("form", { lang }, element("text", {}, text));
const trait = (name: string, value: string): XmlElement => element("trait", { name, value });

/** LIFT has no element for a plural. FLEx makes a field of its own from this definition. */
const PLURAL = "Plural";
const PLURAL_FIELD = element(
  "field",
  { tag: PLURAL },
  form("en", "The plural of a noun."),
  form("qaa-x-spec", "Class=LexEntry; Type=String; WsSelector=kwsVern"),
);

function glossElements({ glosses }: SenseFields, tags: Tags): XmlElement[] {
  return glosses.map(({ text, language }) =>
    element("gloss", { lang: tags.gloss(language) }, element("text", {}, text)),
  );
}

function standingElements({ status, note }: SenseFields, tags: Tags): XmlElement[] {
  return [trait("status", status), ...(note ? [element("note", { type: "source" }, form(tags.working, note))] : [])];
}

/** An affix has the class of the words that take it and, if its gloss is a category of inflection, its slot there. */
function grammaticalInfo(article: Article, sense: ArticleSense): XmlElement | undefined {
  const { affix } = article;
  const value = partOfSpeechOf(article, sense, "name");
  if (!value) return undefined;
  const isInflection = affix && Object.keys(affix.features).length > 0;
  return element(
    "grammatical-info",
    { value },
    isInflection && trait("type", "inflAffix"),
    isInflection && affix.slot !== 0 && trait(`${value}-slot`, `${affix.type} ${Math.abs(affix.slot)}`),
  );
}

function senseElement(article: Article, sense: ArticleSense, id: string, tags: Tags): XmlElement {
  const { example, glosses } = sense;
  const fields = senseFields(glosses);
  const definitions = byLanguage(glosses).flatMap((own) => {
    const definition = own.find((gloss) => gloss.definition)?.definition;
    return definition ? form(tags.gloss(own[0].language), definition) : [];
  });
  return element(
    "sense",
    { id },
    grammaticalInfo(article, sense),
    glossElements(fields, tags),
    definitions.length > 0 && element("definition", {}, definitions),
    example &&
      element(
        "example",
        { source: example.label },
        form(tags.vernacular, example.text),
        example.translation &&
          element("translation", {}, form(tags.gloss(example.translation.language), example.translation.text)),
      ),
    standingElements(fields, tags),
  );
}

/** An entry without its senses. FLEx shows a record of another format under Import Residue. */
function newEntry(article: Article, tags: Tags): XmlElement {
  const { guid, headword, homograph, morphType, plural, record } = article;
  const forms = listedForms(article);
  return element(
    "entry",
    { id: guid, guid, order: homograph?.toString() },
    element("lexical-unit", {}, form(tags.vernacular, record?.lexeme ?? headword)),
    trait("morph-type", morphType),
    record?.citation && element("citation", {}, form(tags.vernacular, record.citation)),
    forms && element("note", {}, form(tags.working, `Forms in the text: ${forms}`)),
    plural && element("field", { type: PLURAL }, form(tags.vernacular, plural)),
    record?.original &&
      !isOwnRecord(record.original) &&
      element("field", { type: "import-residue" }, form(tags.working, record.original)),
  );
}

function remove(parent: XmlElement, isUnwanted: (child: XmlElement) => boolean): void {
  parent.children = parent.children.filter((child) => typeof child === "string" || !isUnwanted(child));
}

const isStatus = ({ name, attributes }: XmlElement): boolean => name === "trait" && attributes.name === "status";
const isSource = ({ name, attributes }: XmlElement): boolean => name === "note" && attributes.type === "source";

/** Brings the senses of an imported entry up to date, and says whether any changed. */
function applyVerdicts(entry: XmlElement, article: Article, tags: Tags): boolean {
  const senses = sensesIn(entry);
  const fates = article.record?.senses.map((sense) => fateOf(sense, article)) ?? [];
  fates.forEach((fate, place) => {
    const sense = senses[place];
    if (fate === "dropped") remove(entry, (child) => child === sense);
    else if (typeof fate === "object") {
      const fields = senseFields(fate.revised);
      remove(sense, (child) => child.name === "gloss" || isStatus(child) || isSource(child));
      sense.children.push(...glossElements(fields, tags), ...standingElements(fields, tags));
    } else if (fate !== "kept") {
      remove(sense, isStatus);
      sense.children.push(trait("status", fate));
    }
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
  const fresh = original ? freshSenses(article) : article.senses;
  const isChanged = original && applyVerdicts(entry, article, tags);
  // FLEx passes over an entry whose date is the one that it already has.
  if (isChanged || fresh.length) entry.attributes.dateModified = undefined;
  entry.attributes.guid = article.guid;
  for (const sense of fresh) {
    const isTaken = original && article.record?.senses.some(({ id }) => id === sense.id);
    const id = isTaken ? senseIds.derive(senseName(article.guid, sense.glosses[0].text)) : sense.id;
    entry.children.push(senseElement(article, sense, id, tags), "\n");
  }
  for (const parent of [entry, ...sensesIn(entry)]) putFieldsLast(parent);
  return entry;
}

export function* formatLift(dictionary: ExportedDictionary, tags: Tags): Generator<string> {
  const articles = dictionary.articles.filter(isGlossed);
  const records = articles.flatMap(({ record }) => (record?.format === "lift" ? record : []));
  const senseIds = new Guids([...records, ...articles].flatMap(({ senses }) => senses.flatMap(({ id }) => id ?? [])));
  const fields = new Set(records.flatMap((record) => record.fields ?? []));
  const isDefined = [...fields].some((field) => field.includes(`tag="${PLURAL}"`));
  if (!isDefined && articles.some(({ plural }) => plural)) fields.add(serialize(PLURAL_FIELD));
  const description = [`A dictionary drafted by Elaka from ${dictionary.title}.`, ...dictionary.credits].join("\n");
  yield `${XML_DECLARATION}<lift version="0.13" producer="Elaka">\n<header>\n`;
  yield `${serialize(element("description", {}, form(tags.working, description)))}\n`;
  if (fields.size) yield `<fields>\n${[...fields].sort().join("\n")}\n</fields>\n`;
  yield "</header>\n";
  for (const article of articles) yield `${serialize(entryElement(article, tags, senseIds))}\n`;
  yield "</lift>\n";
}
