/**
 * Gives a build's lexemes, senses and affixes the ids that they had in the build before, by what they have in common.
 * A lexeme that a person has touched always keeps its id, so a build never merges two of those.
 */
import { Guids, senseName } from "../ids.js";
import type { LearnedAffix } from "../learned.js";
import type { Lemmas, NamedGloss } from "../lemmas.js";
import {
  type Affix,
  blankLexeme,
  commonestFirst,
  formIn,
  type Gloss,
  type Lexeme,
  type Sense,
  withHyphens,
} from "../model.js";
import { type Arrival, type Regrouping, regrouped } from "../regroup.js";

/** A lexeme as its readers last saw it. */
export interface EarlierLexeme
  extends Pick<Lexeme, "id" | "headword" | "written" | "homograph" | "formerIds" | "formerHeadwords" | "anchors"> {
  forms: readonly { word: string; count: number }[];
  senses: readonly { id: string; glosses: readonly (NamedGloss & Partial<Pick<Gloss, "status">>)[] }[];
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
  /** How the new lexeme has the earlier headword: `SAME_HEADWORD`, `AMONG_FORMS`, or 0 for not at all. */
  naming: number;
  /** Whether their main senses share a gloss. */
  agrees: boolean;
}

const [AMONG_FORMS, SAME_HEADWORD] = [1, 2];

/** Homographs share their spellings, so a shared gloss multiplies an overlap by this. */
const AGREEMENT_FACTOR = 4;

const strengthOf = ({ overlap, agrees }: Match): number => (overlap + 1) * (agrees ? AGREEMENT_FACTOR : 1);

/** A synonym with less than this share of the links of a sense's best gloss may be that of a single stray form. */
const USUAL_SHARE = 0.1;

function usualGlosses({ senses }: Lexeme): Gloss[] {
  const glosses = senses.at(0)?.glosses ?? [];
  return glosses.filter(({ links }) => links >= USUAL_SHARE * glosses[0].links);
}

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
    const attested = earlier.forms.filter(({ count }) => count > 0);
    for (const form of attested.length ? attested : earlier.forms) {
      for (const { lexeme, count } of holders.get(form.word) ?? []) {
        if (count !== undefined) overlaps.set(lexeme, (overlaps.get(lexeme) ?? 0) + Math.min(count, form.count) + 1);
      }
    }
    const meaning = earlier.senses.at(0)?.glosses ?? [];
    const accepted = meaning.filter(({ status }) => status === "accepted");
    const keys = new Set((accepted.length ? accepted : meaning).flatMap((gloss) => lemmas.keysOf(gloss)));
    const matches = Array.from(overlaps, ([lexeme, overlap]): Match => {
      const one = lexemes[lexeme];
      const named = one.headword === earlier.headword ? SAME_HEADWORD : formIn(one, earlier.headword) ? AMONG_FORMS : 0;
      // A lexeme that has the headword and none of the tokens is a homograph.
      const naming = overlap || !attested.length ? named : 0;
      const agrees = usualGlosses(one).some((gloss) => keys.has(lemmas.keyOf(gloss)));
      return { earlier, lexeme, overlap, naming, agrees };
    });
    matches.sort((a, b) => strengthOf(b) - strengthOf(a));
    if (!earlier.isTouched) return matches;
    // A person's decisions were about the word that she saw as the headword, in the meaning that she saw there.
    const [strongest] = matches;
    const isAlike = (match: Match): number => Number(match.agrees && (match.naming > 0 || match === strongest));
    return matches.sort((a, b) => isAlike(b) - isAlike(a) || b.naming - a.naming);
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
  // The only sense of a lexeme is still that sense when a person has reworded it.
  const earlier = predecessors.flatMap(({ senses }) => senses);
  if (!ids.size && earlier.length === 1 && lexeme.senses.length === 1) ids.set(lexeme.senses[0].id, earlier[0].id);
  const guids = new Guids([...ids.values(), ...lexeme.anchors.map(([, , , sense]) => sense)]);
  for (const { id, glosses } of lexeme.senses) {
    if (!ids.has(id)) ids.set(id, guids.derive(senseName(lexeme.id, glosses[0].text)));
  }
  for (const use of lexeme.forms.flatMap(({ uses }) => uses)) use.sense = ids.get(use.sense ?? "");
  return { ...lexeme, senses: lexeme.senses.map((sense) => ({ ...sense, id: ids.get(sense.id) ?? sense.id })) };
}

/** The new lexemes, each with the earlier ones that it succeeds. It takes the id of the first of those. */
class Succession {
  readonly predecessors: EarlierLexeme[][];
  private readonly placed = new Set<EarlierLexeme>();

  constructor(
    readonly lexemes: Lexeme[],
    private readonly how: Regrouping,
  ) {
    this.predecessors = lexemes.map(() => []);
  }

