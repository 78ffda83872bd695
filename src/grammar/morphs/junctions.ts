/**
 * Takes back the cuts that part nothing. Spare slots spell an affix letter by letter, as in Finnish `-s-s-a`, because
 * vowel harmony makes its letters seem free. Within one lexeme they are not: where one stands, so does the next.
 */
import { type Features, leipzigLabels } from "../../lexicon/categories.js";
import { explainFeatures } from "./affix-features.js";
import type { SlotFiller } from "./template.js";

/**
 * Two neighbours are one affix if, in a lexeme that has them together, its other forms with either one have both this
 * often. It takes more where one of them marks a feature, and most where both do.
 */
const LEAST_BOND = [0.35, 0.5, 0.75];

interface Tally {
  /** In how many lexemes the pair stands, each counted by the share of the first one's uses there that it makes up. */
  uses: number;
  /** The same for the lexemes where the first stands in several forms, and how often another form then has the pair. */
  trials: number;
  repeats: number;
}

function keyOf(filler: SlotFiller | undefined): string {
  return filler ? filler.slot + filler.form : "";
}

/** How surely one affix brings along its neighbour on one side. `step` leads from an affix to that neighbour. */
function bondsOf(lexemes: readonly SlotFiller[][][], step: number): (run: SlotFiller[], place: number) => number {
  const pairs = new Map<string, Tally>();
  const holders = new Map<string, number>();
  for (const runs of lexemes) {
    const neighbours = new Map<string, string[]>();
    for (const run of runs) {
      for (let place = 0; place < run.length; place++) {
        const key = keyOf(run[place]);
        (neighbours.get(key) ?? neighbours.set(key, []).get(key))?.push(keyOf(run[place + step]));
      }
    }
    for (const [key, seen] of neighbours) {
      holders.set(key, (holders.get(key) ?? 0) + 1);
      for (const neighbour of new Set(seen)) {
        const count = seen.reduce((sum, other) => sum + Number(other === neighbour), 0);
        const tally = pairs.get(`${key} ${neighbour}`) ?? { uses: 0, trials: 0, repeats: 0 };
        pairs.set(`${key} ${neighbour}`, tally);
        tally.uses += count / seen.length;
        if (seen.length < 2) continue;
        tally.trials += count / seen.length;
        tally.repeats += ((count / seen.length) * (count - 1)) / (seen.length - 1);
      }
    }
  }
  return (run, place) => {
    const key = keyOf(run[place]);
    const { uses = 0, trials = 0, repeats = 0 } = pairs.get(`${key} ${keyOf(run[place + step])}`) ?? {};
    // Where no lexeme has the affix twice, the whole vocabulary decides.
    return (repeats + uses / (holders.get(key) ?? 1)) / (trials + 1);
  };
}

export interface SplitForm {
  run: SlotFiller[];
  features: Features;
}

/** `lexemes` holds each lexeme's forms. The result tells whether the affix at `place` in a run is one with the next. */
export function findBound(lexemes: readonly SplitForm[][]): (run: SlotFiller[], place: number) => boolean {
  const runs = lexemes.map((forms) => forms.map(({ run }) => run));
  const [inward, outward] = [bondsOf(runs, 1), bondsOf(runs, -1)];
  const meanings = explainFeatures(lexemes.flat().map(({ run, features }) => ({ affixes: run.map(keyOf), features })));
  const isTagged = [...meanings.values()].some((features) => leipzigLabels(features).length);
  const hasMeaning = (filler: SlotFiller): number => Math.sign(leipzigLabels(meanings.get(keyOf(filler)) ?? {}).length);
  return (run, place) => {
    const meaningful = isTagged ? hasMeaning(run[place]) + hasMeaning(run[place + 1]) : 1;
    return Math.max(inward(run, place), outward(run, place + 1)) > LEAST_BOND[meaningful];
  };
}
