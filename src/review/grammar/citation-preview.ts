/** Applies a citation rule to a dictionary as it stands, with the learner that a build uses. */

import { groupedBy } from "../../core/counting.js";
import { ElakaError } from "../../core/errors.js";
import { citationForms, type UncitedLexeme } from "../../grammar/citation/citation-forms.js";
import type { InflectedForm } from "../../grammar/citation/plainest.js";
import { withRules } from "../../grammar/citation-rules.js";
import { withoutMobileMarks } from "../../grammar/kinship/mobile-marks.js";
import type { CitationRule } from "../../grammar/teaching.js";
import { citationOf, commonestFirst, type Form, formIn } from "../../lexicon/model.js";
import { isPhrase } from "../../lexicon/phrases.js";
import type { Dictionary } from "../dictionary.js";
import type { Entry } from "../entry.js";
import { type RuleDecision, wordsOfClass } from "../grammar-decisions.js";
import { teachingOf } from "../teaching.js";

export interface HeadwordChange {
  /** The entry's commonest form, which names it in an example. */
  word: string;
  gloss: string;
  before: string;
  after: string;
  /** Whether the text has the new headword as a form of this entry. */
  isAttested: boolean;
}

export interface RuleEffect {
  decision: RuleDecision;
  /** Commonest first. */
  changes: HeadwordChange[];
  /** How many entries the rule is about. */
  entries: number;
}

/** A stored lexeme does not say how sure its class is. Most are about this sure. */
const CLASS_CHANCE = 0.85;

function inflected({ word, count, features, prefixes, stem, suffixes }: Form): InflectedForm {
  const cut = { affixes: [prefixes, suffixes.toReversed()], runs: [prefixes.join(""), suffixes.join("")], stem };
  return { word, count, features, cut };
}

/** `entries` as the learner takes them. `named` holds the citation forms that people have given to words. */
function uncited(entries: readonly Entry[], named: ReadonlyMap<string, string>): UncitedLexeme[] {
  const lexemes = entries.map(({ wordClass, headword, forms }): UncitedLexeme => {
    const taught = forms.filter(({ word }) => named.has(word));
    return {
      wordClass,
      classChance: CLASS_CHANCE,
      forms: forms.filter(({ count }) => count).map(inflected),
      synonyms: [],
      taught: taught.length
        ? { citation: headword, isExample: taught.some(({ word }) => word !== headword) }
        : undefined,
    };
  });
  const byGloss = groupedBy(entries.keys(), (index) => entries[index].glosses.at(0)?.text);
  for (const [gloss, indices] of byGloss) {
    const synonyms = gloss === undefined ? [] : indices.map((index) => lexemes[index]);
    for (const lexeme of synonyms) lexeme.synonyms = synonyms;
  }
  return lexemes;
}

/** `rule` is as it was typed. A headword that a person has chosen or imported stays. */
export function effectOfRule(dictionary: Dictionary, rule: CitationRule, mobileMarks: string): RuleEffect {
  const { lexicon, decisions, settings, tokenizer } = dictionary;
  const counted = dictionary.entries().filter(({ count }) => count);
  const all = counted.filter(({ headword }) => !isPhrase(headword));
  const { headwords, citations: renamed, rules } = teachingOf(decisions, all);
  // Adjectives are cited as nouns are, until they have a rule of their own.
  const hasAdjectives = rule.wordClass === "NOUN" && !rules.some(({ wordClass }) => wordClass === "ADJ");
  const entries = all.filter(({ wordClass }) => wordClass === rule.wordClass || (hasAdjectives && wordClass === "ADJ"));
  const examples = rule.examples.map(([word, citation]): [string, string] => [
    tokenizer.normalize(word),
    tokenizer.normalize(citation),
  ]);
  const named = new Map([...headwords.map(([, citation]): [string, string] => [citation, citation]), ...headwords]);
  const stranger = examples.find(
    ([word]) => !entries.some((entry) => entry.wordClass === rule.wordClass && formIn(entry, word)),
  );
  if (stranger)
    throw new ElakaError(`"${stranger[0]}" is not a form of any of the text's ${wordsOfClass(rule.wordClass)}.`);
  const lexemes = uncited(entries, named);
  const keys = all.flatMap(({ forms }) => forms.map(({ word }) => withoutMobileMarks(word, mobileMarks)));
  const citations = citationForms(
    withRules(lexemes, { rules: [{ ...rule, examples }], citations: renamed }),
    keys,
    mobileMarks,
  );

  const isOwn = ({ id, headword, imported }: Entry): boolean =>
    dictionary.reshaped.isRenamed(id) || imported.length > 0 || lexicon.lexeme(id)?.headword !== headword;
  const cited = entries.flatMap((entry, index) =>
    lexemes[index].taught || isOwn(entry) ? [] : { entry, headword: citations[index] },
  );
  // A lexeme of several words follows the one among them that is of its class.
  const renewed = new Map(cited.toReversed().map(({ entry, headword }) => [entry.headword, headword]));
  const phrases = counted.filter((entry) => isPhrase(entry.headword) && entry.wordClass === rule.wordClass);
  for (const entry of phrases.filter((one) => !named.has(one.headword) && !isOwn(one))) {
    const words = entry.headword.split(" ");
    const heads = words.filter((word) => renewed.has(word));
    if (heads.length !== 1) continue;
    cited.push({ entry, headword: words.map((word) => renewed.get(word) ?? word).join(" ") });
  }
  cited.sort((a, b) => commonestFirst(a.entry, b.entry));
  const earlier = decisions.latest("citation-rule", rule.wordClass ?? "");
  const wasRecited = new Set(earlier?.built === settings.built ? earlier.headwords.map(([id]) => id) : []);
  return {
    decision: {
      kind: "citation-rule",
      word: wordsOfClass(rule.wordClass),
      ...rule,
      built: settings.built,
      headwords: cited
        .filter(({ entry, headword }) => headword !== entry.headword || wasRecited.has(entry.id))
        .map(({ entry, headword }) => [entry.id, headword]),
    },
    changes: cited
      .filter(({ entry, headword }) => headword !== entry.headword)
      .map(({ entry, headword }) => ({
        word: entry.forms[0].word,
        gloss: entry.glosses.at(0)?.text ?? "",
        before: citationOf(entry),
        after: citationOf({ ...entry, headword }),
        isAttested: formIn(entry, headword) !== undefined,
      })),
    entries: entries.length + phrases.length,
  };
}
