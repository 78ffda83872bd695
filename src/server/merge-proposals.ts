/** The merges that the page proposes, of affixes and of entries, and the decisions that answer them. */
import { ElakaError } from "../core/errors.js";
import { counted } from "../core/wording.js";
import type { WordClass } from "../lexicon/categories.js";
import { citationOf, type Lexeme } from "../lexicon/model.js";
import type { Decision } from "../review/decisions.js";
import type { Dictionary } from "../review/dictionary.js";
import { mergeEntries } from "../review/editing.js";
import type { Entry } from "../review/entry.js";
import { affixesApart, judgeAffixes } from "../review/grammar/affix-edits.js";
import type { GrammarState } from "../review/grammar/grammar-state.js";
import { type Page, pageOf } from "./paging.js";

export type Merged = "affixes" | "entries";

/** An affix or an entry. */
export interface MergeSide {
  id: string;
  name: string;
  gloss: string;
  wordClass?: WordClass;
  /** How many word forms it has, and a few of those. */
  forms: number;
  examples: string[];
}

export interface Proposal {
  /** The one that would join the other. */
  one: MergeSide;
  into: MergeSide;
  remark?: string;
}

export interface Pair {
  one: string;
  into: string;
}

const PAGE_PROPOSALS = 40;
const EXAMPLES = 4;

export function entrySide(entry: Lexeme): MergeSide {
  const { id, wordClass, forms, glosses } = entry;
  const gloss = glosses.slice(0, 2).map(({ text }) => text);
  const examples = forms.slice(0, EXAMPLES).map(({ word }) => word);
  return { id, name: citationOf(entry), gloss: gloss.join(", "), wordClass, forms: forms.length, examples };
}

function affixSide(state: GrammarState, index: number): MergeSide {
  const { id, affix, gloss, forms, examples } = state.sketch(index);
  return { id, name: affix, gloss, forms, examples: examples.map(({ morphs }) => morphs) };
}

export function proposals(state: GrammarState, merged: Merged, offset: number): Page<Proposal> {
  if (merged === "entries") {
    const page = pageOf(state.nearLexemes(), offset, PAGE_PROPOSALS);
    return {
      ...page,
      items: page.items.map(({ lexeme, into }) => ({ one: entrySide(lexeme), into: entrySide(into) })),
    };
  }
  const page = pageOf(state.nearAffixes(), offset, PAGE_PROPOSALS);
  const items = page.items.map(({ variant, into, shared, lexemes }) => ({
    one: affixSide(state, variant),
    into: affixSide(state, into),
    remark: `${shared} of ${counted(lexemes, "stem")} ${shared === 1 ? "takes" : "take"} both`,
  }));
  return { ...page, items };
}

export function entryWithId(dictionary: Dictionary, id: string): Entry {
  const entry = dictionary.entryById(id);
  if (!entry) throw new ElakaError("The project no longer has that entry. It may have been deleted or built again.");
  return entry;
}

/** That each pair is one, or else that it is not. */
export function judgePairs(dictionary: Dictionary, merged: Merged, pairs: readonly Pair[], isOne: boolean): Decision[] {
  return pairs.flatMap(({ one, into }): Decision[] => {
    if (merged === "affixes") {
      return isOne
        ? judgeAffixes(dictionary, [{ affix: one, verdict: "merged", into }])
        : [affixesApart(dictionary, one, into)];
    }
    const [entry, target] = [one, into].map((id) => entryWithId(dictionary, id));
    if (entry.id === target.id) throw new ElakaError(`These are one entry already, "${citationOf(entry)}".`);
    return isOne
      ? mergeEntries(dictionary, entry, target)
      : [{ kind: "apart", word: entry.forms[0].word, other: target.forms[0].word }];
  });
}
