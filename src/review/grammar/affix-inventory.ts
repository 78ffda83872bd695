/** The machine's affixes after people have named, confirmed, merged, divided and rejected them. */
import { type AffixHost, hostOf } from "../../grammar/teaching.js";
import { featuresOfGloss } from "../../lexicon/categories.js";
import { freeGuid } from "../../lexicon/ids.js";
import { type Affix, commonestFirst, type Morph, withHyphens } from "../../lexicon/model.js";
import type { Decisions } from "../decisions.js";
import type { AffixDecision, AffixName, AffixVerdict } from "../grammar-decisions.js";

const BEFORE = /^[-=~\u2010\u2011\u2013]/;
const AFTER = /[-=~\u2010\u2011\u2013]$/;

/** The form and type of an affix that is written with its hyphens, as `ki-`, `-ni` and `-um-` are. */
export function parseAffix(written: string): Pick<Affix, "form" | "type"> {
  const type = BEFORE.test(written) ? (AFTER.test(written) ? "infix" : "suffix") : "prefix";
  return { form: written.replace(BEFORE, "").replace(AFTER, ""), type };
}

export function hostOfAffix({ classes }: Pick<Affix, "classes">): AffixHost {
  return hostOf(classes.at(0));
}

/** How many labels two glosses share. A gloss shares more with itself than with any other. */
export function likenessOf(gloss: string, other: string): number {
  const labels = other.split(".");
  return Number(gloss === other) + gloss.split(".").filter((label) => label && labels.includes(label)).length;
}

function accepted(affix: Affix, gloss: string | undefined): Affix {
  return { ...affix, ...(gloss !== undefined && { gloss, features: featuresOfGloss(gloss) }), status: "accepted" };
}

/** An affix that no build has found. Its id is none of those of `others`. */
function newAffix(affix: Pick<Affix, "form" | "type" | "slot" | "classes">, others: readonly Affix[]): Affix {
  const { form, type, slot, classes } = affix;
  const id = freeGuid(`affix ${withHyphens(affix)}`, (guid) => others.some((one) => one.id === guid));
  return { id, form, type, slot, classes, gloss: "", features: {}, count: 0, status: "machine" };
}

/**
 * The machine's affixes, in their places, and then those that only a list has named. Of several with one spelling,
 * a listed affix is the one that has its gloss, else the commonest that is not listed yet.
 */
function withListed(machine: readonly Affix[], decisions: Decisions): Affix[] {
  const affixes = [...machine];
  const waiting = new Set(decisions.inForce("affix"));
  const settle = (decision: AffixDecision, isSame: (affix: Affix) => boolean): void => {
    const { form, type } = parseAffix(decisions.naming.word(decision.word));
    const [affix] = affixes
      .filter((one) => one.form === form && one.type === type && one.status === "machine" && isSame(one))
      .sort(commonestFirst);
    if (!affix) return;
    affixes[affixes.indexOf(affix)] = accepted(affix, decision.gloss);
    waiting.delete(decision);
  };
  for (const decision of waiting) settle(decision, ({ gloss }) => gloss === decision.gloss);
  for (const decision of waiting) settle(decision, () => true);
  for (const { word, gloss } of waiting) {
    const listed = newAffix({ ...parseAffix(decisions.naming.word(word)), slot: 0, classes: [] }, affixes);
    affixes.push(accepted(listed, gloss));
  }
  return affixes;
}

/** What has become of an affix: the morphs that now stand in its place. None if it was rejected. */
export type Fate = readonly { form: string; affix: number }[];

export class AffixInventory {
  /** Every affix as it was before any verdict. The machine's come first, in their places. */
  readonly named: Affix[];
  /** The verdict on each of `named` that has one. */
  readonly verdicts = new Map<Affix, AffixVerdict>();
  /** The affixes that stand. */
  readonly affixes: Affix[] = [];
  /** One for each of `named`. Their numbers index `affixes`. */
  readonly fates: Fate[];
  private readonly places = new Map<Affix, number>();

