/** Which of a new build's languages the verdicts under each earlier tag belong to. */

import type { Languages } from "../lexicon/language-tags.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import { isUnnamed } from "../text/language-tag.js";
import type { Side } from "../text/side.js";
import type { Decision } from "./decisions.js";

/** Glosses are in a reference's language if it has this share of their words. Fewer words than these prove nothing. */
const KNOWN_SHARE = 0.6;
const FEWEST_WORDS = 3;

/** The index of the reference that has most of the words of these glosses. Names are left out, being alike in many. */
function referenceWith(glosses: readonly string[], references: readonly Side[]): number | undefined {
  const common = glosses.filter((gloss) => gloss === gloss.toLowerCase());
  const shares = references.map(({ tokenizer, text }) => {
    const [words, known] = [[...new Set(common.flatMap(tokenizer.words))], new Set(text.words)];
    return words.length < FEWEST_WORDS ? 0 : words.filter((word) => known.has(word)).length / words.length;
  });
  const best = Math.max(0, ...shares);
  return best >= KNOWN_SHARE ? shares.indexOf(best) : undefined;
}

/** What becomes of the earlier build's own tags. A private one whose language has gone stands for itself. */
function successorsOf(earlier: ProjectSettings, languages: Languages): Map<string, string> {
  const successors = new Map<string, string>();
  for (const [place, tag] of earlier.glossLanguages.entries()) {
    // Where a build has no reference, only the user can tell the glosses' language.
    const lacking = [earlier, languages].filter(({ references }) => !references.length).length;
    const isStillWorking = place === 0 && lacking >= (isUnnamed(tag) ? 1 : 2);
    const successor = languages.successors.get(tag) ?? (isStillWorking ? languages.glosses[0] : undefined);
    if (languages.glosses.includes(tag)) continue;
    if (successor || isUnnamed(tag)) successors.set(tag, successor ?? tag);
  }
  return successors;
}

/** The `formerTags` of a build with these languages and references, which replaces `earlier`. */
export function formerTagsOf(
  earlier: ProjectSettings | undefined,
  languages: Languages,
  references: readonly Side[],
  decisions: readonly Decision[],
): [string, string][] {
  const successors = earlier ? successorsOf(earlier, languages) : new Map<string, string>();
  const older = (earlier?.formerTags ?? []).map(([tag, then]) => [tag, successors.get(then) ?? then] as const);
  const former = new Map([...older, ...successors]);
  // A private tag that no reference bears any longer: the glosses themselves may show their language.
  const verdicts = decisions.filter((decision) => decision.kind === "gloss");
  for (const tag of new Set(verdicts.map(({ language }) => language))) {
    const present = tag && (former.get(tag) ?? tag);
    if (!present || !isUnnamed(present) || languages.glosses.includes(present)) continue;
    const glosses = verdicts.filter(({ language }) => language === tag).map(({ gloss }) => gloss);
    const reference = referenceWith(glosses, references);
    if (reference !== undefined) former.set(tag, languages.references[reference]);
  }
  return [...former].filter(([tag]) => !languages.glosses.includes(tag));
}
