/**
 * Learns by analogy how a form is rewritten as its citation form. At each edge of the stem, a *rule* drops some of the
 * stem's letters and adds others. The rules of forms with the same affixes and the same outer letters count most.
 */
import { between, EDGES, PREFIXES, SUFFIXES } from "../morphs/runs.js";

/** A form, spelled without mobile marks. */
export interface StemmedForm {
  stem: string;
  /** [edges] */
  runs?: string[];
}

interface Rule {
  drops: string;
  adds: string;
}

/** A context's own rules count as much as the wider context's once it has this many examples for each of its rules. */
const CONTEXT_DOUBT = 0.5;
/** How many of its likeliest rules each edge offers. */
const RULES_TRIED = 4;
/** What rounding leaves of an example that was taken back. */
const NOTHING = 1e-6;
/** Wider contexts are not asked once they have no more say than this, and no rewriting is less likely. */
const NEGLIGIBLE = 0.01;

/** Where the longest run of letters that two strings share starts in each, and its length. */
export function sharedRun(first: string, second: string): [start: number, otherStart: number, length: number] {
  let best: [number, number, number] = [0, 0, 0];
  for (let start = 0; start < first.length; start++) {
    for (let other = 0; other < second.length; other++) {
      let length = 0;
      while (start + length < first.length && first[start + length] === second[other + length]) length++;
      if (length > best[2]) best = [start, other, length];
    }
  }
  return best;
}

/** From the widest to the narrowest. A form with no runs is all stem, and goes by its letters alone. */
function contextsOf({ stem, runs }: StemmedForm, edge: number): string[] {
  const outer = (letters: number): string => between(stem, edge, 0, Math.min(letters, stem.length));
  if (!runs) return [0, 1, 2, 3, 4, 5, 7].map(outer);
  const run = runs[edge];
  const nearest = edge === PREFIXES ? run.slice(-1) : run.slice(0, 1);
  return [
    "",
    outer(1),
    outer(2),
    ` ${nearest}`,
    outer(3),
    `${outer(1)} ${nearest}`,
    `  ${run}`,
    `${outer(1)}  ${run}`,
    `${outer(2)}  ${run}`,
  ];
}

export class Rewriter {
  /** [edges] Under each context, the weight of each rule. */
  private readonly tables = EDGES.map(() => new Map<string, Map<Rule, number>>());
  private readonly rules = new Map<string, Rule>();

  /** A negative weight takes an example back. A form that shares too little with its citation form teaches nothing. */
  learn(form: StemmedForm, citation: string, weight: number): void {
    const { stem } = form;
    const [start, otherStart, length] = sharedRun(stem, citation);
    if (2 * length <= Math.min(stem.length, citation.length)) return;
    const rules = [
      this.ruleOf(stem.slice(0, start), citation.slice(0, otherStart)),
      this.ruleOf(stem.slice(start + length), citation.slice(otherStart + length)),
    ];
    for (const edge of EDGES) {
      for (const context of contextsOf(form, edge)) {
        const weights = this.tables[edge].get(context) ?? new Map<Rule, number>();
        this.tables[edge].set(context, weights.set(rules[edge], (weights.get(rules[edge]) ?? 0) + weight));
      }
    }
  }

  /** The citation forms that `form` may have, each with its chance. */
  rewrite(form: StemmedForm): [citation: string, chance: number][] {
    const { stem } = form;
    const closings = this.likeliest(form, SUFFIXES);
    return this.likeliest(form, PREFIXES).flatMap(([opening, first]) =>
      closings.flatMap(([closing, second]): [string, number][] => {
        const kept = stem.slice(opening.drops.length, stem.length - closing.drops.length);
        return kept && first * second > NEGLIGIBLE ? [[opening.adds + kept + closing.adds, first * second]] : [];
      }),
    );
  }

  private ruleOf(drops: string, adds: string): Rule {
    const rule = this.rules.get(`${drops}\t${adds}`) ?? { drops, adds };
    this.rules.set(`${drops}\t${adds}`, rule);
    return rule;
  }

  /** Each context's rules are mixed with the wider one's, by Witten and Bell's smoothing. */
  private likeliest(form: StemmedForm, edge: number): [Rule, number][] {
    const chances = new Map<Rule, number>();
    let left = 1;
    for (const context of contextsOf(form, edge).reverse()) {
      const weights = this.tables[edge].get(context);
      if (!weights) continue;
      let all = 0;
      for (const weight of weights.values()) if (weight > NOTHING) all += weight + (context ? CONTEXT_DOUBT : 0);
      let taken = 0;
      for (const [rule, weight] of weights) {
        const fits = edge === PREFIXES ? form.stem.startsWith(rule.drops) : form.stem.endsWith(rule.drops);
        if (weight <= NOTHING || !fits) continue;
        chances.set(rule, (chances.get(rule) ?? 0) + (left * weight) / all);
        taken += weight / all;
      }
      left *= 1 - taken;
      if (left < NEGLIGIBLE) break;
    }
    return [...chances].sort((a, b) => b[1] - a[1]).slice(0, RULES_TRIED);
  }
}