  constructor(
    machine: readonly Affix[],
    private readonly decisions: Decisions,
  ) {
    this.named = withListed(machine, decisions);
    this.placeVerdicts();
    const resolved = new Map<Affix, Fate>();
    // The loop also meets the parts of a divided affix that no build has found, which `partsOf` adds.
    for (const affix of this.named) resolved.set(affix, this.fateOf(affix, []));
    this.fates = [...resolved.values()];
    for (const [index, { form, count }] of this.named.entries()) {
      for (const part of this.fates[index]) {
        const heir = this.affixes[part.affix];
        heir.count += count;
        const isVariant = part.form === form && form !== heir.form && !heir.variants?.includes(form);
        if (isVariant) heir.variants = [...(heir.variants ?? []), form];
      }
    }
  }

  /** The name under which verdicts on one of `named` are stored. */
  nameOf(affix: Affix): AffixName {
    const { word = withHyphens(affix), host = hostOfAffix(affix), found } = this.verdicts.get(affix) ?? {};
    if (this.verdicts.has(affix)) return { word, host, found };
    return { word, host, found: this.spelled({ word, host }).length > 1 ? affix.gloss : undefined };
  }

  /** The morphs of a stored form. The letters of a rejected affix join the morph beside it that is nearer the stem. */
  judged(stored: readonly Morph[]): Morph[] {
    const morphs: Morph[] = [];
    let [carried, isInsideStem] = ["", false];
    for (const morph of stored) {
      const { form, type, affix } = morph;
      const fate = affix === undefined ? undefined : this.fates[affix];
      const last = morphs.at(-1);
      if (fate?.length === 0 || (isInsideStem && type === "stem")) {
        if (last && type !== "prefix") morphs[morphs.length - 1] = { ...last, form: last.form + form };
        else carried += form;
        isInsideStem = type === "infix";
        continue;
      }
      // A linguist's own affix may be spelled otherwise in a word, and is then left whole.
      const isDivided = fate && fate.length > 1 && fate.map((part) => part.form).join("") === form;
      const whole = fate ? { form, type, affix: fate.length > 1 ? undefined : fate[0].affix } : morph;
      const [first, ...rest] = isDivided ? fate.map((part) => ({ ...part, type })) : [whole];
      morphs.push(carried ? { ...first, form: carried + first.form } : first, ...rest);
      [carried, isInsideStem] = ["", false];
    }
    return morphs;
  }

  /** Those of `named` that have this spelling and host, commonest first. */
  private spelled({ word, host }: AffixName): Affix[] {
    const { form, type } = parseAffix(this.decisions.naming.word(word));
    return this.named
      .filter((one) => one.form === form && one.type === type && hostOfAffix(one) === host)
      .sort(commonestFirst);
  }

  /** Those of `spelled`, the most like any of `glosses` first, each with that likeness. */
  private alike(name: AffixName, ...glosses: (string | undefined)[]): { affix: Affix; likeness: number }[] {
    const likeness = (affix: Affix): number =>
      Math.max(0, ...glosses.flatMap((gloss) => (gloss === undefined ? [] : likenessOf(affix.gloss, gloss))));
    return this.spelled(name)
      .map((affix) => ({ affix, likeness: likeness(affix) }))
      .sort((a, b) => b.likeness - a.likeness);
  }

