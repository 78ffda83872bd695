/** Everything in a text that a consultant should look at. */
import { groupedBy } from "../core/counting.js";
import { lineCount, lineLength } from "../text/indexed.js";
import { type CheckedText, gatherEvidence } from "./evidence.js";
import type { Suspicion } from "./finding.js";
import { matchScorer, nearbyScores } from "./matches.js";
import { findChangedMeanings } from "./meaning/meaning.js";
import { compareVerses } from "./meaning/support.js";
import { findEmptyVerses } from "./missing.js";
import { findShifts } from "./shifts.js";
import { findMisspellings } from "./spelling.js";
import { findSwaps } from "./swaps.js";
import { findInconsistentTerms } from "./terms.js";
import { findPoorVerses } from "./verses.js";

/** A verse that is plainly out of place, cut short or lengthened is not also reported for each of its words. */
function suspicionsOf(text: CheckedText): Suspicion[] {
  const evidence = gatherEvidence(text);
  const comparison = compareVerses(evidence);
  const explained = new Set<number>();
  const explaining = (suspicions: Suspicion[]): Suspicion[] => {
    for (const { lines, score } of suspicions) if (score >= 0) for (const line of lines) explained.add(line);
    return suspicions;
  };
  const scoreOf = matchScorer(evidence);
  const matches = nearbyScores(scoreOf, lineCount(text.source));
  const runs = findShifts(matches);
  const shifts = explaining(runs.filter(({ lines }) => lines.length > 2));
  const swaps = explaining(findSwaps(scoreOf, matches, explained, text.labelOf));
  // Two verses that changed places may also look like a run, when one of them resembles its other neighbour.
  shifts.push(...explaining(runs.filter(({ lines }) => !lines.some((line) => explained.has(line)))));
  const terms = findInconsistentTerms(evidence, explained);
  const poor = explaining(findPoorVerses(comparison, matches, explained));
  const slips = findMisspellings(comparison);
  const misspelled = new Set(slips.flatMap(({ places, score }) => (score >= 0 ? places[0] : [])));
  const meanings = findChangedMeanings(comparison, explained, misspelled);
  // Weak evidence that a stretch is lacking or added is enough in a verse whose meaning is also found to differ.
  const differing = new Set(meanings.flatMap(({ lines, score }) => (score >= 0 ? lines : [])));
  for (const suspicion of poor) if (differing.has(suspicion.lines[0])) suspicion.score = Math.max(0, suspicion.score);
  return [...findEmptyVerses(text), ...shifts, ...swaps, ...poor, ...meanings, ...terms, ...slips];
}

/** What several references agree on. The first of them gives the message. */
export interface Agreement {
  /** Under the index of each text that has the verse, what was found there. */
  suspicions: Map<number, Suspicion>;
  /** The mean of their scores. */
  score: number;
}

/** `texts` are one text beside each of its references. A suspicion stands only if every reference that has its verse raises it. */
export function checkTexts(texts: readonly CheckedText[]): Agreement[] {
  const found = texts.map(suspicionsOf);
  const byGround = found.map((all) =>
    groupedBy(
      all.flatMap((suspicion) => suspicion.grounds.map((ground) => ({ ground, suspicion }))),
      ({ ground }) => ground,
    ),
  );
  return found.flatMap((all, index) =>
    all.flatMap((suspicion) => {
      const witnesses = [...texts.keys()].filter((one) =>
        suspicion.lines.some((line) => lineLength(texts[one].target, line)),
      );
      if ((witnesses.at(0) ?? 0) !== index) return [];
      const suspicions = new Map([[index, suspicion]]);
      for (const other of witnesses.slice(1)) {
        const [alike] = suspicion.grounds.flatMap((ground) => byGround[other].get(ground) ?? []);
        if (!alike) return [];
        suspicions.set(other, alike.suspicion);
      }
      return {
        suspicions,
        score: [...suspicions.values()].reduce((sum, { score }) => sum + score, 0) / suspicions.size,
      };
    }),
  );
}
