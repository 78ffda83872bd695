/** People's cuts and affixes over the machine's. They show at once, and teach the next build. */
import { featuresOfGloss } from "../lexicon/categories.js";
import { type Affix, type Form, type Morph, partsOf } from "../lexicon/model.js";
import type { Decision, Decisions } from "./decisions.js";
import { AffixInventory } from "./grammar/affix-inventory.js";
import { type Cut, surfaceCut } from "./surface.js";

export function isAboutMorphs({ kind }: Decision): boolean {
  return kind === "cut" || kind === "affix" || kind === "affix-verdict";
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
      (one) =>
        one.type === type &&
        (one.form === morph || one.variants?.includes(morph)) &&
        one.gloss === (gloss ?? one.gloss),
    );
    const affix = (gloss ? undefined : had) ?? (known < 0 ? undefined : known);
    return { form: morph, type, affix, gloss };
  });
}

export class ReviewedMorphs {
  readonly inventory: AffixInventory;
  /** For each of the machine's affixes, whether no decision has changed it or its place. */
  private readonly isAsBuilt: boolean[];

  constructor(
    machine: readonly Affix[],
    private readonly decisions: Decisions,
  ) {
    this.inventory = new AffixInventory(machine, decisions);
    const { named, verdicts, affixes } = this.inventory;
    this.isAsBuilt = machine.map(
      (affix, place) => named[place] === affix && !verdicts.has(affix) && affixes[place]?.id === affix.id,
    );
  }

  /**
   * A stored form as a person has cut it, or else as the verdicts on its affixes leave it. Its morphs then index the
   * inventory's affixes, and have their glosses. What a person has glossed gives its features.
   */
  form<One extends Form>(form: One): One {
    const { decisions, inventory } = this;
    const { affixes } = inventory;
    const typed = decisions.cutOf(form.word);
    if (!typed && form.morphs.every(({ affix }) => affix === undefined || this.isAsBuilt[affix])) return form;
    const judged = inventory.judged(form.morphs);
    const glosses = typed?.glosses?.map((gloss, place) => (typed.proposed?.includes(place) ? "" : gloss));
    const cut = typed && surfaceCut({ word: form.word, morphs: typed.morphs, glosses }, decisions.naming.word);
    const morphs = (cut ? morphsOf(cut, { ...form, morphs: judged }, affixes) : judged).map((morph) =>
      morph.affix === undefined ? morph : { ...morph, gloss: affixes[morph.affix].gloss || undefined },
    );
    const features = { ...form.features };
    for (const { affix } of morphs) {
      if (affix !== undefined && affixes[affix].status === "accepted") Object.assign(features, affixes[affix].features);
    }
    Object.assign(features, ...(cut?.glosses ?? []).map(featuresOfGloss));
    return { ...form, morphs, features, ...partsOf(morphs) };
  }
}
