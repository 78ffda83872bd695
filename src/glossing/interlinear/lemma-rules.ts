/**
 * How this linguist turns a word of a translation into a gloss: `walked` into `walk`, `buscó` into `buscar`, `red`
 * into `be.red`. The rules are learned from glosses that their own translations repeat, so they serve any language.
 */
import { tallies } from "./tally.js";
import { sharedStart } from "./translation.js";

const LONGEST_ENDING = 4;
const KEPT = "\t\t";
const MOST_LEMMAS = 3;
const LEAST_CHANCE = 0.06;

export class LemmaRules {
  /** By a word's ending. A rule is what to put before the word, what to take from its end, and what to add there. */
  private readonly rules = tallies<string, string>();
  private readonly pairs = new Set<string>();

  /** Both are in lower case. */
  add(word: string, gloss: string): void {
    if (this.pairs.has(`${word}\t${gloss}`)) return;
    this.pairs.add(`${word}\t${gloss}`);
    const [, before = "", lemma] = /^(\p{L}{1,2}[._])?(.*)$/su.exec(gloss) ?? [];
    const shared = sharedStart(word, lemma);
    if (shared < 2 || /\P{L}/u.test(lemma)) return;
    const rule = `${before}\t${word.slice(shared)}\t${lemma.slice(shared)}`;
    for (let length = 0; length <= Math.min(LONGEST_ENDING, word.length); length++) {
      this.rules.at(word.slice(word.length - length)).add(rule);
    }
  }

  /** The likeliest glosses that `word` would give, each with its chance. */
  lemmasOf(word: string): [gloss: string, chance: number][] {
    const lemmas: [string, number][] = [];
    for (const rule of new Set([
      KEPT,
      ...(this.rules.get(word.slice(-2)) ?? this.rules.at(word.slice(-1))).counts.keys(),
    ])) {
      const [before, taken, added] = rule.split("\t");
      if (!word.endsWith(taken) || (taken && word.length - taken.length < 2)) continue;
      let chance = rule === KEPT ? 1 : 0;
      for (let length = 0; length <= Math.min(LONGEST_ENDING, word.length); length++) {
        chance = this.rules.get(word.slice(word.length - length))?.chance(rule, chance) ?? chance;
      }
      lemmas.push([before + word.slice(0, word.length - taken.length) + added, chance]);
    }
    const total = lemmas.reduce((sum, [, chance]) => sum + chance, 0);
    return lemmas
      .map(([gloss, chance]): [string, number] => [gloss, chance / total])
      .sort((a, b) => b[1] - a[1])
      .filter(([, chance], rank) => rank === 0 || (rank < MOST_LEMMAS && chance >= LEAST_CHANCE));
  }
}
