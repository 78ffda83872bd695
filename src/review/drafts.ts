/** Lays the decisions over one lexeme at a time, and keeps the result until a decision bears on it. */
import type { Lexicon } from "../lexicon/lexicon.js";
import { type Form, formIn, type Lexeme } from "../lexicon/model.js";
import { isPhrase } from "../lexicon/phrases.js";
import { type Arrival, type Regrouping, regrouped } from "../lexicon/regroup.js";
import type { Decision, Decisions } from "./decisions.js";
import { Edits } from "./edits.js";
import type { Entry } from "./entry.js";
import { isEntryDecision } from "./entry-decisions.js";
import { Filing } from "./filing.js";
import { Judgement } from "./judging.js";
import { Placements } from "./placements.js";
import { keptRecord, wordClassOf } from "./record.js";
import { ReshapedLexicon, typedForm } from "./reshaped.js";
import type { Placement } from "./word-placer.js";

/** An entry whose forms are not yet judged. */
export interface Draft {
  entry: Entry;
  judgement: Judgement;
  isTouched: boolean;
  isDeleted: boolean;
  /** As it was before any verdict. */
  unjudged: Lexeme;
  /** Those of its forms that have been asked for, after the verdicts. */
  judgedForms: Map<Form, Form>;
  finished?: Entry;
}

/** A lexeme that was stored only to keep its id shows while a decision is about it. */
export function isShown({ forms }: Pick<Lexeme, "forms">): boolean {
  return forms.length > 0;
}

/** The layers, from the build upwards: renames and transfers, moves, verdicts and records, and then the other edits. */
export class Drafts {
  readonly reshaped: ReshapedLexicon;
  readonly filing: Filing;
  readonly placements: Placements;
  readonly edits: Edits;
  private drafts = new Map<string, Draft>();

  /** `earlier` are over the same lexicon. */
  constructor(
    private readonly lexicon: Lexicon,
    private readonly decisions: Decisions,
    private readonly how: Regrouping,
    earlier?: Drafts,
  ) {
    this.reshaped = new ReshapedLexicon(lexicon, decisions, how, earlier?.reshaped);
    this.edits = new Edits(lexicon, this.reshaped, decisions, how);
    this.filing = new Filing(this.reshaped, decisions, how);
    this.placements = new Placements(lexicon, this.filing, decisions);
  }

  /** Whether these decisions, by coming or going, bear only on the entries that they name. A move or a record may not. */
  areLocal(changed: readonly Decision[]): boolean {
    if (!changed.every((one) => one.kind === "gloss" || isEntryDecision(one))) return false;
    const words = this.judgedWords(changed);
    this.lexicon.readAhead(words);
    return !words.some((word) => this.filing.dependsOn(word));
  }

  /** Forgets the drafts that the `changed` decisions, or a change in the lexemes `reshaped`, bear on. */
  renew(changed: readonly Decision[], reshaped: readonly Lexeme[] = []): void {
    const edited = changed.filter(isEntryDecision).map((edit) => this.reshaped.idOf(edit));
    const ids = edited.flatMap((id) => [id, this.filing.lexeme(id)?.id ?? id]);
    for (const id of [...ids, ...this.placements.renew(this.judgedWords(changed), reshaped)]) this.drafts.delete(id);
  }

  /** Takes over the drafts of `earlier` on which the `changed` decisions, which `areLocal`, do not bear. */
  adopt(earlier: Drafts, changed: readonly Decision[]): void {
    this.drafts = new Map(earlier.drafts);
    this.placements.adopt(earlier.placements);
    this.renew(changed, this.reshaped.differenceFrom(earlier.reshaped));
  }

  /** For when the morphs of any form may have changed. */
  unfinish(): void {
    for (const [id, draft] of this.drafts) if (draft.finished) this.drafts.set(id, { ...draft, finished: undefined });
  }

  private judgedWords(decisions: readonly Decision[]): string[] {
    return decisions.flatMap(({ kind, word }) => (kind === "gloss" ? this.decisions.naming.word(word) : []));
  }

