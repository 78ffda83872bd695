/** An ELAN file for a text that came in another format. */
import { groupedBy } from "../../core/counting.js";
import type { XmlElement } from "../../corpus/xml.js";
import { element, serialize, XML_DECLARATION } from "../markup.js";
import { Annotations, ASSOCIATION } from "./elan.js";
import type { InterlinearPassage } from "./text.js";

/** How long a passage lasts in a text that has no times. */
const UNTIMED_MS = 3000;

/** An ELAN file with only the passages and their translations, and the passages with the ids that they have in it. */
export function plainElan(unplaced: readonly InterlinearPassage[]): { xml: string; passages: InterlinearPassage[] } {
  const passages = unplaced.map((passage, index) => ({ ...passage, id: `a${index + 1}` }));
  const isTimed = passages.every(({ times }) => times);
  const slots = passages.flatMap(({ id, times }, index) =>
    (isTimed && times ? times : [index * UNTIMED_MS, (index + 1) * UNTIMED_MS]).map((time, edge) =>
      element("TIME_SLOT", { TIME_SLOT_ID: `ts${id}-${edge}`, TIME_VALUE: `${time}` }),
    ),
  );
  const annotations = new Annotations(passages.length);
  const tiers = Array.from(
    groupedBy(passages, ({ speaker }) => speaker),
    ([PARTICIPANT, own]) => {
      const named = (name: string): string => (PARTICIPANT ? `${name}@${PARTICIPANT}` : name);
      const spoken = own.map(({ id, text }) => {
        const attributes = { ANNOTATION_ID: id, TIME_SLOT_REF1: `ts${id}-0`, TIME_SLOT_REF2: `ts${id}-1` };
        return element(
          "ANNOTATION",
          {},
          element("ALIGNABLE_ANNOTATION", attributes, element("ANNOTATION_VALUE", {}, text)),
        );
      });
      const notes = new Map<string, XmlElement>();
      for (const { id, label, translations } of own) {
        const values = translations.map(({ name, text }, place) => [
          translations.length > 1 && place ? `ft-${name}` : "ft",
          text,
        ]);
        for (const [name, value] of label ? [["ref", label], ...values] : values) {
          const tier =
            notes.get(name) ??
            element("TIER", {
              LINGUISTIC_TYPE_REF: "note",
              PARENT_REF: named("tx"),
              PARTICIPANT,
              TIER_ID: named(name),
            });
          notes.set(name, tier);
          annotations.add(tier, id, [value]);
        }
      }
      return [
        element("TIER", { LINGUISTIC_TYPE_REF: "text", PARTICIPANT, TIER_ID: named("tx") }, spoken),
        ...notes.values(),
      ];
    },
  ).flat();
  const parts = [
    element(
      "HEADER",
      { TIME_UNITS: "milliseconds" },
      element("PROPERTY", { NAME: "lastUsedAnnotationId" }, `${annotations.lastId}`),
    ),
    element("TIME_ORDER", {}, slots),
    ...tiers,
    element("LINGUISTIC_TYPE", { LINGUISTIC_TYPE_ID: "text", TIME_ALIGNABLE: "true" }),
    element("LINGUISTIC_TYPE", { CONSTRAINTS: ASSOCIATION, LINGUISTIC_TYPE_ID: "note", TIME_ALIGNABLE: "false" }),
  ];
  const attributes = {
    ...{ AUTHOR: "", DATE: new Date().toISOString(), FORMAT: "3.0", VERSION: "3.0" },
    "xmlns:xsi": "http://www.w3.org/2001/XMLSchema-instance",
    "xsi:noNamespaceSchemaLocation": "http://www.mpi.nl/tools/elan/EAFv3.0.xsd",
  };
  const root = element(
    "ANNOTATION_DOCUMENT",
    attributes,
    parts.flatMap((part) => ["\n    ", part]),
    "\n",
  );
  return { xml: `${XML_DECLARATION}${serialize(root)}\n`, passages };
}
