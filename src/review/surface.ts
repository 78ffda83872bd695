/** Fits morphs to a word that they do not spell. Linguists write underlying forms, such as `mu-ana` for `mwana`. */
import { lettersOf } from "../text/letters.js";
import type { CutDecision } from "./grammar-decisions.js";

export type Cut = Pick<CutDecision, "morphs" | "glosses">;

/** A letter that differs only in its marks is nearly the same. A change costs less than a loss and a gain together. */
const COSTS = { marks: 0.4, change: 1.2, gap: 1 };
/** With a greater cost than this for each letter, as `go-PST` has for `went`, no cut can be placed. */
const MOST_COST = 0.6;

function changeCost(a: string, b: string): number {
  if (a === b) return 0;
  return a.normalize("NFD")[0] === b.normalize("NFD")[0] ? COSTS.marks : COSTS.change;
}

/** [underlying + 1][surface + 1] The least cost of turning each beginning of one into each beginning of the other. */
function editCosts(underlying: readonly string[], surface: readonly string[]): number[][] {
  const costs = [Array.from({ length: surface.length + 1 }, (_, j) => j * COSTS.gap)];
  for (const [i, letter] of underlying.entries()) {
    const row = [(i + 1) * COSTS.gap];
    for (const [j, other] of surface.entries()) {
      row.push(Math.min(costs[i][j] + changeCost(letter, other), costs[i][j + 1] + COSTS.gap, row[j] + COSTS.gap));
    }
    costs.push(row);
  }
  return costs;
}

/** The letters of `word` that each morph has become, or nothing if the two are too unlike. A new letter joins the morph after it. */
function spelledMorphs(word: string, morphs: readonly string[]): string[] | undefined {
  const letters = morphs.map((morph) => (/^[0∅ø]$/.test(morph) && !word.includes(morph) ? [] : lettersOf(morph)));
  const owners = letters.flatMap((own, morph) => own.map(() => morph));
  const [underlying, surface] = [letters.flat(), lettersOf(word)];
  const costs = editCosts(underlying, surface);
  let [i, j] = [underlying.length, surface.length];
  if (costs[i][j] > MOST_COST * Math.max(i, j)) return undefined;
  const spelled = morphs.map(() => "");
  while (j) {
    const isPaired = i > 0 && costs[i][j] === costs[i - 1][j - 1] + changeCost(underlying[i - 1], surface[j - 1]);
    if (!isPaired && i > 0 && costs[i][j] === costs[i - 1][j] + COSTS.gap) i--;
    else {
      const owner = owners[isPaired ? --i : Math.min(i, owners.length - 1)];
      spelled[owner] = surface[--j] + spelled[owner];
    }
  }
  return spelled;
}

/**
 * The cut as `word` spells it, or nothing if it is too unlike the word. A morph that left no letter, such as a zero,
 * gives its gloss to a neighbour. `normalize` is the tokeniser's.
 */
export function surfaceCut(
  { word: typed, morphs: typedMorphs, glosses }: Cut & { word: string },
  normalize: (word: string) => string,
): Cut | undefined {
  const [word, morphs] = [normalize(typed), typedMorphs.map(normalize)];
  if (morphs.join("") === word) return { morphs, glosses };
  const spelled = morphs.length > 1 ? spelledMorphs(word, morphs) : [word];
  if (!spelled) return undefined;
  const labels: string[][] = spelled.filter(Boolean).map(() => []);
  let place = -1;
  for (const [index, morph] of spelled.entries()) {
    if (morph) place++;
    if (glosses?.[index]) labels[Math.max(0, place)].push(glosses[index]);
  }
  return { morphs: spelled.filter(Boolean), glosses: glosses && labels.map((own) => own.join(".")) };
}
