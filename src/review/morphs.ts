/** People's cuts and affix glosses over the machine's. They show at once, and teach the next build. */
import { featuresOfGloss } from "../lexicon/categories.js";
import { freeGuid } from "../lexicon/ids.js";
import { type Affix, type Form, type Morph, partsOf, withHyphens } from "../lexicon/model.js";
import type { Decisions } from "./decisions.js";
import type { AffixDecision } from "./grammar-decisions.js";
import { type Cut, surfaceCut } from "./surface.js";

const BEFORE = /^[-=~\u2010\u2011\u2013]/;
const AFTER = /[-=~\u2010\u2011\u2013]$/;

/** The form and type of an affix that is written with its hyphens, as `ki-`, `-ni` and `-um-` are. */
export function parseAffix(written: string): Pick<Affix, "form" | "type"> {
  const type = BEFORE.test(written) ? (AFTER.test(written) ? "infix" : "suffix") : "prefix";
  return { form: written.replace(BEFORE, "").replace(AFTER, ""), type };
}

/**
 * The machine's affixes, in their places, and then those that only a person has named. Of several with one spelling,
 * a decision is about the one that has its gloss, else the commonest that no other decision is about.
 */
export function reviewedAffixes(machine: readonly Affix[], decisions: Decisions): Affix[] {
  const affixes = [...machine];
  const waiting = new Set(decisions.affixes());
  const settle = (decision: AffixDecision, isSame: (affix: Affix) => boolean): void => {
    const { form, type } = parseAffix(decisions.naming.word(decision.word));
    const [affix] = affixes
      .filter((one) => one.form === form && one.type === type && one.status === "machine" && isSame(one))
      .sort((a, b) => b.count - a.count);
    if (!affix) return;
    const meaning = decision.gloss && { gloss: decision.gloss, features: featuresOfGloss(decision.gloss) };
    affixes[affixes.indexOf(affix)] = { ...affix, ...meaning, status: "accepted" };
    waiting.delete(decision);
  };
  for (const decision of waiting) settle(decision, ({ gloss }) => gloss === decision.gloss);
  for (const decision of waiting) settle(decision, () => true);
  for (const { word, gloss = "" } of waiting) {
    const affix = parseAffix(decisions.naming.word(word));
    const id = freeGuid(`affix ${withHyphens(affix)}`, (guid) => affixes.some((one) => one.id === guid));
    const features = featuresOfGloss(gloss);
    affixes.push({ id, ...affix, slot: 0, classes: [], gloss, features, count: 0, status: "accepted" });
  }
  return affixes;
}

/** Which of a person's morphs is the stem: of those that she did not gloss as grammar, the one most like the machine's. */
function stemOf(morphs: readonly string[], glosses: readonly string[], { prefixes, stem }: Form): number {
  const [start, end] = [prefixes.join("").length, prefixes.join("").length + stem.length];
  let at = 0;
  const merits = morphs.map((morph, place) => {
    const overlap = Math.min(end, at + morph.length) - Math.max(start, at);
    at += morph.length;
    return /\p{Ll}/u.test(glosses[place] ?? "") ? at + end + overlap : overlap;
  });
  return merits.indexOf(Math.max(...merits));
}

function morphsOf({ morphs, glosses = [] }: Cut, form: Form, affixes: readonly Affix[]): Morph[] {
  const stem = stemOf(morphs, glosses, form);
  return morphs.map((morph, place): Morph => {
    if (place === stem) return { form: morph, type: "stem" };
    const type = place < stem ? "prefix" : "suffix";
    const gloss = glosses.at(place) || undefined;
    const had = form.morphs.find((one) => one.form === morph && one.type === type)?.affix;
    const known = affixes.findIndex(
      (one) => one.form === morph && one.type === type && one.gloss === (gloss ?? one.gloss),
    );
    const affix = (gloss ? undefined : had) ?? (known < 0 ? undefined : known);
    return { form: morph, type, affix, gloss };
  });
}

/** `form` as a person has cut it, with the glosses that `affixes` have now. What a person has glossed gives its features. */
export function reviewedMorphs<One extends Form>(form: One, affixes: readonly Affix[], decisions: Decisions): One {
  const typed = decisions.cutOf(form.word);
  const cut = typed && surfaceCut({ ...typed, word: form.word }, decisions.naming.word);
  const morphs = (cut ? morphsOf(cut, form, affixes) : form.morphs).map((morph) =>
    morph.affix === undefined ? morph : { ...morph, gloss: affixes[morph.affix].gloss || undefined },
  );
  const isNamed = ({ affix }: Morph): boolean => affix !== undefined && affixes[affix].status === "accepted";
  const glosses = [...morphs.filter(isNamed).map(({ gloss }) => gloss ?? ""), ...(cut?.glosses ?? [])];
  const features = Object.assign({}, form.features, ...glosses.map(featuresOfGloss));
  return { ...form, morphs, features, ...partsOf(morphs) };
}
