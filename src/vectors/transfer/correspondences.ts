/** Regular sound correspondences between two languages, learned from pairs of words that may be cognates. */
import { lettersOf } from "../../text/letters.js";
import { alignCognates } from "./letter-alignment.js";

/** A rule needs this many words behind it. */
const LEAST_EXAMPLES = 4;
/** Longer words teach nothing more, and take time with the square of their length. */
const LONGEST_WORD = 40;

/** A letter's surroundings, from the most telling to none. A space is the edge of the word. */
function contextsOf(letters: readonly string[], at: number): string[] {
  const [before = " ", letter, after = " "] = [letters[at - 1], letters[at], letters[at + 1]];
  return [`${before}\t${letter}\t${after}`, `\t${letter}\t${after}`, `${before}\t${letter}\t`, letter];
}

/** A function that spells a word of the first language as the second would: Swedish `sten` as Norwegian `stein`. */
export function learnRespelling(pairs: readonly (readonly [own: string, sister: string])[]): (word: string) => string {
  const usable = pairs.filter((pair) => pair.every((word) => word.length <= LONGEST_WORD));
  const seen = new Map<string, Map<string, number>>();
  for (const { letters, outputs } of alignCognates(
    usable.map(([own, sister]) => [lettersOf(own), lettersOf(sister)]),
  )) {
    for (const [at, output] of outputs.entries()) {
      for (const context of contextsOf(letters, at)) {
        const counts = seen.get(context) ?? new Map<string, number>();
        seen.set(context, counts.set(output, (counts.get(output) ?? 0) + 1));
      }
    }
  }
  const rules = new Map<string, string>();
  for (const [context, counts] of seen) {
    const [output, count] = [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
    const total = [...counts.values()].reduce((sum, each) => sum + each);
    if (count >= LEAST_EXAMPLES && 2 * count > total) rules.set(context, output);
  }
  const respellLetter = (letter: string, at: number, letters: string[]): string =>
    rules.get(contextsOf(letters, at).find((context) => rules.has(context)) ?? "") ?? letter;
  return (word) => lettersOf(word).map(respellLetter).join("") || word;
}
