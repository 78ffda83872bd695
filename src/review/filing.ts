/**
 * The lexemes after `headword` decisions, each of which files one form under a headword.
 *
 * A headword goes to the lexeme that is cited so. Failing that, it renames the lexeme that has it as a form, or the one
 * whose forms were all filed under it. Failing that, it heads a new lexeme. A build takes these decisions as
 * constraints, and then leaves nothing to be done here.
 */
import { groupedBy } from "../core/counting.js";
import { freeGuid } from "../lexicon/ids.js";
import { blankLexeme, formIn, type Lexeme, unattestedForm } from "../lexicon/model.js";
import { type Arrival, type Regrouping, regrouped } from "../lexicon/regroup.js";
import type { Decisions } from "./decisions.js";
import type { ReshapedLexicon } from "./reshaped.js";

export class Filing {
  /** Each filed word with its headword, and each headword with its words. */
  private readonly headwords: Map<string, string>;
  private readonly filed: Map<string, string[]>;
  private readonly homes = new Map<string, Lexeme>();
  private readonly refiled = new Map<string, Lexeme>();

  constructor(
    private readonly lexicon: ReshapedLexicon,
    private readonly decisions: Decisions,
    private readonly regrouping: Regrouping,
  ) {
    this.headwords = decisions.movedForms();
    this.filed = groupedBy(this.headwords.keys(), (word) => this.headwords.get(word) ?? word);
  }

  /** Every word that a decision names. */
  words(): string[] {
    return [...this.headwords.keys(), ...this.filed.keys()];
  }

  /** Whether a person has said which lexeme `word` belongs to, or made it a headword. */
  isFiled(word: string): boolean {
    return this.headwords.has(word) || this.filed.has(word);
  }

  /** Whether a verdict on `word` can change where forms go, by vouching for a headword that another form would take. */
  dependsOn(word: string): boolean {
    const isContested = ({ headword, forms }: Lexeme): boolean =>
      headword === word && !this.isFiled(word) && forms.some((form) => this.filed.has(form.word));
    return this.lexicon.lexemesOf(word).some(isContested);
  }

  /** The words that were filed under a headword. */
  wordsUnder(headword: string): readonly string[] {
    return this.filed.get(headword) ?? [];
  }

  /** Whether a person chose the headword of `lexeme`. */
  isNamed({ id, headword }: Lexeme): boolean {
    return this.isRenamed(id) || (this.filed.has(headword) && this.homeOf(headword).id === id);
  }

  /** Whether a person typed its citation form. */
  isRenamed(id: string): boolean {
    return this.lexicon.isRenamed(id);
  }

  /** As `Lexicon.lexeme`. */
  lexeme(id: string): Lexeme | undefined {
    const stored = this.lexicon.lexeme(id);
    return stored && this.successorOf(stored);
  }

  /** As `Lexicon.lexemesOf`. */
  lexemesOf(word: string): Lexeme[] {
    const stored = this.lexicon.lexemesOf(word);
    if (!this.headwords.size) return stored;
    const headword = this.headwords.get(word) ?? (this.filed.has(word) ? word : undefined);
    const homes = [...stored.map((one) => this.destinationOf(one, word)), ...(headword ? [this.homeOf(headword)] : [])];
    const hasWord = (one: Lexeme): boolean => one.headword === word || formIn(one, word) !== undefined;
    const kept = stored.map((one) => this.successorOf(one)).filter(hasWord);
    return [...new Set([...homes.map((home) => this.successorOf(home)), ...kept])];
  }

  /** What has become of a stored lexeme: itself with the forms that it has now, or the one that took it in. */
  successorOf(built: Lexeme): Lexeme {
    const stored = this.lexicon.current(built);
    return this.headwords.size ? this.refile(this.takerOf(stored) ?? stored) : stored;
  }

  /** If all that a stored lexeme had was filed elsewhere, the lexeme that has its commonest form. */
  private takerOf(stored: Lexeme): Lexeme | undefined {
    const words = stored.forms.length ? stored.forms.map(({ word }) => word) : [stored.headword];
    const isEmptied = words.every((word) => this.destinationOf(stored, word) !== stored);
    return isEmptied && this.nameOf(stored) === undefined ? this.destinationOf(stored, words[0]) : undefined;
  }

  /** The headword that a person has given to a stored or new lexeme. */
  private nameOf(base: Lexeme): string | undefined {
    return [base.headword, ...base.forms.map(({ word }) => word)]
      .map((word) => this.headwords.get(word) ?? word)
      .find((headword) => this.filed.has(headword) && this.homeOf(headword) === base);
  }

  /** The stored lexeme, or the new one, that a headword names. */
  private homeOf(headword: string): Lexeme {
    const home = this.homes.get(headword) ?? this.findHome(headword);
    this.homes.set(headword, home);
    return home;
  }

