/** What people's decisions teach the next build. */

import { countsOf } from "../core/counting.js";
import type { Hint } from "../glossing/hints.js";
import type { TaughtAffix, Teaching } from "../grammar/teaching.js";
import type { EarlierLexeme } from "../lexicon/compile/identify.js";
import { withHyphens } from "../lexicon/model.js";
import { matchingForms, matchingWords } from "../text/as-typed.js";
import { glossKey } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import { tokenCuts } from "./given-analyses.js";
import { parseAffix } from "./grammar/affix-inventory.js";
import { surfaceCut } from "./surface.js";

type Inflected = Pick<EarlierLexeme, "id" | "forms">;

/** Each entry that a person has renamed, by its commonest form that no homograph has. */
function renamings(decisions: Decisions, lexemes: readonly Inflected[]): Teaching["citations"] {
  const citations = new Map(decisions.inForce("citation").map(({ lexeme, citation }) => [lexeme, citation]));
  const holders = countsOf(citations.size ? lexemes.flatMap(({ forms }) => forms.map(({ word }) => word)) : []);
  return lexemes.flatMap(({ id, forms }): Teaching["citations"] => {
    const citation = citations.get(id);
    const form = citation && forms.find(({ word, count }) => count && holders.get(word) === 1);
    return form ? [[form.word, decisions.naming.word(citation)]] : [];
  });
}

function taughtAffixes(decisions: Decisions): Pick<Teaching, "affixes" | "nonAffixes"> {
  const taught = (word: string, more: Partial<TaughtAffix>): TaughtAffix[] => {
    const { form, type } = parseAffix(decisions.naming.word(word));
    return type === "infix" ? [] : [{ form, type, ...more }];
  };
  const verdicts = decisions.inForce("affix-verdict");
  const vouched = verdicts.flatMap(({ word, host, verdict, parts, into }) => {
    if (verdict === "rejected") return [];
    if (into) return [...taught(word, { host }), ...taught(into.word, { host: into.host })];
    const { type } = parseAffix(word);
    return (parts?.map((form) => withHyphens({ form, type })) ?? [word]).flatMap((one) => taught(one, { host }));
  });
  return {
    affixes: [...decisions.affixes().flatMap(({ word, gloss }) => taught(word, { gloss })), ...vouched],
    // The learner cannot tell homonyms apart, so a verdict on one of those is only laid over its results.
    nonAffixes: verdicts.flatMap(({ word, host, verdict, found }) =>
      (verdict === "rejected" || verdict === "divided") && found === undefined ? taught(word, { host }) : [],
    ),
  };
}

/** `lexemes` are those that the decisions were made on. */
export function teachingOf(decisions: Decisions, lexemes: readonly Inflected[] = []): Teaching {
  const { word: normalize } = decisions.naming;
  return {
    headwords: [...decisions.taughtHeadwords()],
    citations: renamings(decisions, lexemes),
    rules: decisions.inForce("citation-rule").map(({ wordClass, cell, examples }) => ({
      wordClass,
      cell,
      examples: examples.map(([word, citation]) => [normalize(word), normalize(citation)]),
    })),
    cuts: [...decisions.cuts(), ...tokenCuts(decisions)].flatMap((cut) => surfaceCut(cut, normalize) ?? []),
    ...taughtAffixes(decisions),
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
    if (verdict === "unchecked" || scope) continue;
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
