/** An ELAN file as trees of annotations: each hangs from the one that it refers to, or within whose time it lies. */
import { ElakaError } from "../../core/errors.js";
import { tidy } from "../text.js";
import { childAt, childrenOf, parseXml, textOf, type XmlElement } from "../xml.js";

export interface ElanTier {
  id: string;
  /** The name of its linguistic type. */
  type: string;
  parent?: ElanTier;
  participant?: string;
  language?: string;
  /** Whether some annotation of its parent has several of this tier's. */
  isDivided: boolean;
  annotations: Annotation[];
}

export interface Annotation {
  id: string;
  value: string;
  tier: ElanTier;
  parent?: Annotation;
  /** Those of each tier are in order. */
  children: Annotation[];
  /** In milliseconds, if it is aligned with the recording. */
  times?: [start: number, end: number];
  line: number;
}

/** A slot without a time comes this much after the one before it, and less on each deeper tier. */
const INSTANT = 1e-3;

/** Tiers with their parents before them. */
function inTreeOrder(elements: readonly XmlElement[], file: string): XmlElement[] {
  const ids = new Set(elements.map(({ attributes }) => attributes.TIER_ID));
  const below = (parent?: string): XmlElement[] =>
    elements
      .filter(({ attributes: { PARENT_REF } }) => (ids.has(PARENT_REF) ? PARENT_REF : undefined) === parent)
      .flatMap((element) => [element, ...below(element.attributes.TIER_ID ?? "")]);
  const ordered = ids.size === elements.length ? below() : [];
  if (ordered.length === elements.length) return ordered;
  throw new ElakaError("two tiers share a name, or a tier hangs from itself. Mend the file in ELAN.", { file });
}

/** Follows each chain of `link`s from its start. What no chain reaches keeps its place in the file. */
function chained(
  elements: readonly XmlElement[],
  link: string,
  target: string,
  isStart: (link?: string) => boolean,
): XmlElement[] {
  const after = new Map(elements.map((element) => [element.attributes[link], element]));
  const ordered = new Set<XmlElement>();
  for (const start of elements.filter(({ attributes }) => isStart(attributes[link]))) {
    let next: XmlElement | undefined = start;
    for (; next && !ordered.has(next); next = after.get(next.attributes[target] ?? "")) ordered.add(next);
  }
  return [...new Set([...ordered, ...elements])];
}

/** The last of `annotations`, which are in order of time, that starts at or before `time`. */
export function lastStartedBy(annotations: readonly Annotation[], time: number): number {
  let [low, high] = [0, annotations.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((annotations[middle].times?.[0] ?? 0) <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** An annotation and all that hangs from it. */
export function familyOf(annotation: Annotation): Annotation[] {
  return [annotation, ...annotation.children.flatMap(familyOf)];
}

export function parseElan(xml: string, file: string): ElanTier[] {
  const root = parseXml(xml, file);
  const slots = new Map<string | undefined, number>();
  for (const { attributes } of childrenOf(childAt(root, "TIME_ORDER"))) {
    if (attributes.TIME_VALUE) slots.set(attributes.TIME_SLOT_ID, Number(attributes.TIME_VALUE));
  }
  const tiers = new Map<string | undefined, ElanTier>();
  const byId = new Map<string | undefined, Annotation>();
  for (const element of inTreeOrder(childrenOf(root, "TIER"), file)) {
    const { TIER_ID: id = "", LINGUISTIC_TYPE_REF: type = "", PARENT_REF, PARTICIPANT, LANG_REF } = element.attributes;
    const parent = tiers.get(PARENT_REF);
    const participant = tidy(PARTICIPANT ?? "").replace(/^unknown$/i, "") || undefined;
    const tier: ElanTier = { id, type, parent, participant, language: LANG_REF, isDivided: false, annotations: [] };
    tiers.set(id, tier);
    let step = INSTANT;
    for (let above = parent?.parent; above; above = above.parent) step *= INSTANT;
    const all = childrenOf(element, "ANNOTATION").flatMap((one) => childrenOf(one));
    const ordered = all.some(({ name }) => name === "REF_ANNOTATION")
      ? chained(all, "PREVIOUS_ANNOTATION", "ANNOTATION_ID", (previous) => !previous)
      : chained(all, "TIME_SLOT_REF1", "TIME_SLOT_REF2", (slot) => slots.has(slot));
    for (const one of ordered) {
      const { ANNOTATION_ID = "", ANNOTATION_REF, TIME_SLOT_REF1, TIME_SLOT_REF2 } = one.attributes;
      const start = slots.get(TIME_SLOT_REF1);
      if (start !== undefined && !slots.has(TIME_SLOT_REF2)) slots.set(TIME_SLOT_REF2, start + step);
      const annotation: Annotation = {
        id: ANNOTATION_ID,
        value: tidy(textOf(childAt(one, "ANNOTATION_VALUE"))),
        tier,
        parent: byId.get(ANNOTATION_REF),
        children: [],
        times: start === undefined ? undefined : [start, slots.get(TIME_SLOT_REF2) ?? start],
        line: one.line,
      };
      if (parent && start !== undefined)
        annotation.parent = parent.annotations[lastStartedBy(parent.annotations, start)];
      byId.set(ANNOTATION_ID, annotation);
      tier.annotations.push(annotation);
    }
    tier.annotations.sort((a, b) => (a.times?.[0] ?? 0) - (b.times?.[0] ?? 0));
    for (const annotation of tier.annotations) {
      tier.isDivided ||= annotation.parent?.children.at(-1)?.tier === tier;
      annotation.parent?.children.push(annotation);
    }
  }
  return [...tiers.values()];
}