  ofWord(word: string): Draft[] {
    return this.withDeleted(word).filter(({ isDeleted }) => !isDeleted);
  }

  withDeleted(word: string): Draft[] {
    const placed = this.placements.of(word).map(({ lexeme }) => lexeme);
    const isOfWord = ({ entry }: Draft): boolean =>
      isShown(entry) &&
      (formIn(entry, word) !== undefined || [entry.headword, ...entry.formerHeadwords].includes(word));
    const drafts = new Set([...this.filing.lexemesOf(word), ...placed].map((lexeme) => this.of(lexeme)));
    const tokensOf = ({ entry }: Draft): number => formIn(entry, word)?.count ?? 0;
    return [...drafts].filter(isOfWord).sort((a, b) => tokensOf(b) - tokensOf(a));
  }

  /** `lexeme` is as `Filing` or `Placements` gave it, or an entry that was drafted before. */
  of(lexeme: Lexeme): Draft {
    const known = this.drafts.get(lexeme.id);
    if (known) return known;
    const all = this.placements.about(lexeme);
    const own = all.filter((placement) => placement.lexeme.id === lexeme.id);
    const placed = this.edits.withSensesRegrouped(this.withPlacedForms(lexeme, own, all));
    const rulings = own.flatMap((placement) => placement.rulings);
    rulings.sort((a, b) => this.decisions.placeOf(a.decision) - this.decisions.placeOf(b.decision));
    const judgement = new Judgement(placed, rulings, this.how.lemmas, this.how.languages);
    const imported = own.flatMap(({ records }) => records);
    const records = imported.map(keptRecord);
    const entry = this.edits.over({
      ...placed,
      ...(rulings.length > 0 && { senses: judgement.senses(), glosses: judgement.glosses() }),
      homograph: records.find(({ homograph }) => homograph)?.homograph ?? placed.homograph,
      wordClass: records.map(wordClassOf).find(Boolean) ?? placed.wordClass,
      rejected: judgement.rejected(),
      imported,
    });
    const isTouched = own.length > 0 || this.filing.isNamed(lexeme) || entry.edited !== undefined;
    const isDeleted = this.edits.isDeleted(entry);
    const draft = { entry, judgement, isTouched, isDeleted, unjudged: placed, judgedForms: new Map() };
    this.drafts.set(lexeme.id, draft);
    return draft;
  }

  /** `lexeme` under the headword that a person listed, with the words that `own` bring and without those that others take. */
  private withPlacedForms(lexeme: Lexeme, own: readonly Placement[], all: readonly Placement[]): Lexeme {
    if (!all.length) return lexeme;
    const taken = new Set(all.filter(({ takenFrom }) => takenFrom?.id === lexeme.id).map(({ word }) => word));
    const kept = lexeme.forms.filter(({ word }) => !taken.has(word));
    const isRenamed = this.filing.isRenamed(lexeme.id);
    const arrivals = own.flatMap(({ word: given, takenFrom: from, names }): Arrival[] => {
      const form = from && formIn(from, given);
      if (form) return [{ form, from }];
      const isFormer = isRenamed && lexeme.formerHeadwords.includes(given);
      const word = isFormer ? lexeme.headword : given;
      if (formIn({ forms: kept }, word) || (kept.length && (!names || isFormer))) return [];
      return [{ form: typedForm(word, this.lexicon) }];
    });
    const result = regrouped(lexeme, kept, arrivals, this.how);
    const headword = this.placements.headwordOf(lexeme, own);
    const { wordClass, isName, written } = arrivals.at(0)?.from ?? lexeme;
    // The text shows how its own words are written. For any other, the spelling that a person typed is kept.
    const typed =
      formIn(result, headword)?.count && !isPhrase(headword) ? undefined : this.decisions.spellingOf(headword);
    return { ...result, headword, wordClass, isName, written: isRenamed ? lexeme.written : (typed ?? written) };
  }
}
