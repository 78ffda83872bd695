/** A word's morphs and their glosses, written by the Leipzig rules: the two lines have the same hyphens and brackets. */
import { remembering } from "../core/remembering.js";
import { featuresOfGloss, isContentClass, leipzigLabels, type WordClass } from "./categories.js";
import type { Morph, Parse } from "./model.js";

export interface LeipzigLines {
  /** Such as `ha-ku-tak-a` or `s<um>ulat`. */
  morphs: string;
  /** Such as `NEG-PST-want-?` or `<PST>write`. */
  glosses: string;
}

/** The glosses of an affix and of a stem whose meaning is not known. */
export const UNKNOWN_AFFIX = "?";
export const UNKNOWN_STEM = "???";

/** What each label that a build gives stands for. */
export const LABEL_NAMES: Readonly<Record<string, string>> = {
  ...{ ABL: "ablative", ACC: "accusative", COND: "conditional", DAT: "dative", DEF: "definite", FUT: "future" },
  ...{ GEN: "genitive", IMP: "imperative", INF: "infinitive", INS: "instrumental", LOC: "locative", NEG: "negative" },
  ...{ OBJ: "object", PASS: "passive", PL: "plural", POSS: "possessor", POT: "potential", PRF: "perfect" },
  ...{ PROG: "progressive", PRS: "present", PST: "past", PTCP: "participle", REFL: "reflexive", REL: "relative" },
  ...{ SBJV: "subjunctive", SEQ: "sequential (and then)", SG: "singular", TEMP: "temporal (when)", VOC: "vocative" },
};

/** A hyphen or space of the spelling would read as a cut. */
function formOf({ form }: Morph): string {
  return form.replace(/^-+|-+$/g, "").replace(/[-\s]+/g, "_") || "_";
}

/** Stops join the words of one gloss. */
function joined(gloss: string): string {
  return gloss.replace(/^-+|-+$/g, "").replace(/[-=<>\s]+/g, ".");
}

/** A language has few affixes, and they are in most of its words. */
const featuresOfAffix = remembering((gloss: string) => Object.entries(featuresOfGloss(gloss)));

/**
 * The labels of the word's features that none of its affixes has, such as `PST` in "went". A function word's gloss
 * says it all, and a singular without a person goes without saying.
 */
export function stemLabels({ morphs, features }: Parse, wordClass?: WordClass): string[] {
  if (wordClass && !isContentClass(wordClass) && wordClass !== "AUX") return [];
  // Person and number make one label, so an affix that has either stands for both.
  const labelOf = (name: string): string => name.replace(/^Number/, "Person");
  const ofAffixes = morphs.flatMap(({ gloss }) => (gloss ? featuresOfAffix(gloss) : []));
  const carried = new Set(ofAffixes.flatMap(([name, value]) => (features[name] === value ? labelOf(name) : [])));
  const rest = Object.entries(features).filter(([name]) => !carried.has(labelOf(name)));
  return leipzigLabels(Object.fromEntries(rest)).filter((label) => !label.startsWith("SG"));
}

/** The gloss of each morph. The first stem has `stemGloss` with `stemLabels`, and the rest of a stem after an infix has "". */
export function glossesOfMorphs(parse: Parse, stemGloss: string, wordClass?: WordClass): string[] {
  const stem = parse.morphs.find(({ type }) => type === "stem");
  return parse.morphs.map((morph) => {
    if (morph === stem) return [joined(stemGloss), ...stemLabels(parse, wordClass)].join(".");
    return morph.type === "stem" ? "" : joined(morph.gloss || UNKNOWN_AFFIX);
  });
}

/** An infix's gloss stands at the left edge of its stem's. */
export function leipzigLines(parse: Parse, stemGloss: string, wordClass?: WordClass): LeipzigLines {
  const labels = glossesOfMorphs(parse, stemGloss, wordClass);
  const units: LeipzigLines[] = [];
  for (const [place, morph] of parse.morphs.entries()) {
    const last = units.at(-1);
    if (last && morph.type === "infix") {
      last.morphs += `<${formOf(morph)}>`;
      last.glosses = `<${labels[place]}>${last.glosses}`;
    } else if (last && !labels[place]) last.morphs += formOf(morph);
    else units.push({ morphs: formOf(morph), glosses: labels[place] });
  }
  return { morphs: units.map((unit) => unit.morphs).join("-"), glosses: units.map((unit) => unit.glosses).join("-") };
}
