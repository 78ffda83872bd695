/**
 * Takes back the cuts that part nothing. Spare slots spell an affix letter by letter, as in Finnish `-s-s-a`, because
 * vowel harmony makes its letters seem free. Within one lexeme they are not: where one stands, so does the next.
 */
import { Tally } from "../../compute/sparse.js";
import { type AffixPattern, explainFeatures } from "./affix-features.js";

/**
 * Two neighbours are one affix if, in a lexeme that has them together, its other forms with either one have both this
 * often. It takes more where one of them marks a feature, and most where both do.
 */
const LEAST_BOND = [0.35, 0.5, 0.75];

interface Bond {
  /** In how many lexemes the pair stands, each counted by the share of the first one's uses there that it makes up. */
  uses: number;
  /** The same for the lexemes where the first stands in several forms, and how often another form then has the pair. */
  trials: number;
  repeats: number;
}

/** How surely one affix brings along another. `step` leads from an affix to the neighbour that is meant. */
function bondsOf(
  lexemes: readonly AffixPattern[][],
  affixCount: number,
  step: number,
): (affix: number, neighbour: number) => number {
  const bonds = new Map<number, Bond>();
  const holders = new Int32Array(affixCount);
  const [uses, pairs] = [new Tally(affixCount), new Map<number, number>()];
  for (const forms of lexemes) {
    for (const { affixes } of forms) {
      for (let place = 0; place < affixes.length; place++) {
        uses.add(affixes[place], 1);
        if (place + step < 0 || place + step === affixes.length) continue;
        const pair = affixes[place] * affixCount + affixes[place + step];
        pairs.set(pair, (pairs.get(pair) ?? 0) + 1);
      }
    }
    for (let place = 0; place < uses.size; place++) holders[uses.keys[place]]++;
    for (const [pair, count] of pairs) {
      const all = uses.sums[Math.floor(pair / affixCount)];
      const bond = bonds.get(pair) ?? { uses: 0, trials: 0, repeats: 0 };
      bonds.set(pair, bond);
      bond.uses += count / all;
      if (all < 2) continue;
      bond.trials += count / all;
      bond.repeats += ((count / all) * (count - 1)) / (all - 1);
    }
    uses.clear();
    if (pairs.size) pairs.clear();
  }
  return (affix, neighbour) => {
    const bond = bonds.get(affix * affixCount + neighbour);
    // Where no lexeme has the affix twice, the whole vocabulary decides.
    return bond ? (bond.repeats + bond.uses / holders[affix]) / (bond.trials + 1) : 0;
  };
}

/** `lexemes` holds the pattern of each lexeme's every form. The result tells whether two neighbours are one affix. */
export function findBound(
  lexemes: readonly AffixPattern[][],
  affixCount: number,
): (outer: number, inner: number) => boolean {
  const [inward, outward] = [bondsOf(lexemes, affixCount, 1), bondsOf(lexemes, affixCount, -1)];
  const meaningful = explainFeatures([...new Set(lexemes.flat())], affixCount).map((features) =>
    Math.sign(Object.keys(features).length),
  );
  const isTagged = meaningful.includes(1);
  return (outer, inner) =>
    Math.max(inward(outer, inner), outward(inner, outer)) >
    LEAST_BOND[isTagged ? meaningful[outer] + meaningful[inner] : 1];
}
