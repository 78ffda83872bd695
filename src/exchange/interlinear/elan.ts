/** Adds tiers of words, morphs and glosses to an ELAN file. The file's own text is kept letter for letter around them. */
import { groupedBy } from "../../core/counting.js";
import { type Attributes, childAt, childrenOf, parseXml, type XmlElement } from "../../corpus/xml.js";
import { element, serialize } from "../markup.js";
import { type InterlinearPassage, markedGloss, withJoint } from "./text.js";

const SUBDIVISION = "Symbolic_Subdivision";
export const ASSOCIATION = "Symbolic_Association";
const TIERS = [
  ["words", SUBDIVISION],
  ["morphs", SUBDIVISION],
  ["glosses", ASSOCIATION],
] as const;

/** The root's children, in the order that the schema demands. */
const ORDER = [
  "TIER",
  "LINGUISTIC_TYPE",
  "LOCALE",
  "LANGUAGE",
  "CONSTRAINT",
  "CONTROLLED_VOCABULARY",
  "LEXICON_REF",
  "REF_LINK_SET",
  "EXTERNAL_REF",
];
const LAST_ID = /(<PROPERTY\s+NAME=["']lastUsedAnnotationId["']\s*>)\s*(\d+)/;

/** `xml` with `elements` after the last of the root's children that has their name or belongs before it. */
function inserted(xml: string, elements: readonly XmlElement[]): string {
  if (!elements.length) return xml;
  const later = ORDER.slice(ORDER.indexOf(elements[0].name) + 1).join("|");
  const marks = new RegExp(`<!--[^]*?-->|<!\\[CDATA\\[[^]*?]]>|(<(?:${later}|/ANNOTATION_DOCUMENT)[\\s/>])`, "g");
  const next = [...xml.matchAll(marks)].find(([, tag]) => tag)?.index ?? xml.length;
  const at = xml.slice(0, next).trimEnd().length;
  const added = elements.map((one) => `\n    ${serialize(one)}`).join("");
  return xml.slice(0, at) + (xml.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added) + xml.slice(at);
}

/** `name`, or that with a number before its speaker if it is taken. It is then taken too. */
function freeName(name: string, speaker: string, taken: Set<string | undefined>): string {
  let free = name + speaker;
  for (let number = 2; taken.has(free); number++) free = `${name}-${number}${speaker}`;
  taken.add(free);
  return free;
}

export class Annotations {
  constructor(public lastId: number) {}

  /** Adds to `tier` a row of annotations that divide `parent` between them, and returns their ids. */
  add(tier: XmlElement, parent: string, values: readonly string[]): string[] {
    const ids = values.map(() => `a${++this.lastId}`);
    for (const [place, value] of values.entries()) {
      const attributes: Attributes = {
        ANNOTATION_ID: ids[place],
        ANNOTATION_REF: parent,
        PREVIOUS_ANNOTATION: ids[place - 1],
      };
      tier.children.push(
        "\n        ",
        element("ANNOTATION", {}, element("REF_ANNOTATION", attributes, element("ANNOTATION_VALUE", {}, value))),
      );
    }
    return ids;
  }

  addPassage([words, morphs, glosses]: readonly XmlElement[], passage: InterlinearPassage): void {
    const wordIds = this.add(
      words,
      passage.id ?? "",
      passage.words.map(({ text }) => text),
    );
    for (const [place, word] of passage.words.entries()) {
      const morphIds = this.add(morphs, wordIds[place], word.morphs.map(withJoint));
      for (const [at, morph] of word.morphs.entries()) {
        const gloss = markedGloss({ ...word, gloss: morph.gloss, morphs: [morph] });
        if (morph.gloss) this.add(glosses, morphIds[at], [gloss]);
      }
    }
  }
}

/** `passages` were read from `xml`. Each tier that holds some gets three new ones under it. */
export function withGlossTiers(xml: string, file: string, passages: readonly InterlinearPassage[]): string {
  const root = parseXml(xml, file);
  const namesOf = (name: string, attribute: string): Set<string | undefined> =>
    new Set(childrenOf(root, name).map(({ attributes }) => attributes[attribute]));
  const tierOf = new Map<string | undefined, XmlElement>();
  let lastId = Number(LAST_ID.exec(xml)?.[2] ?? 0);
  for (const tier of childrenOf(root, "TIER")) {
    for (const annotation of childrenOf(tier)) {
      const id = (childAt(annotation, "ALIGNABLE_ANNOTATION") ?? childAt(annotation, "REF_ANNOTATION"))?.attributes
        .ANNOTATION_ID;
      tierOf.set(id, tier);
      lastId = Math.max(lastId, Number(/^a(\d{1,15})$/.exec(id ?? "")?.[1] ?? 0));
    }
  }
  const [tierNames, typeNames] = [namesOf("TIER", "TIER_ID"), namesOf("LINGUISTIC_TYPE", "LINGUISTIC_TYPE_ID")];
  const types = TIERS.map(([name, CONSTRAINTS]) =>
    element("LINGUISTIC_TYPE", {
      CONSTRAINTS,
      GRAPHIC_REFERENCES: "false",
      LINGUISTIC_TYPE_ID: freeName(name, "", typeNames),
      TIME_ALIGNABLE: "false",
    }),
  );
  const annotations = new Annotations(lastId);
  const tiers = Array.from(
    groupedBy(passages, ({ id }) => tierOf.get(id)),
    ([holder, own]) => {
      let { TIER_ID: parent = "", PARTICIPANT } = holder?.attributes ?? {};
      const speaker = /@.*/.exec(parent)?.[0] ?? (PARTICIPANT ? `@${PARTICIPANT}` : "");
      const added = TIERS.map(([name], level) => {
        const attributes = {
          ANNOTATOR: "Elaka",
          LINGUISTIC_TYPE_REF: types[level].attributes.LINGUISTIC_TYPE_ID,
          PARENT_REF: parent,
          PARTICIPANT,
        };
        parent = freeName(name, speaker, tierNames);
        return element("TIER", { ...attributes, TIER_ID: parent });
      });
      for (const passage of own) annotations.addPassage(added, passage);
      for (const tier of added) tier.children.push("\n    ");
      return added;
    },
  ).flat();
  const declared = namesOf("CONSTRAINT", "STEREOTYPE");
  const constraints = [SUBDIVISION, ASSOCIATION]
    .filter((name) => !declared.has(name))
    .map((STEREOTYPE) => element("CONSTRAINT", { STEREOTYPE }));
  // ELAN numbers its next annotation from this property, and the result is written in UTF-8 whatever it was read in.
  return [tiers, types, constraints]
    .reduce((text: string, elements) => inserted(text, elements), xml)
    .replace(LAST_ID, `$1${annotations.lastId}`)
    .replace(/^(\s*<\?xml[^>]*encoding=["'])(?!utf-8)[^"']*/i, "$1UTF-8");
}
