/** Turns what a reviewer does to affixes into decisions, and tells which words those would change. */
import { ElakaError } from "../../core/errors.js";
import type { AffixUse, SketchedForm } from "../../grammar/sketch.js";
import { type Affix, type Form, totalCount, withHyphens } from "../../lexicon/model.js";
import { Decisions } from "../decisions.js";
import type { Dictionary } from "../dictionary.js";
import type { AffixVerdict, ApartDecision } from "../grammar-decisions.js";
import { ReviewedMorphs } from "../morphs.js";
import { type AffixInventory, hostOfAffix } from "./affix-inventory.js";
import type { GrammarState } from "./grammar-state.js";

/** Affixes are given by their ids. */
export interface AffixEdit {
  affix: string;
  verdict: AffixVerdict["verdict"];
  /** Default for an accepted affix: the gloss that it has. */
  gloss?: string;
  into?: string;
  /** As typed, with hyphens or spaces between them. */
  parts?: string;
}

export interface AffixEffect {
  /** How many word forms would get other cuts, affixes, glosses or features, and how many tokens those have. */
  forms: number;
  tokens: number;
  examples: { before: SketchedForm; after: SketchedForm }[];
}

const EXAMPLES = 4;

export function namedAffix({ named }: AffixInventory, id: string | undefined): Affix {
  const affix = named.find((one) => one.id === id);
  if (!affix) throw new ElakaError("The project no longer has that affix. It may have been built again.");
  return affix;
}

/** The morphs of `typed`, which has hyphens or spaces between them. */
export function typedMorphs(typed: string): string[] {
  return typed.split(/[-=\u2010\u2011\u2013\s]+/).filter(Boolean);
}

function partsOf(typed: string, affix: Affix, { tokenizer }: Dictionary): string[] {
  const parts = typedMorphs(typed);
  if (parts.length < 2 || tokenizer.normalize(parts.join("")) !== affix.form) {
    throw new ElakaError(
      `Write the letters of ${affix.form}, with a hyphen wherever one affix ends and another begins.`,
    );
  }
  return parts;
}

function verdictOf(dictionary: Dictionary, { affix: id, verdict, gloss, into, parts = "" }: AffixEdit): AffixVerdict {
  const { inventory } = dictionary.morphs;
  const affix = namedAffix(inventory, id);
  const decision: AffixVerdict = { kind: "affix-verdict", ...inventory.nameOf(affix), verdict };
  if (verdict === "divided") return { ...decision, parts: partsOf(parts, affix, dictionary) };
  if (verdict === "accepted") {
    return { ...decision, gloss: gloss ?? inventory.verdicts.get(affix)?.gloss ?? affix.gloss };
  }
  if (verdict !== "merged") return decision;
  const other = namedAffix(inventory, into);
  if (other === affix || other.type !== affix.type) {
    throw new ElakaError(`${withHyphens(affix)} can only be a variant of another ${affix.type}.`);
  }
  return { ...decision, into: inventory.nameOf(other) };
}

export function judgeAffixes(dictionary: Dictionary, edits: readonly AffixEdit[]): AffixVerdict[] {
  return edits.map((edit) => verdictOf(dictionary, edit));
}

/** That two affixes, given by their ids, are not variants of one. */
export function affixesApart({ morphs }: Dictionary, id: string, otherId: string): ApartDecision {
  const [affix, other] = [id, otherId].map((one) => namedAffix(morphs.inventory, one));
  return { kind: "apart", word: withHyphens(affix), other: withHyphens(other), host: hostOfAffix(other) };
}

/** For each of the inventory's first `count` affixes, all that a reader sees of what stands in its place. */
function outcomes({ fates, affixes }: AffixInventory, count: number): string[] {
  return fates.slice(0, count).map((fate) => {
    return JSON.stringify(fate.map(({ form, affix }) => [form, affixes[affix].id, affixes[affix].gloss]));
  });
}

function isAccepted({ fates, affixes }: AffixInventory, index: number): boolean {
  return fates[index].some(({ affix }) => affixes[affix].status === "accepted");
}

export function effectOfVerdicts(state: GrammarState, verdicts: readonly AffixVerdict[]): AffixEffect {
  const { survey, dictionary } = state;
  const { decisions, lexicon, morphs } = dictionary;
  const inForce = [...decisions.inForce("cut"), ...decisions.inForce("affix"), ...decisions.inForce("affix-verdict")];
  const proposed = new ReviewedMorphs(lexicon.affixes(), new Decisions([...inForce, ...verdicts], decisions.naming));
  const [before, after] = [morphs, proposed].map(({ inventory }) => outcomes(inventory, survey.affixes.length));
  const changed = new Map<Form, Pick<AffixUse, "form" | "lexeme">>();
  for (const [affix, { uses }] of survey.affixes.entries()) {
    // A confirmed affix gives its features to the words that lacked them.
    const isConfirmed = isAccepted(proposed.inventory, affix) && !isAccepted(morphs.inventory, affix);
    const reached = before[affix] !== after[affix] ? uses : isConfirmed ? uses.filter(({ bears }) => !bears) : [];
    for (const use of reached) changed.set(use.form, use);
  }
  // A word that a person has cut keeps its cuts, and may have affixes that the machine did not give it.
  for (const [form, lexeme] of state.cutForms()) {
    const [now, then] = [morphs, proposed].map((one) =>
      one.form(form).morphs.map(({ affix = -1, gloss }) => `${one.inventory.affixes[affix]?.id} ${gloss}`),
    );
    if (now.join() === then.join()) changed.delete(form);
    else changed.set(form, { form, lexeme });
  }
  const examples = new Map<string, AffixEffect["examples"][number]>();
  for (const { form, lexeme } of changed.values()) {
    if (examples.size === EXAMPLES) break;
    if (examples.has(lexeme.id)) continue;
    examples.set(lexeme.id, { before: state.shown(form, lexeme), after: state.shown(form, lexeme, proposed) });
  }
  return { forms: changed.size, tokens: totalCount([...changed.keys()]), examples: [...examples.values()] };
}
