/** Brings an entry that came from LIFT up to date. Whatever no decision bears on stays as it came. */
import { tidy } from "../../corpus/text.js";
import { childAt, childrenOf, parseXml, textOf, type XmlElement } from "../../corpus/xml.js";
import type { KeptRecord } from "../../review/record.js";
import { type Article, isReclassified, partOfSpeechOf } from "../articles.js";
import { element, serialize } from "../markup.js";
import { sensesIn } from "../read/lift.js";
import { withSourceNote } from "../source-notes.js";
import type { Tags } from "../tags.js";
import {
  exampleElement,
  FORMS_NOTE,
  form,
  glossElement,
  type LiftContext,
  residueField,
  senseElement,
  variantElements,
} from "./lift-elements.js";
import { listedForms } from "./listing.js";
import { languageOfField, type OutgoingSense, type ReturningSense } from "./outgoing.js";
import type { SenseFields } from "./senses.js";

/** Puts `fresh` where the first of `old` was, or else at the end. */
function replace(parent: XmlElement, old: readonly XmlElement[], fresh: readonly XmlElement[]): void {
  const place = old.length ? parent.children.indexOf(old[0]) : parent.children.length;
  parent.children = parent.children.filter((child) => !old.includes(child as XmlElement));
  parent.children.splice(place, 0, ...fresh);
}

/** The child of this name and with these attributes, which is added if need be. */
function childMade(parent: XmlElement, name: string, attributes: Record<string, string> = {}): XmlElement {
  const fits = (child: XmlElement): boolean =>
    Object.entries(attributes).every(([key, value]) => child.attributes[key] === value);
  const known = childrenOf(parent, name).find(fits);
  if (!known) parent.children.push(element(name, attributes));
  return known ?? childMade(parent, name, attributes);
}

const formIn = (parent: XmlElement | undefined, language: string | undefined): XmlElement | undefined =>
  childrenOf(parent, "form").find(({ attributes }) => attributes.lang === language);

/** A text that is already so keeps its spans. An empty one is removed. */
function setForm(parent: XmlElement, language: string, text: string): void {
  const old = formIn(parent, language);
  if (tidy(textOf(old)) !== text) replace(parent, old ? [old] : [], text ? [form(language, text)] : []);
}

/** A sense's glosses in one of the project's languages. An import may have taken them from another tag than its own. */
function glossesIn(sense: XmlElement, language: string, article: Article, tags: Tags): XmlElement[] {
  const all = childrenOf(sense, "gloss");
  const tagged = (tag: string | undefined): XmlElement[] => all.filter(({ attributes }) => attributes.lang === tag);
  if (tagged(tags.gloss(language)).length) return tagged(tags.gloss(language));
  const taken = all.find((gloss) => languageOfField(article, tidy(textOf(gloss))) === language);
  const isAnothers = tags.glossLanguages.map(tags.gloss).includes(taken?.attributes.lang ?? "");
  return taken && !isAnothers ? tagged(taken.attributes.lang) : [];
}

function reviseStanding(sense: XmlElement, fields: SenseFields, article: Article, tags: Tags): void {
  for (const language of fields.status === "Disproved" ? [] : tags.glossLanguages) {
    const old = glossesIn(sense, language, article, tags);
    const texts = fields.glosses.filter((gloss) => gloss.language === language).map(({ text }) => text);
    if (old.map((gloss) => tidy(textOf(gloss))).join("\n") === texts.join("\n")) continue;
    replace(
      sense,
      old,
      texts.map((text) => glossElement({ text, language: old.at(0)?.attributes.lang ?? tags.gloss(language) })),
    );
  }
  childMade(sense, "trait", { name: "status" }).attributes.value = fields.status;
  const note = childMade(sense, "note", { type: "source" });
  setForm(note, tags.working, withSourceNote(tidy(textOf(formIn(note, tags.working))), fields.note));
}

function reviseSense(
  sense: XmlElement,
  outgoing: ReturningSense,
  article: Article,
  { tags, examples }: LiftContext,
): void {
  if (outgoing.fields) reviseStanding(sense, outgoing.fields, article, tags);
  if (isReclassified(article)) {
    const value = partOfSpeechOf(article, undefined, "name");
    // Its traits, such as an inflection class, belong to the former class.
    replace(sense, childrenOf(sense, "grammatical-info"), value ? [element("grammatical-info", { value })] : []);
  }
  for (const { text, language } of outgoing.definitions) {
    const definition = childMade(sense, "definition");
    setForm(definition, tags.gloss(language), text);
    if (!childrenOf(definition).length) replace(sense, [definition], []);
  }
  if (!outgoing.sense || !examples.chosen(article, outgoing.sense).length) return;
  const passages = childrenOf(sense, "example").filter((example) =>
    examples.isPassage(example.attributes.source ?? "", tidy(textOf(childAt(example, "form")))),
  );
  const chosen = examples.of(article, outgoing.sense).map((example) => {
    const known = passages.find(({ attributes }) => attributes.source === example.label);
    return known ?? exampleElement(example, tags);
  });
  replace(sense, passages, chosen);
}