  private findHome(headword: string): Lexeme {
    const { lexicon } = this;
    const words = this.wordsUnder(headword);
    const cited = this.citedAs(headword);
    if (cited.length) return cited.find((one) => words.some((word) => formIn(one, word))) ?? cited[0];
    const holder = lexicon.lexemesOf(headword).find((one) => formIn(one, headword));
    if (holder && this.renamerOf(holder) === headword) return holder;
    const isFiledWhole = (one: Lexeme): boolean =>
      !this.filed.has(one.headword) &&
      one.forms.length > 0 &&
      one.forms.every(({ word }) => this.headwordOf(one, word) === headword);
    const whole = words.flatMap((word) => lexicon.lexemesOf(word)).find(isFiledWhole);
    const isTaken = (id: string): boolean => lexicon.lexeme(id) !== undefined;
    return whole ?? blankLexeme(freeGuid(headword, isTaken), headword);
  }

  private citedAs(headword: string): Lexeme[] {
    return this.lexicon.lexemesOf(headword).filter((one) => one.headword === headword);
  }

  /** The commonest form of a stored lexeme that was made a headword, unless a person has vouched for its own. */
  private renamerOf({ id, headword, forms }: Lexeme): string | undefined {
    const isVouchedFor = !this.headwords.has(headword) && this.decisions.speaksOfSpelling(headword);
    if (isVouchedFor || this.isRenamed(id) || this.filed.has(headword)) return undefined;
    return forms.find(({ word }) => this.filed.has(word) && !this.citedAs(word).length)?.word;
  }

  /** The headword that a form of a stored lexeme is filed under. Filing a citation form that is no form files them all. */
  private headwordOf(stored: Lexeme, word: string): string | undefined {
    const headword =
      this.headwords.get(word) ?? (this.filed.has(word) && !this.citedAs(word).length ? word : undefined);
    if (headword === undefined) {
      const ofWhole = this.headwords.get(stored.headword);
      return ofWhole === stored.headword || !ofWhole || formIn(stored, stored.headword) ? undefined : ofWhole;
    }
    // Of homographs, the decision is about the one that is cited so already, or else the likeliest.
    const holders = this.lexicon.lexemesOf(word).filter((one) => formIn(one, word));
    const meant = holders.find((one) => one.headword === headword) ?? holders.at(0) ?? stored;
    return meant === stored ? headword : undefined;
  }

  private destinationOf(stored: Lexeme, word: string): Lexeme {
    const headword = this.headwordOf(stored, word);
    return headword === undefined || headword === stored.headword ? stored : this.homeOf(headword);
  }

  /** A stored or new lexeme with the forms that it has now. */
  private refile(base: Lexeme): Lexeme {
    const known = this.refiled.get(base.id);
    if (known) return known;
    const name = this.nameOf(base);
    const words = name === undefined ? [] : [...new Set([...this.wordsUnder(name), name])];
    const sources = [...new Set(words.flatMap((word) => this.lexicon.lexemesOf(word)))].filter((one) => one !== base);
    const arrivals: Arrival[] = [
      ...sources.flatMap((from) =>
        from.forms.filter(({ word }) => this.destinationOf(from, word) === base).map((form) => ({ form, from })),
      ),
      ...words
        .filter(
          (word) =>
            !base.formerHeadwords.includes(word) && this.lexicon.lexemesOf(word).every(({ forms }) => !forms.length),
        )
        .map((word) => ({ form: unattestedForm(word) })),
    ];
    const kept = base.forms.filter(({ word }) => this.destinationOf(base, word) === base);
    const headword = name ?? (this.destinationOf(base, base.headword) === base ? base.headword : kept[0].word);
    const lexeme = this.renamed(regrouped(base, kept, arrivals, this.regrouping), headword, arrivals);
    const takenIn = sources.filter((one) => this.takerOf(one) === base);
    const formerHeadwords = [base, ...takenIn].flatMap((one) => [one.headword, ...one.formerHeadwords]);
    const refiled = {
      ...lexeme,
      formerIds: [...base.formerIds, ...takenIn.flatMap(({ id, formerIds }) => [id, ...formerIds])],
      anchors: [base, ...takenIn].flatMap(({ anchors }) => anchors),
      formerHeadwords: formerHeadwords.filter((word) => word !== headword && !this.isFiled(word)),
    };
    this.refiled.set(base.id, refiled);
    return refiled;
  }

  /** A new lexeme takes its class from its first form. A headword that a person typed keeps her spelling. */
  private renamed(lexeme: Lexeme, headword: string, arrivals: readonly Arrival[]): Lexeme {
    const origin = this.lexicon.lexeme(lexeme.id) ? lexeme : (arrivals.at(0)?.from ?? lexeme);
    const typed = this.wordsUnder(headword)
      .flatMap((word) => this.decisions.moveOf(word)?.headword ?? [])
      .find((spelling) => spelling !== headword && this.decisions.naming.word(spelling) === headword);
    const { wordClass, isName, written } = origin;
    return { ...lexeme, headword, written: typed ?? written, wordClass, isName };
  }
}
