/** The analyses that people have typed for single tokens and for spellings, which outrank the dictionary's. */
import { groupedBy } from "../core/counting.js";
import { featuresOfGloss } from "../lexicon/categories.js";
import { type Form, type Gloss, type Morph, partsOf, uncut } from "../lexicon/model.js";
import { glossKey } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import type { Dictionary } from "./dictionary.js";
import type { Entry } from "./entry.js";
import type { CutDecision } from "./grammar-decisions.js";
import { surfaceCut } from "./surface.js";
import { formsOf, meaningOf, stemPlace, type TypedAnalysis, withMeaning } from "./typed-analysis.js";

export interface GivenAnalysis extends TypedAnalysis {
  scope: "token" | "spelling";
}

export function cutDecision(word: string, { cut, glosses }: TypedAnalysis): CutDecision {
  const morphs = formsOf(cut);
  return { kind: "cut", word, morphs, glosses, written: morphs.join("-") === cut ? undefined : cut };
}

/** As `cutDecision`, for an analysis that a person made by editing the dictionary's, which is `shown`. */
export function editedCut(word: string, analysis: TypedAnalysis, shown: Form, decisions: Decisions): CutDecision {
  const [cut, earlier] = [cutDecision(word, analysis), decisions.cutOf(word)];
  const typed = earlier?.glosses?.filter((gloss, place) => gloss && !earlier.proposed?.includes(place)) ?? [];
  const proposed = analysis.glosses.flatMap((gloss, place) => {
    const morph = decisions.naming.word(cut.morphs[place]);
    const isShown = shown.morphs.some(
      (one) => one.affix !== undefined && one.form === morph && (one.gloss ?? "") === gloss,
    );
    return isShown && place !== stemPlace(analysis) && !typed.includes(gloss) ? place : [];
  });
  return proposed.length ? { ...cut, proposed } : cut;
}

/** `cut` with the glosses that its `proposed` affixes have now in `form`. */
function withPresentAffixes(cut: CutDecision, form: Form, normalize: (word: string) => string): CutDecision {
  const glosses = cut.glosses?.map((gloss, place) => {
    const morph = form.morphs.at(place);
    const isAffix = morph?.affix !== undefined && morph.form === normalize(cut.morphs[place] ?? "");
    return isAffix && cut.proposed?.includes(place) ? (morph.gloss ?? "") : gloss;
  });
  return { ...cut, glosses };
}

/** A cut is a whole analysis only if its stem has a gloss. */
export function analysisOfCut({ morphs, written = morphs.join("-"), glosses }: CutDecision): TypedAnalysis | undefined {
  const analysis = glosses?.length === formsOf(written).length ? { cut: written, glosses } : undefined;
  return analysis && meaningOf(analysis) ? analysis : undefined;
}

/** For each spelling that has no cut of its own, the latest that one of its tokens was given. */
export function tokenCuts(decisions: Decisions): CutDecision[] {
  const bySpelling = groupedBy(decisions.inForce("token"), ({ word }) => decisions.naming.word(word));
  return [...bySpelling].flatMap(([word, own]) => {
    const { analysis } = own[own.length - 1];
    return analysis && !decisions.cutOf(word) ? cutDecision(word, analysis) : [];
  });
}

/** The analysis that was typed for a spelling. Its stem follows any later verdict, and so has the dictionary's `gloss`. */
export function spellingAnalysis(
  dictionary: Dictionary,
  word: string,
  { form, entry, gloss }: { form?: Form; entry?: Entry; gloss?: Gloss },
): GivenAnalysis | undefined {
  const { decisions } = dictionary;
  const cut = decisions.cutOf(word);
  const analysis = cut && analysisOfCut(form ? withPresentAffixes(cut, form, decisions.naming.word) : cut);
  if (!analysis) return undefined;
  const [meaning, place] = [meaningOf(analysis), decisions.applied.lastIndexOf(cut)];
  const isOverruled = (entry ? dictionary.rulingsOn(entry) : [])
    .filter((ruling) => decisions.placeOf(ruling.decision) > place && (!ruling.isOfForm || ruling.word === word))
    .some(({ verdict, text }) =>
      verdict === "accepted" ? text === gloss?.text : glossKey(text) === glossKey(meaning),
    );
  if (!isOverruled) return { ...analysis, scope: "spelling" };
  return gloss?.status === "accepted" ? { ...withMeaning(analysis, gloss.text), scope: "spelling" } : undefined;
}

/** `form` with the morphs and features of `analysis`, as its spelling shows them. */
export function formWith(form: Form, analysis: TypedAnalysis, normalize: (word: string) => string): Form {
  const { word } = form;
  const cut = surfaceCut({ word, morphs: formsOf(analysis.cut), glosses: analysis.glosses }, normalize);
  const stem = cut && stemPlace({ cut: cut.morphs.join("-"), glosses: cut.glosses ?? [] });
  const morphs =
    cut?.morphs.map((morph, place): Morph => {
      if (place === stem) return { form: morph, type: "stem" };
      return { form: morph, type: place < (stem ?? 0) ? "prefix" : "suffix", gloss: cut.glosses?.[place] || undefined };
    }) ?? uncut(word).morphs;
  return { ...form, morphs, ...partsOf(morphs), features: Object.assign({}, ...analysis.glosses.map(featuresOfGloss)) };
}
