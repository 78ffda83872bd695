/**
 * Gives a build's lexemes, senses and affixes the ids that they had in the build before, by what they have in common.
 * A lexeme that a person has touched always keeps its id, so a build never merges two of those.
 */
import { Guids, senseName } from "../ids.js";
import type { LearnedAffix } from "../learned.js";
import type { Lemmas, NamedGloss } from "../lemmas.js";
import { type Affix, blankLexeme, commonestFirst, formIn, type Lexeme, type Sense, withHyphens } from "../model.js";
import { type Regrouping, regrouped } from "../regroup.js";

/** A lexeme as its readers last saw it. */
export interface EarlierLexeme
  extends Pick<Lexeme, "id" | "headword" | "written" | "homograph" | "formerIds" | "formerHeadwords" | "anchors"> {
  forms: readonly { word: string; count: number }[];
  senses: readonly { id: string; glosses: readonly NamedGloss[] }[];
  /** Whether any decision bears on it. */
  isTouched: boolean;
}

/** What the build before leaves to this one. */
export interface Legacy {
  lexemes: readonly EarlierLexeme[];
  affixes: readonly Affix[];
  /** The words that people have filed under another headword, as examples of citation forms. */
  taught: readonly string[];
}

interface Match {
  earlier: EarlierLexeme;
  /** An index into the new lexemes. */
  lexeme: number;
  /** How many tokens the two share, and one more for each spelling. */
  overlap: number;
  /** 2 if the new lexeme has the earlier headword as its own, 1 if as a form. */
  naming: number;
  /** Whether they share a gloss. */
  agrees: boolean;
}

/** Homographs share their spellings, so a shared gloss multiplies an overlap by this. */
const AGREEMENT_FACTOR = 4;

const strengthOf = ({ overlap, agrees }: Match): number => (overlap + 1) * (agrees ? AGREEMENT_FACTOR : 1);

/** For each earlier lexeme, the new ones that share a form or the headword with it, best first. */
function findMatches(lexemes: readonly Lexeme[], all: readonly EarlierLexeme[], lemmas: Lemmas): Match[][] {
  const holders = new Map<string, { lexeme: number; count?: number }[]>();
  const hold = (word: string, holder: { lexeme: number; count?: number }): unknown =>
    holders.get(word)?.push(holder) ?? holders.set(word, [holder]);
  for (const [lexeme, { headword, forms }] of lexemes.entries()) {
    hold(headword, { lexeme });
    for (const { word, count } of forms) hold(word, { lexeme, count });
  }
  return all.map((earlier) => {
    const overlaps = new Map(holders.get(earlier.headword)?.map(({ lexeme }) => [lexeme, 0]));
    for (const form of earlier.forms) {
      for (const { lexeme, count } of holders.get(form.word) ?? []) {
        if (count !== undefined) overlaps.set(lexeme, (overlaps.get(lexeme) ?? 0) + Math.min(count, form.count) + 1);
      }
    }
    const keys = new Set(earlier.senses.flatMap(({ glosses }) => glosses.map((gloss) => lemmas.keyOf(gloss))));
    const matches = Array.from(overlaps, ([lexeme, overlap]): Match => {
      const one = lexemes[lexeme];
      const naming = one.headword === earlier.headword ? 2 : Number(formIn(one, earlier.headword) !== undefined);
      const agrees = one.senses.at(0)?.glosses.some((gloss) => keys.has(lemmas.keyOf(gloss))) ?? false;
      return { earlier, lexeme, overlap, naming, agrees };
    });
    // A person's decisions were about the word that she saw as the headword.
    const priority = ({ naming, agrees }: Match): number => (earlier.isTouched && naming ? naming + 2 * +agrees : 0);
    return matches.sort((a, b) => priority(b) - priority(a) || strengthOf(b) - strengthOf(a));
  });
}

/** `lexeme` with lasting ids on its senses: each takes that of the first earlier sense with one of its glosses. */
function withSenseIds(lexeme: Lexeme, predecessors: readonly EarlierLexeme[], lemmas: Lemmas): Lexeme {
  const ids = new Map<string, string>();
  for (const { id, glosses } of predecessors.flatMap(({ senses }) => senses)) {
    const free = lexeme.senses.filter((one) => !ids.has(one.id));
    const holding = (isSame: (own: NamedGloss, gloss: NamedGloss) => boolean): Sense[] =>
      glosses.flatMap((gloss) => free.filter((one) => one.glosses.some((own) => isSame(own, gloss))));
    const heir =
      holding((own, gloss) => own.text === gloss.text && own.language === gloss.language).at(0) ??
      holding((own, gloss) => lemmas.keyOf(own) === lemmas.keyOf(gloss)).at(0);
    if (heir) ids.set(heir.id, id);
  }
  const guids = new Guids([...ids.values(), ...lexeme.anchors.map(([, , , sense]) => sense)]);
  for (const { id, glosses } of lexeme.senses) {
    if (!ids.has(id)) ids.set(id, guids.derive(senseName(lexeme.id, glosses[0].text)));
  }
  for (const use of lexeme.forms.flatMap(({ uses }) => uses)) use.sense = ids.get(use.sense ?? "");
  return { ...lexeme, senses: lexeme.senses.map((sense) => ({ ...sense, id: ids.get(sense.id) ?? sense.id })) };
}

