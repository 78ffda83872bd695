/** What people's decisions teach the next build. */

import type { Hint } from "../glossing/hints.js";
import type { Teaching } from "../grammar/teaching.js";
import type { EarlierLexeme } from "../lexicon/compile/identify.js";
import { matchingForms, matchingWords } from "../text/as-typed.js";
import { glossKey } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import { parseAffix } from "./grammar/affix-inventory.js";
import { surfaceCut } from "./surface.js";

export function teachingOf(decisions: Decisions): Teaching {
  const { word: normalize } = decisions.naming;
  return {
    headwords: [...decisions.movedForms()],
    cuts: decisions.cuts().flatMap((cut) => surfaceCut(cut, normalize) ?? []),
    affixes: decisions.affixes().flatMap(({ word, gloss }) => {
      const { form, type } = parseAffix(normalize(word));
      return type === "infix" ? [] : { form, type, gloss };
    }),
  };
}

/**
 * What the verdicts on `headword` teach about `word`. An accepted gloss is folded to the words of a translation that
 * it stands for. A rejected one is not: `aunt (maternal)` may be wrong where `aunt` is right.
 */
function hintsOn(
  word: string,
  headword: string,
  decisions: Decisions,
  standIns: ReadonlyMap<string, string>,
): (Hint & { language?: string })[] {
  const hints = new Map<string, Hint & { language?: string }>();
  // A lexicon's headwords are exact, and a list's may be stems or alternatives.
  const isExact = decisions.importedAs(word).length > 0;
  for (const { gloss: typed, verdict, language, scope } of decisions.verdictsOn(headword)) {
    if (scope && word !== headword) continue;
    const belief = Number(verdict === "accepted");
    const standIn = standIns.get(`${word}\t${glossKey(typed)}`);
    for (const spelling of standIn ? [standIn] : isExact ? [word] : matchingWords(word, typed)) {
      for (const gloss of belief ? matchingForms(typed) : [glossKey(typed)]) {
        const key = `${spelling}\t${gloss}\t${language}`;
        if (belief || !hints.has(key)) hints.set(key, { word: spelling, gloss, belief, origin: "decision", language });
      }
    }
  }
  return [...hints.values()];
}

/**
 * For a gloss that was accepted on a citation form, the commonest form of its lexeme. The text may lack the citation
 * form, or have it only as a homograph, which must not learn that gloss.
 */
function standInsOf(earlier: readonly EarlierLexeme[]): Map<string, string> {
  return new Map(
    earlier.flatMap(({ anchors, forms }) => {
      const attested = forms.filter(({ count }) => count > 0).map(({ word }) => word);
      const bare = attested.length ? anchors.filter(([word]) => !attested.includes(word)) : [];
      return bare.map(([word, gloss]) => [`${word}\t${gloss}`, attested[0]] as const);
    }),
  );
}

/** The user's verdicts as hints, each with its language if it names one. A moved form takes its headword's too. */
export function decisionHints(
  decisions: Decisions,
  earlier: readonly EarlierLexeme[] = [],
): (Hint & { language?: string })[] {
  const standIns = standInsOf(earlier);
  const moved = [...decisions.movedForms()].filter(([word, headword]) => word !== headword);
  return [...Array.from(decisions.words(), (word) => [word, word]), ...moved].flatMap(([word, headword]) =>
    hintsOn(word, headword, decisions, standIns),
  );
}
