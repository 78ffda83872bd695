/** A stored lexicon under the headwords that citation rules have given its lexemes since it was built. */
import { groupedBy } from "../../core/counting.js";
import type { Lexicon } from "../../lexicon/lexicon.js";
import { type EntrySummary, formIn, type Lexeme } from "../../lexicon/model.js";
import { numberHomographs } from "../../lexicon/regroup.js";
import { withoutMarks } from "../../text/marks.js";
import { areSameDecisions, type Decisions } from "../decisions.js";
import type { RuleDecision } from "../grammar-decisions.js";

/** `headwords` holds the new headword under each lexeme's id. */
function recited(stored: Lexicon, headwords: ReadonlyMap<string, string>): Lexicon {
  const holders = groupedBy(headwords.keys(), (id) => headwords.get(id));
  const renamed = new Map<Lexeme, Lexeme>();
  let unmarked: Map<string, string[]> | undefined;

  function cited(lexeme: Lexeme): Lexeme {
    const headword = headwords.get(lexeme.id);
    if (headword === undefined) return lexeme;
    // Verdicts that were given under the machine's headword must still find the lexeme.
    const formerHeadwords = [...lexeme.formerHeadwords, lexeme.headword].filter((word) => word !== headword);
    const known = renamed.get(lexeme) ?? { ...lexeme, headword, homograph: undefined, formerHeadwords };
    renamed.set(lexeme, known);
    return known;
  }

  const changed: Partial<Lexicon> = {
    lexeme(id) {
      const lexeme = stored.lexeme(id);
      return lexeme && cited(lexeme);
    },
    lexemesOf(word) {
      const named = (holders.get(word) ?? []).flatMap((id) => stored.lexeme(id) ?? []);
      const all = [...new Set([...stored.lexemesOf(word), ...named])].map(cited);
      const rank = (lexeme: Lexeme): number => (formIn(lexeme, word) ? 0 : lexeme.headword === word ? 1 : 2);
      return all.sort((a, b) => rank(a) - rank(b));
    },
    readAhead: (words) => stored.readAhead([...words, ...words.flatMap((word) => holders.get(word) ?? [])]),
    lexemes: (...listing) => stored.lexemes(...listing).map(cited),
    summaries: () =>
      numberHomographs(
        stored.summaries().map((summary): EntrySummary => {
          const headword = headwords.get(summary.id);
          return headword === undefined ? summary : { ...summary, headword, homograph: undefined };
        }),
      ),
    withGloss: (text) => stored.withGloss(text).map(cited),
    spelledLike(word) {
      unmarked ??= groupedBy(new Set(headwords.values()), withoutMarks);
      return [...stored.spelledLike(word), ...(unmarked.get(withoutMarks(word)) ?? [])];
    },
  };
  // Every other query is the stored lexicon's own.
  return new Proxy(stored, {
    get(_, name: keyof Lexicon) {
      const member = changed[name] ?? stored[name];
      return typeof member === "function" ? member.bind(stored) : member;
    },
  });
}

const latest = new WeakMap<Lexicon, { rules: readonly RuleDecision[]; lexicon: Lexicon }>();

/** It is the same object for as long as the rules are the same, and `stored` itself if none bears on this build. */
export function withCitationRules(stored: Lexicon, decisions: Decisions): Lexicon {
  const rules = decisions.inForce("citation-rule").filter(({ built }) => built === stored.settings.built);
  if (!rules.length) return stored;
  const known = latest.get(stored);
  if (known && areSameDecisions(known.rules, rules)) return known.lexicon;
  const lexicon = recited(stored, new Map(rules.flatMap(({ headwords }) => headwords)));
  latest.set(stored, { rules, lexicon });
  return lexicon;
}
