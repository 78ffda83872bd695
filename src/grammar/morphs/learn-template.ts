/** Learns one template from the runs around the stems: it cuts them finely, joins what is one, and drops what is rare. */
import type { Features } from "../../lexicon/categories.js";
import type { KnownAffixes } from "../teaching.js";
import { AffixPattern } from "./affix-features.js";
import { fitTemplate, type WeightedRun } from "./fit-template.js";
import { findBound } from "./junctions.js";
import { PREFIXES, templateOf } from "./runs.js";
import type { StemSearch } from "./stem-search.js";
import { type SlotFiller, Template } from "./template.js";

/** An affix must be taken by this many lexemes, and by this share of those that have its template. */
const PRODUCTIVE = { lexemes: 3, share: 0.004 };
/** An affix that a person has listed counts as if this share of the lexemes, and a few more, had shown it. */
const LISTED = { lexemes: 3, share: 0.01 };
/** A second round joins what the first has made neighbours. */
const JOINING_ROUNDS = 2;

/** Runs count by the root of their words, so that a common one is still cut into its parts. */
function damped(count: number): number {
  return Math.min(count, Math.sqrt(count));
}

/** The run and the features of each form of each lexeme. */
type Lexemes = readonly { run: string; features: Features }[][];

/** Each run's affixes, from the word's edge inward. */
type Splits = Map<string, SlotFiller[]>;

function withBoundJoined(splits: Splits, lexemes: Lexemes, edge: number, listed: ReadonlySet<string>): Splits {
  const ids = new Map<string, number>();
  const idOf = ({ slot, form }: SlotFiller): number => ids.get(slot + form) ?? ids.set(slot + form, ids.size).size - 1;
  const patterns = new Map(Array.from(splits, ([run, fillers]) => [run, new AffixPattern(fillers.map(idOf))]));
  const unknown = new AffixPattern([]);
  const isBound = findBound(
    lexemes.map((forms) =>
      forms.map(({ run, features }) => {
        const pattern = patterns.get(run) ?? unknown;
        pattern.add(features);
        return pattern;
      }),
    ),
    ids.size,
  );
  return new Map(
    Array.from(splits, ([run, fillers]) => {
      const joined: SlotFiller[] = [];
      for (const [place, inner] of fillers.entries()) {
        const outer = fillers[place - 1];
        const joins = place && !listed.has(outer.form) && !listed.has(inner.form) && isBound(idOf(outer), idOf(inner));
        const { form = "", slot = inner.slot } = (joins ? joined.pop() : undefined) ?? {};
        joined.push({ slot, form: edge === PREFIXES ? form + inner.form : inner.form + form });
      }
      return [run, joined];
    }),
  );
}

/** The affixes that enough lexemes take. */
function productiveIn(splits: Splits, lexemes: Lexemes): Set<string> {
  const takers = new Map<string, Set<number>>();
  for (const [lexeme, forms] of lexemes.entries()) {
    for (const { run } of forms) {
      for (const { form } of splits.get(run) ?? [])
        takers.set(form, (takers.get(form) ?? new Set<number>()).add(lexeme));
    }
  }
  const least = Math.max(PRODUCTIVE.lexemes, PRODUCTIVE.share * lexemes.length);
  return new Set([...takers].flatMap(([form, { size }]) => (size >= least ? form : [])));
}

/** `kind` is one of `TEMPLATES`. `features` is [words]. */
export function learnTemplate(
  search: StemSearch,
  edge: number,
  kind: number,
  { listed, barred }: KnownAffixes,
  features: readonly Features[],
): Template {
  const lexemes = search.paradigms
    .filter(({ inflection }) => templateOf(inflection) === kind)
    .map(({ words }) => words.map((word) => ({ run: search.runAt[edge][word], features: features[word] })));
  const counts = search.runs(edge, (inflection) => templateOf(inflection) === kind);
  const runs = Array.from(counts, ([run, count]): WeightedRun => ({ run, weight: damped(count) }));
  const weight = damped(LISTED.lexemes + LISTED.share * lexemes.length);
  const given = Array.from(listed, (run): WeightedRun => ({ run, weight, affixes: [run] }));

  const fine = new Template(fitTemplate([...runs, ...given], edge));
  let splits: Splits = new Map();
  for (const { run } of runs) {
    const fillers = fine.split(run);
    if (fillers) splits.set(run, fillers);
  }
  for (let round = 0; round < JOINING_ROUNDS; round++) splits = withBoundJoined(splits, lexemes, edge, listed);

  const productive = productiveIn(splits, lexemes);
  const kept = runs
    .map((one) => ({ ...one, affixes: splits.get(one.run)?.map(({ form }) => form) }))
    .filter(({ affixes }) => affixes?.every((form) => listed.has(form) || (productive.has(form) && !barred.has(form))));
  return new Template(fitTemplate([...kept, ...given], edge));
}
