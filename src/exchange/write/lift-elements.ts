/** The parts of a LIFT entry that Elaka writes itself. */
import type { XmlElement } from "../../corpus/xml.js";
import type { Example } from "../../lexicon/verse.js";
import type { Meaning } from "../../review/record.js";
import { type Article, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { element } from "../markup.js";
import type { Tags } from "../tags.js";
import { listedForms, variantsOf } from "./listing.js";
import { isOwnRecord } from "./mdf.js";
import type { NewSense } from "./outgoing.js";

export interface LiftContext {
  tags: Tags;
  examples: Examples;
}

export const form = (lang: string, text: string): XmlElement => element("form", { lang }, element("text", {}, text));
export const trait = (name: string, value: string): XmlElement => element("trait", { name, value });
export const glossElement = ({ text, language }: Meaning): XmlElement =>
  element("gloss", { lang: language }, element("text", {}, text));

/** LIFT has no element for a plural. FLEx makes a field of its own from this definition. */
export const PLURAL = "Plural";
export const PLURAL_FIELD = element(
  "field",
  { tag: PLURAL },
  form("en", "The plural of a noun."),
  form("qaa-x-spec", "Class=LexEntry; Type=String; WsSelector=kwsVern"),
);

export const FORMS_NOTE = "Forms in the text: ";

/** An affix has the class of the words that take it and, if its gloss is a category of inflection, its slot there. */
function grammaticalInfo(article: Article, { sense }: NewSense): XmlElement | undefined {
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

export function exampleElement({ label, text, translation }: Example, tags: Tags): XmlElement {
  return element(
    "example",
    { source: label },
    form(tags.vernacular, text),
    translation &&
      element("translation", { type: "Free translation" }, form(tags.gloss(translation.language), translation.text)),
  );
}

export function senseElement(article: Article, outgoing: NewSense, { tags, examples }: LiftContext): XmlElement {
  const { id, fields, sense } = outgoing;
  const definitions = (sense?.definitions ?? []).map(({ text, language }) => form(tags.gloss(language), text));
  return element(
    "sense",
    { id },
    grammaticalInfo(article, outgoing),
    fields.glosses.map(({ text, language }) => glossElement({ text, language: tags.gloss(language) })),
    definitions.length > 0 && element("definition", {}, definitions),
    sense && examples.of(article, sense).map((example) => exampleElement(example, tags)),
    trait("status", fields.status),
    element("note", { type: "source" }, form(tags.working, fields.note)),
  );
}

/** FLEx reads a `variant` with a form as an allomorph. */
export function variantElements(article: Article, tags: Tags): XmlElement[] {
  return variantsOf(article).map((text) =>
    element("variant", {}, form(tags.vernacular, text), trait("morph-type", article.morphType)),
  );
}

export const residueField = (text: string, tags: Tags): XmlElement =>
  element("field", { type: "import-residue" }, form(tags.working, text));

/** An entry without its senses. FLEx shows a record of another format under Import Residue. */
export function newEntry(article: Article, tags: Tags): XmlElement {
  const { guid, headword, homograph, morphType, plural, record, mergedRecords, affix } = article;
  const forms = listedForms(article);
  const residue = [record, ...mergedRecords].flatMap((one) =>
    one?.original && !isOwnRecord(one.original) ? one.original : [],
  );
  return element(
    "entry",
    { id: guid, guid, order: homograph?.toString() },
    element("lexical-unit", {}, form(tags.vernacular, record?.citation ? record.lexeme : headword)),
    trait("morph-type", morphType),
    record?.citation && element("citation", {}, form(tags.vernacular, headword)),
    variantElements(article, tags),
    forms && element("note", {}, form(tags.working, `${affix ? "As in: " : FORMS_NOTE}${forms}`)),
    plural && element("field", { type: PLURAL }, form(tags.vernacular, plural)),
    residue.length > 0 && residueField(residue.join("\n"), tags),
  );
}
