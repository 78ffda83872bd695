/** Aligns the letters of word pairs from two languages, in any scripts, and so finds the pairs that are cognates. */

export type LetterPair = [own: readonly string[], sister: readonly string[]];

/** The log odds that a letter of the first language stands for one of the second, against chance. */
type Scores = Map<string, Map<string, number>>;

/** What a letter with no partner costs, and one whose partner was never seen with it. */
const GAP = -2;
const STRANGER = -3;
/** Cognates average this much for each letter. Unrelated words average below zero. */
const COGNATE_SCORE = 0.4;
const ROUNDS = 3;

function scoresOf(matches: readonly [string, string][]): Scores {
  const scores: Scores = new Map();
  const totals = new Map<string, number>();
  for (const [own, sister] of matches) {
    const counts = scores.get(own) ?? new Map<string, number>();
    scores.set(own, counts.set(sister, (counts.get(sister) ?? 0) + 1));
    totals.set(sister, (totals.get(sister) ?? 0) + 1);
  }
  for (const counts of scores.values()) {
    const share = [...counts.values()].reduce((sum, count) => sum + count) / matches.length;
    for (const [sister, count] of counts) {
      counts.set(sister, Math.max(STRANGER, Math.log(count / (1 + share * (totals.get(sister) ?? 0)))));
    }
  }
  return scores;
}

interface LetterAlignment {
  score: number;
  /** For each own letter, the sister's letters that stand in its place. Letters with no partner join the one before. */
  outputs: string[];
  matches: [string, string][];
}

/** Needleman and Wunsch's algorithm. */
function alignPair([own, sister]: LetterPair, scores: Scores): LetterAlignment {
  const width = sister.length + 1;
  const best = new Float64Array((own.length + 1) * width);
  for (let j = 1; j < width; j++) best[j] = j * GAP;
  for (let i = 1; i <= own.length; i++) {
    const partners = scores.get(own[i - 1]);
    best[i * width] = i * GAP;
    for (let j = 1, at = i * width + 1; j < width; j++, at++) {
      const matched = best[at - width - 1] + (partners?.get(sister[j - 1]) ?? STRANGER);
      best[at] = Math.max(matched, best[at - width] + GAP, best[at - 1] + GAP);
    }
  }
  const alignment: LetterAlignment = { score: best[best.length - 1], outputs: own.map(() => ""), matches: [] };
  for (let i = own.length, j = sister.length; j > 0; ) {
    const at = i * width + j;
    const isInserted = i === 0 || best[at] === best[at - 1] + GAP;
    if (!isInserted && best[at] === best[at - width] + GAP) {
      i--;
      continue;
    }
    const holder = Math.max(0, i - 1);
    alignment.outputs[holder] = sister[--j] + alignment.outputs[holder];
    if (!isInserted) alignment.matches.push([own[--i], sister[j]]);
  }
  return alignment;
}

/** The cognates among `pairs`: each own word's letters, and what stands for each in the sister's word. By hard EM. */
export function alignCognates(pairs: readonly LetterPair[]): { letters: readonly string[]; outputs: string[] }[] {
  // At first, each letter is taken to stand for the one equally far through the other word.
  let matches = pairs.flatMap(([own, sister]) =>
    own.map((letter, at): [string, string] => [letter, sister[Math.floor(((at + 0.5) * sister.length) / own.length)]]),
  );
  let cognates: (LetterAlignment & { letters: readonly string[] })[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const scores = scoresOf(matches);
    const least = (COGNATE_SCORE * round) / (ROUNDS - 1);
    cognates = pairs
      .map((pair) => ({ ...alignPair(pair, scores), letters: pair[0] }))
      .filter(({ score, letters }) => score > least * letters.length);
    matches = cognates.flatMap((cognate) => cognate.matches);
  }
  return cognates;
}
