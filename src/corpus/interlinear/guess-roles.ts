/** Tells the tiers whose names say nothing by what they hold. */
import type { Role } from "./passage.js";

export interface Candidate {
  /** What it holds for each passage, with spaces between its items. */
  values: readonly string[];
  /** Whether the file divides it into words or morphs, as ELAN can. */
  isDivided?: boolean;
  role?: Role;
}

/** A translation shares far fewer pairs of letters with its text, and underlying forms share more. */
const ALIKE = 0.55;
/** Lines that stand under one another have as many items in at least this share of passages. */
const MOSTLY = 0.7;
const PASSAGES_COMPARED = 200;

function pairsOf(text: string): string[] {
  const letters = text.toLowerCase().normalize("NFD").match(/\p{L}/gu) ?? [];
  return letters.slice(1).map((letter, place) => letters[place] + letter);
}

/** Dice's coefficient of two lists. */
export function overlap(one: readonly string[], other: readonly string[]): number {
  const unmatched = new Map<string, number>();
  for (const item of other) unmatched.set(item, (unmatched.get(item) ?? 0) + 1);
  const shared = one.filter((item) => (unmatched.set(item, (unmatched.get(item) ?? 0) - 1).get(item) as number) >= 0);
  return shared.length && (2 * shared.length) / (one.length + other.length);
}

const itemsIn = (value: string): string[] => value.split(/\s+/).filter((item) => /[\p{L}\p{N}]/u.test(item));
const partsIn = (value: string): string[] => itemsIn(value.replace(/[-=]/g, " "));

/** The mean of `measure` over the passages that both have. */
function compared(one: Candidate, other: Candidate, measure: (a: string, b: string) => number | boolean): number {
  const shared = [...one.values.keys()].filter((at) => one.values[at] && other.values[at]).slice(0, PASSAGES_COMPARED);
  return shared.reduce((sum, at) => sum + Number(measure(one.values[at], other.values[at])), 0) / (shared.length || 1);
}

function share(values: readonly string[], test: (value: string) => boolean): number {
  const filled = values.filter(Boolean);
  return filled.filter(test).length / (filled.length || 1);
}

/** Such as `Pear.001`: all different, and each ends in a number. */
export function areLabels(values: readonly string[]): boolean {
  const filled = values.filter(Boolean);
  return (
    share(filled, (value) => /^\S*(?: \S*)?\d[a-z]?$/.test(value)) > MOSTLY && new Set(filled).size === filled.length
  );
}

/** Running text, as opposed to labels, codes or single words. */
export function areSentences(values: readonly string[]): boolean {
  const filled = values.filter(Boolean);
  const hasWords = (value: string): boolean => /\p{L}\S*\s.*\p{L}|\p{Lo}{6}/u.test(value);
  return share(filled, hasWords) > 1 - MOSTLY && !areLabels(filled) && 2 * new Set(filled).size > filled.length;
}

/** Gives a role to each of `others` that has none and shows one. Each role but that of a named translation is given once. */
export function guessRoles(text: Candidate, others: readonly Candidate[]): void {
  const holder = (role: Role): Candidate | undefined => others.find((other) => other.role === role);
  const open = (): Candidate[] => others.filter(({ role }) => !role);
  const give = (candidate: Candidate, role: Role): void => {
    candidate.role = holder(role) ? "none" : role;
  };
  for (const candidate of open()) {
    if (!candidate.isDivided && areLabels(candidate.values)) give(candidate, "label");
    else if (compared(candidate, text, (a, b) => overlap(pairsOf(a), pairsOf(b))) > ALIKE) {
      const isCut = compared(candidate, text, (a, b) => partsIn(a).length > partsIn(b).length) > 1 - MOSTLY;
      give(
        candidate,
        isCut || (candidate.isDivided && holder("words")) ? "morphs" : candidate.isDivided ? "words" : "none",
      );
    }
  }
  const standsUnder = (upper: Candidate | undefined, lower: Candidate): boolean =>
    !!upper && compared(upper, lower, (a, b) => itemsIn(a).length === itemsIn(b).length) > MOSTLY;
  const variety = ({ values }: Candidate): number => new Set(values.flatMap(partsIn)).size;
  // There are more meanings than word classes.
  for (const candidate of open().sort((a, b) => variety(b) - variety(a))) {
    const hasLabels = candidate.isDivided || share(candidate.values, (value) => /[-.=]\d?\p{Lu}{2}/u.test(value)) > 0.5;
    if (standsUnder(holder("morphs"), candidate) || (hasLabels && standsUnder(holder("words") ?? text, candidate))) {
      give(candidate, holder("glosses") ? "classes" : "glosses");
    }
  }
  const filled = ({ values }: Candidate): number => values.filter(Boolean).length;
  for (const candidate of open()) {
    const isTranslation =
      !candidate.isDivided && areSentences(candidate.values) && 2 * filled(candidate) >= filled(text);
    give(candidate, isTranslation ? "translation" : "none");
  }
}