  /**
   * Gives each touched lexeme its best match, unless another has a better right to that. One that means something else
   * and has a lesser share of the tokens is no successor: a person took its forms out, or added it as a homograph.
   */
  matchTouched(matches: readonly Match[][], taught: readonly string[]): void {
    const { lexemes } = this;
    const best = matches.flatMap((own) => (own.at(0)?.earlier.isTouched ? own[0] : []));
    const largest = lexemes.map(() => 0);
    for (const { lexeme, overlap } of matches.flat()) largest[lexeme] = Math.max(largest[lexeme], overlap);
    const examples = new Set(taught);
    const isExample = ({ forms }: Lexeme): boolean => forms.some(({ word }) => examples.has(word));
    const taughtClasses = new Set(lexemes.filter(isExample).flatMap(({ wordClass }) => wordClass ?? []));
    for (const match of best.toSorted((a, b) => b.naming - a.naming || strengthOf(b) - strengthOf(a))) {
      const lexeme = lexemes[match.lexeme];
      const isAsTaught = match.naming === SAME_HEADWORD && match.earlier.forms.some(({ word }) => examples.has(word));
      const isSuccessor = match.agrees || match.overlap === largest[match.lexeme] || isAsTaught;
      if (!isSuccessor || this.predecessors[match.lexeme].length) continue;
      this.inherit(match);
      const isTaught = isExample(lexeme) || (lexeme.wordClass && taughtClasses.has(lexeme.wordClass));
      // A reviewed headword keeps its capitals, and gives way only to a citation form that people have taught.
      const keepsHeadword =
        match.naming === SAME_HEADWORD ? !lexeme.written : match.naming === AMONG_FORMS && !isTaught;
      const { headword, written } = match.earlier;
      if (keepsHeadword) lexemes[match.lexeme] = { ...lexeme, headword, written };
    }
  }

  /** Makes a lexeme for a touched one that has no successor, with the forms that it had in its `match`. */
  keepApart(earlier: EarlierLexeme, match: Match | undefined): void {
    if (this.placed.has(earlier)) return;
    const { id, headword, written } = earlier;
    const arrivals = match ? this.takeBack(match) : [];
    const { wordClass, isName = false } = arrivals.at(0)?.from ?? {};
    this.lexemes.push(regrouped({ ...blankLexeme(id, headword), written, wordClass, isName }, [], arrivals, this.how));
    this.predecessors.push([earlier]);
    this.placed.add(earlier);
  }

  /** The strongest matches inherit first. A lexeme that then finds all its matches taken was merged into the best. */
  matchOthers(matches: readonly Match[]): void {
    const open = matches
      .filter(({ earlier }) => !this.placed.has(earlier))
      .sort((a, b) => strengthOf(b) - strengthOf(a));
    for (const match of open) if (!this.predecessors[match.lexeme].length) this.inherit(match);
    for (const match of open) this.inherit(match);
  }

  private inherit({ earlier, lexeme }: Match): void {
    if (!this.placed.has(earlier)) this.predecessors[lexeme].push(earlier);
    this.placed.add(earlier);
  }

  /** Removes from a new lexeme the forms whose tokens were the earlier one's, and not those of any that it succeeds. */
  private takeBack({ earlier, lexeme }: Match): Arrival[] {
    const from = this.lexemes[lexeme];
    const rival = this.predecessors[lexeme].at(0);
    const countIn = (one: EarlierLexeme | undefined, word: string): number =>
      one?.forms.find((form) => form.word === word)?.count ?? 0;
    const forms = from.forms.filter(({ word, count }) => 2 * countIn(earlier, word) > count && !countIn(rival, word));
    const kept = from.forms.filter((form) => !forms.includes(form));
    const rest = regrouped(from, kept, [], this.how);
    const { headword = kept.at(0)?.word ?? from.headword, written } =
      (formIn({ forms }, from.headword) ? rival : from) ?? {};
    this.lexemes[lexeme] = { ...rest, headword, written };
    return forms.map((form) => ({ form, from }));
  }
}

/** `assembled`, commonest first and with lasting ids, and a lexeme for each touched one that has no successor. */
export function identify(assembled: readonly Lexeme[], legacy: Legacy, how: Regrouping): Lexeme[] {
  const succession = new Succession(assembled.toSorted(commonestFirst), how);
  const { lexemes, predecessors } = succession;
  const matches = findMatches(lexemes, legacy.lexemes, how.lemmas);
  succession.matchTouched(matches, legacy.taught);
  for (const [index, earlier] of legacy.lexemes.entries()) {
    if (earlier.isTouched) succession.keepApart(earlier, matches[index].at(0));
  }
  succession.matchOthers(matches.flat());

  const guids = new Guids(predecessors.flatMap((own) => own.at(0)?.id ?? []));
  const ids = lexemes.map(({ headword }, index) => predecessors[index].at(0)?.id ?? guids.derive(headword));
  const inUse = new Set(ids);
  const identified = lexemes.map((lexeme, index) => {
    const [first, ...absorbed] = predecessors[index];
    const formerIds = [...(first?.formerIds ?? []), ...absorbed.flatMap(({ id, formerIds }) => [id, ...formerIds])];
    const named = first?.isTouched ? [first.headword, ...first.formerHeadwords] : [];
    const inherited = {
      id: ids[index],
      homograph: first?.headword === lexeme.headword ? first.homograph : undefined,
      anchors: first?.anchors ?? [],
      formerIds: formerIds.filter((id) => !inUse.has(id)),
      formerHeadwords: [...new Set(named)].filter((word) => word !== lexeme.headword),
    };
    return withSenseIds({ ...lexeme, ...inherited }, predecessors[index], how.lemmas);
  });
  return identified.sort(commonestFirst);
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