/** An entry may have several of these, and of the rest at most one of each type. */
const REPEATABLE = ["sense", "variant", "pronunciation", "relation", "etymology", "annotation"];

/** Gives `entry` the senses and fields of one that was merged into it. A field that it has already becomes residue. */
function takeIn(entry: XmlElement, other: XmlElement, tags: Tags): void {
  const kindOf = ({ name, attributes }: XmlElement): string => `${name} ${attributes.type ?? attributes.name ?? ""}`;
  const residue: string[] = [];
  for (const child of childrenOf(other).filter(({ name }) => name !== "lexical-unit" && name !== "citation")) {
    const rival = childrenOf(entry).find((own) => kindOf(own) === kindOf(child));
    const text = tidy(textOf(child));
    if (!rival || REPEATABLE.includes(child.name)) entry.children.push(child);
    else if (text && text !== tidy(textOf(rival)) && !text.startsWith(FORMS_NOTE))
      residue.push(`${kindOf(child).trim()}: ${text}`);
  }
  const old = childrenOf(entry, "field").filter(({ attributes }) => attributes.type === "import-residue");
  if (residue.length) replace(entry, old, [residueField([...old.map(textOf), ...residue].join("\n"), tags)]);
}

function reviseHead(entry: XmlElement, article: Article, record: KeptRecord, tags: Tags): void {
  const { headword, homograph } = article;
  if (headword !== (record.citation ?? record.lexeme)) {
    setForm(
      childMade(entry, record.citation ? "citation" : "lexical-unit"),
      record.language ?? tags.vernacular,
      headword,
    );
    entry.attributes.order = homograph?.toString();
  } else if (homograph) entry.attributes.order = `${homograph}`;
  const note = childrenOf(entry, "note").find((one) => tidy(textOf(one)).startsWith(FORMS_NOTE));
  const listed = tidy(textOf(note)).slice(FORMS_NOTE.length);
  // A person may have gone on writing in this note.
  if (note && !article.affix && /^(?:[^(),]+ \(\d+\)(?:, |$))+$/.test(listed) && article.forms.length) {
    setForm(note, childAt(note, "form")?.attributes.lang ?? tags.working, FORMS_NOTE + listedForms(article));
  }
  const bare = (variant: XmlElement): string => tidy(textOf(childAt(variant, "form"))).replace(/^-|-$/g, "");
  const known = childrenOf(entry, "variant").map(bare);
  entry.children.push(...variantElements(article, tags).filter((variant) => !known.includes(bare(variant))));
}

/** `record` is the article's, and `senses` are all that the entry is to have, in their order. */
export function revisedEntry(
  article: Article,
  record: KeptRecord,
  senses: readonly OutgoingSense[],
  context: LiftContext,
): XmlElement {
  const [entry, ...merged] = [record, ...article.mergedRecords].map(({ original = "" }) =>
    parseXml(original, article.headword),
  );
  const before = serialize(entry);
  for (const other of merged) takeIn(entry, other, context.tags);
  reviseHead(entry, article, record, context.tags);
  const [all, old] = [sensesIn(entry), childrenOf(entry, "sense")];
  const wanted = senses.flatMap((outgoing) => {
    if (!("place" in outgoing)) return senseElement(article, outgoing, context);
    reviseSense(all[outgoing.place], outgoing, article, context);
    // A subsense stays inside its sense.
    return old.includes(all[outgoing.place]) ? all[outgoing.place] : [];
  });
  if (wanted.length !== old.length || wanted.some((sense, place) => sense !== old[place])) {
    replace(entry, old, wanted);
    const isNumbered = old.some(({ attributes }) => attributes.order !== undefined);
    for (const [place, sense] of isNumbered ? wanted.entries() : []) sense.attributes.order = `${place}`;
  }
  // FLEx passes over an entry whose date is the one that it already has.
  if (serialize(entry) !== before) entry.attributes.dateModified = undefined;
  entry.attributes.guid = article.guid;
  return entry;
}