  /**
   * A later build may gloss an affix otherwise, so a verdict goes to the likest of its spelling. One that takes an affix
   * away needs some likeness, lest it take a homonym, unless it was on the only affix of that spelling: it then takes all.
   */
  private placeVerdicts(): void {
    const verdicts = this.decisions.inForce("affix-verdict").toReversed();
    const removes = ({ verdict }: AffixVerdict): boolean => verdict === "rejected" || verdict === "divided";
    const matches = verdicts
      .flatMap((verdict) => this.alike(verdict, verdict.found, verdict.gloss).map((match) => ({ ...match, verdict })))
      .filter(({ verdict, likeness }) => likeness || !removes(verdict) || verdict.found === undefined)
      .map((match) => ({ ...match, isExact: match.affix.gloss === match.verdict.found }))
      .sort((a, b) => Number(b.isExact) - Number(a.isExact) || b.likeness - a.likeness);
    const waiting = new Set(verdicts);
    for (const { affix, verdict } of matches) {
      const takesAll = removes(verdict) && verdict.found === undefined;
      if (this.verdicts.has(affix) || !(waiting.delete(verdict) || takesAll)) continue;
      this.verdicts.set(affix, verdict);
    }
    // A verdict on an affix that this build lacks stays in sight, so that it can be reopened.
    for (const verdict of waiting) {
      const classes = verdict.host === "verbs" ? ["VERB" as const] : [];
      const affix = newAffix({ ...parseAffix(this.decisions.naming.word(verdict.word)), slot: 0, classes }, this.named);
      this.named.push(affix);
      this.verdicts.set(affix, verdict);
    }
  }

  /** `path` holds the affixes whose verdicts led here. A merge that would close a circle is not made. */
  private fateOf(affix: Affix, path: readonly Affix[]): Fate {
    const { verdict, into, parts } = this.verdicts.get(affix) ?? {};
    if (verdict === "rejected") return [];
    if (verdict === "divided" && parts && !path.includes(affix)) {
      return this.partsOf(affix, parts).flatMap((part) => {
        const fate = this.fateOf(part, [...path, affix]);
        return fate.length ? fate : { form: part.form, affix: this.placeOf(part) };
      });
    }
    const root = verdict === "merged" && into ? this.rootOf(affix) : affix;
    return [{ form: affix.form, affix: this.placeOf(root) }];
  }

  /** The affix at the end of a chain of merges. One that is gone takes in no other, and a circle ends at its commonest. */
  private rootOf(affix: Affix): Affix {
    const chain = [affix];
    for (;;) {
      const last = chain[chain.length - 1];
      const { verdict, into } = this.verdicts.get(last) ?? {};
      const next = verdict === "merged" && into ? this.find(into) : undefined;
      if (!next || this.isGone(next)) return last;
      if (chain.includes(next)) {
        const circle = chain.slice(chain.indexOf(next));
        return this.named.filter((one) => circle.includes(one)).sort(commonestFirst)[0];
      }
      chain.push(next);
    }
  }

  private find(name: AffixName): Affix | undefined {
    const spelled = this.alike(name, name.found).map(({ affix }) => affix);
    return spelled.find((affix) => this.nameOf(affix).found === name.found) ?? spelled.at(0);
  }

  private isGone(affix: Affix): boolean {
    const { verdict } = this.verdicts.get(affix) ?? {};
    return verdict === "rejected" || verdict === "divided";
  }

  /** Each part is the affix of that spelling whose gloss is most like the whole's, or else a new one. */
  private partsOf(whole: Affix, parts: readonly string[]): Affix[] {
    return parts.map((typed) => {
      const part = { ...whole, form: this.decisions.naming.word(typed) };
      const known = this.alike({ word: withHyphens(part), host: hostOfAffix(whole) }, whole.gloss || undefined);
      const standing = known.find(({ affix }) => this.verdicts.get(affix)?.verdict !== "rejected") ?? known.at(0);
      if (standing) return standing.affix;
      const added = newAffix(part, this.named);
      this.named.push(added);
      return added;
    });
  }

  /** The place in `affixes` of one of `named` that stands. */
  private placeOf(affix: Affix): number {
    const { verdict, gloss } = this.verdicts.get(affix) ?? {};
    const place =
      this.places.get(affix) ??
      this.affixes.push({ ...(verdict === "accepted" ? accepted(affix, gloss) : affix), count: 0 }) - 1;
    this.places.set(affix, place);
    return place;
  }
}