/** `assembled`, commonest first and with lasting ids, and a lexeme for each touched one that has no successor. */
export function identify(
  assembled: readonly Lexeme[],
  { lexemes: earlier, taught }: Omit<Legacy, "affixes">,
  how: Regrouping,
): Lexeme[] {
  const lexemes = assembled.toSorted(commonestFirst);
  const matches = findMatches(lexemes, earlier, how.lemmas);
  const predecessors: EarlierLexeme[][] = lexemes.map(() => []);
  const placed = new Set<EarlierLexeme>();
  function inherit({ earlier: one, lexeme }: Match): void {
    predecessors[lexeme].push(one);
    placed.add(one);
  }

  const isExample = ({ forms }: Lexeme): boolean => forms.some(({ word }) => examples.has(word));
  const examples = new Set(taught);
  const taughtClasses = new Set(lexemes.filter(isExample).flatMap(({ wordClass }) => wordClass ?? []));
  /** A reviewed headword keeps its capitals, and gives way only to a citation form that people have taught. */
  function keepsHeadword({ lexeme, naming }: Match): boolean {
    const { wordClass, written } = lexemes[lexeme];
    if (naming === 2) return written === undefined;
    return naming === 1 && !isExample(lexemes[lexeme]) && !(wordClass && taughtClasses.has(wordClass));
  }

  const touched = matches.flatMap((own) => (own.at(0)?.earlier.isTouched ? own[0] : []));
  for (const match of touched.sort((a, b) => b.naming - a.naming || strengthOf(b) - strengthOf(a))) {
    if (predecessors[match.lexeme].length) continue;
    inherit(match);
    const { headword, written } = match.earlier;
    if (keepsHeadword(match)) lexemes[match.lexeme] = { ...lexemes[match.lexeme], headword, written };
  }
  for (const [index, one] of earlier.entries()) {
    if (!one.isTouched || placed.has(one)) continue;
    const merger = matches[index].at(0)?.lexeme;
    const from = merger === undefined ? undefined : lexemes[merger];
    const rival = merger === undefined ? undefined : predecessors[merger][0];
    const had = (holder: EarlierLexeme | undefined, word: string): boolean =>
      holder?.forms.some((form) => form.word === word && form.count > 0) ?? false;
    const forms = from?.forms.filter(({ word }) => had(one, word) && !had(rival, word)) ?? [];
    const { wordClass, isName = false } = (forms.length && from) || {};
    const apart = { ...blankLexeme(one.id, one.headword), written: one.written, wordClass, isName };
    const arrivals = forms.map((form) => ({ form, from }));
    if (from && merger !== undefined) {
      const kept = from.forms.filter((form) => !forms.includes(form));
      const rest = regrouped(from, kept, [], how);
      const isRenamed = rival && forms.some(({ word }) => word === from.headword);
      lexemes[merger] = isRenamed ? { ...rest, headword: rival.headword, written: rival.written } : rest;
    }
    lexemes.push(regrouped(apart, [], arrivals, how));
    predecessors.push([one]);
    placed.add(one);
  }
  const untouched = matches.flat().filter((match) => !placed.has(match.earlier));
  untouched.sort((a, b) => strengthOf(b) - strengthOf(a));
  for (const match of untouched) if (!placed.has(match.earlier) && !predecessors[match.lexeme].length) inherit(match);
  for (const match of untouched) if (!placed.has(match.earlier)) inherit(match);

  const guids = new Guids(predecessors.flatMap((own) => own.at(0)?.id ?? []));
  const ids = lexemes.map(({ headword }, index) => predecessors[index].at(0)?.id ?? guids.derive(headword));
  const inUse = new Set(ids);
  return lexemes
    .map((lexeme, index) => {
      const [first, ...absorbed] = predecessors[index];
      const formerIds = [...(first?.formerIds ?? []), ...absorbed.flatMap(({ id, formerIds }) => [id, ...formerIds])];
      const named = first?.isTouched ? [first.headword, ...first.formerHeadwords] : [];
      const identified = {
        ...lexeme,
        id: ids[index],
        homograph: first?.headword === lexeme.headword ? first.homograph : undefined,
        anchors: first?.anchors ?? [],
        formerIds: formerIds.filter((id) => !inUse.has(id)),
        formerHeadwords: [...new Set(named)].filter((word) => word !== lexeme.headword),
      };
      return withSenseIds(identified, predecessors[index], how.lemmas);
    })
    .sort(commonestFirst);
}

/** Each affix takes the id of an earlier one of its spelling: one with its gloss if there is one, else the commonest. */
export function identifyAffixes(learned: readonly LearnedAffix[], earlier: readonly Affix[]): Affix[] {
  const free = new Set(earlier.toSorted(commonestFirst));
  const ids = new Map<LearnedAffix, string>();
  for (const needsGloss of [true, false]) {
    for (const affix of learned.toSorted(commonestFirst).filter((one) => !ids.has(one))) {
      const same = [...free].find(
        ({ form, type, gloss }) => form === affix.form && type === affix.type && (!needsGloss || gloss === affix.gloss),
      );
      if (same && free.delete(same)) ids.set(affix, same.id);
    }
  }
  const guids = new Guids(ids.values());
  return learned.map((affix) => ({
    ...affix,
    id: ids.get(affix) ?? guids.derive(`affix ${withHyphens(affix)}`),
    status: "machine",
  }));
}
