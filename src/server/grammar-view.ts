/** What the page shows of the grammar. */
import { isSketched, type Paradigm, type SketchedAffix, type SketchedForm } from "../grammar/sketch.js";
import type { AffixHost, CitationRule } from "../grammar/teaching.js";
import type { WordClass } from "../lexicon/categories.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type Affix, citationOf, type Lexeme, withHyphens } from "../lexicon/model.js";
import { namedAffix } from "../review/grammar/affix-edits.js";
import { hostOfAffix } from "../review/grammar/affix-inventory.js";
import { GrammarState } from "../review/grammar/grammar-state.js";
import { type Survey, surveyOf } from "../review/grammar/survey.js";
import type { AffixVerdict } from "../review/grammar-decisions.js";
import type { ServedFolder } from "./workspace.js";

export interface ListedAffix extends SketchedAffix {
  host: AffixHost;
  /** Whether it has a verdict, which can be withdrawn. */
  isJudged: boolean;
}

/** An affix that no longer stands by itself. */
export interface RemovedAffix extends Pick<AffixVerdict, "verdict" | "host"> {
  id: string;
  affix: string;
  /** The affixes that stand in its place. */
  heirs: string[];
}

export interface AffixList {
  isTagged: boolean;
  affixes: ListedAffix[];
  removed: RemovedAffix[];
}

export interface AffixDetails {
  /** Absent if it was rejected, divided or merged. */
  affix?: ListedAffix;
  /** From the clearest to the most doubtful, so that a false affix shows. */
  examples: SketchedForm[];
  /** The affixes that it could be a variant of. */
  others: Pick<ListedAffix, "id" | "affix" | "gloss" | "host">[];
}

export interface NamedEntry {
  id: string;
  /** Its commonest form. */
  word: string;
  headword: string;
  gloss: string;
}

export interface CitedClass {
  wordClass?: WordClass;
  paradigm?: Paradigm;
  rule?: CitationRule & { isBuiltIn: boolean };
  /** Its commonest entries that inflect, to give as examples. */
  entries: NamedEntry[];
}

const AFFIX_EXAMPLES = 8;
const CLASS_EXAMPLES = 5;
/** These can have a rule even in a text that is too short for a model paradigm. */
const MAIN_CLASSES: readonly WordClass[] = ["NOUN", "VERB"];

const surveys = new WeakMap<Lexicon, Promise<Survey>>();

/** The grammar of the project as it is now. The first call for each build waits for its survey. */
export async function currentGrammar(workspace: ServedFolder): Promise<GrammarState> {
  const { lexicon } = workspace.current().dictionary;
  const surveying = surveys.get(lexicon) ?? surveyOf(lexicon);
  surveys.set(lexicon, surveying);
  const [outcome] = await Promise.allSettled([surveying]);
  if (outcome.status === "rejected") surveys.delete(lexicon);
  // A build or a decision may have come meanwhile.
  const { dictionary } = workspace.current();
  return dictionary.lexicon === lexicon ? new GrammarState(dictionary, await surveying) : currentGrammar(workspace);
}

function listed(state: GrammarState, index: number): ListedAffix {
  const { verdicts } = state.dictionary.morphs.inventory;
  const affix = state.sketch(index);
  return { ...affix, host: hostOfAffix(affix), isJudged: [...verdicts.keys()].some(({ id }) => id === affix.id) };
}

export function affixList(state: GrammarState): AffixList {
  const { affixes, named, fates, verdicts } = state.dictionary.morphs.inventory;
  const removed = named.flatMap((affix, index): RemovedAffix[] => {
    const heirs = fates[index].map((part) => affixes[part.affix]);
    const { verdict, host } = verdicts.get(affix) ?? {};
    if (!verdict || !host || heirs.some(({ id }) => id === affix.id)) return [];
    return [{ id: affix.id, affix: withHyphens(affix), verdict, host, heirs: heirs.map(withHyphens) }];
  });
  return {
    isTagged: state.survey.lexemes.some(({ wordClass }) => wordClass),
    affixes: affixes.map((_, index) => listed(state, index)).filter(isSketched),
    removed,
  };
}

export function affixDetails(state: GrammarState, id: string): AffixDetails {
  const { inventory } = state.dictionary.morphs;
  const own = namedAffix(inventory, id);
  const index = inventory.affixes.findIndex((one) => one.id === id);
  if (index < 0) return { examples: [], others: [] };
  const uses = [...state.evidence(index).bestOfLexemes.values()];
  const step = Math.ceil(uses.length / AFFIX_EXAMPLES);
  const isOfHost = (affix: Affix): number => Number(hostOfAffix(affix) === hostOfAffix(own));
  return {
    affix: listed(state, index),
    examples: uses.filter((_, place) => place % step === 0).map(({ form, lexeme }) => state.shown(form, lexeme)),
    others: inventory.affixes
      .filter((one) => one.type === own.type && one.id !== id)
      .sort((a, b) => isOfHost(b) - isOfHost(a) || (a.form < b.form ? -1 : 1))
      .map((one) => ({ id: one.id, affix: withHyphens(one), gloss: one.gloss, host: hostOfAffix(one) })),
  };
}

export function namedEntry(entry: Lexeme): NamedEntry {
  const { id, forms, glosses } = entry;
  return { id, word: forms[0].word, headword: citationOf(entry), gloss: glosses.at(0)?.text ?? "" };
}

export function citedClasses(state: GrammarState): CitedClass[] {
  const { survey, dictionary } = state;
  const paradigms = state.paradigms();
  const rules = dictionary.decisions.inForce("citation-rule");
  const isTagged = survey.lexemes.some(({ wordClass }) => wordClass);
  const others = [...paradigms, ...rules].map(({ wordClass }) => wordClass);
  return Array.from(new Set([...(isTagged ? MAIN_CLASSES : [undefined]), ...others]), (wordClass) => {
    const rule = rules.find((one) => one.wordClass === wordClass);
    const entries = survey.lexemes
      .filter((lexeme) => lexeme.wordClass === wordClass && lexeme.forms.length > 1)
      .flatMap((lexeme) => (state.current(lexeme)?.id === lexeme.id ? (state.current(lexeme) ?? []) : []));
    return {
      wordClass,
      paradigm: paradigms.find((one) => one.wordClass === wordClass),
      rule: rule && {
        wordClass,
        cell: rule.cell,
        examples: rule.examples,
        isBuiltIn: rule.built !== dictionary.settings.built,
      },
      entries: entries.slice(0, CLASS_EXAMPLES).map(namedEntry),
    };
  }).filter(({ entries, rule }) => entries.length || rule);
}
