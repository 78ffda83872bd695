/** The machine's lexicon with people's decisions over it: first where they filed forms, then their verdicts. */
import type { Lemmas, NamedGloss } from "../lexicon/lemmas.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import {
  type Affix,
  type Anchor,
  commonestFirst,
  type EntrySummary,
  type Form,
  formIn,
  type Gloss,
  type Guess,
  type Lexeme,
  summaryOf,
} from "../lexicon/model.js";
import { isPhrase } from "../lexicon/phrases.js";
import { type Arrival, numberHomographs, type Regrouping, regrouped } from "../lexicon/regroup.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { type Decisions, kindOf } from "./decisions.js";
import { Edits } from "./edits.js";
import type { Entry } from "./entry.js";
import type { EntryDecision } from "./entry-decisions.js";
import { Filing } from "./filing.js";
import { withCitationRules } from "./grammar/cited-lexicon.js";
import { Judgement } from "./judging.js";
import { isAboutMorphs, ReviewedMorphs } from "./morphs.js";
import { Placements } from "./placements.js";
import { keptRecord, wordClassOf } from "./record.js";
import { ReshapedLexicon, typedForm } from "./reshaped.js";
import type { Placement, Ruling } from "./word-placer.js";

/** The entries that decisions bear on, and the ids of the stored lexemes that they stand in for. */
export interface ChangedEntries {
  /** Their forms still have the machine's glosses: there can be tens of thousands, which a list does not need. */
  entries: Entry[];
  replaced: Set<string>;
  /** The entries that people have deleted, which are not among `entries`. */
  deleted: Entry[];
}

/** An entry whose forms are not yet judged. */
interface Draft {
  entry: Entry;
  judgement: Judgement;
  isTouched: boolean;
  isDeleted: boolean;
  /** As it was before any verdict. */
  unjudged: Lexeme;
  finished?: Entry;
}

/** A lexeme that was stored only to keep its id shows while a decision is about it. */
function isShown({ forms }: Pick<Lexeme, "forms">): boolean {
  return forms.length > 0;
}

/** Words are given as `tokenizer` normalises them. */
export class Dictionary {
  /** The stored lexicon, with the headwords that citation rules give. */
  readonly lexicon: Lexicon;
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  /** The stored lexemes as people have renamed, merged and split them. */
  readonly reshaped: ReshapedLexicon;
  private readonly edits: Edits;
  private readonly regrouping: Regrouping;
  private readonly filing: Filing;
  private readonly placements: Placements;
  private readonly drafts = new Map<string, Draft>();
  /** How many of the decisions had been applied when this was last up to date. */
  private seen: number;
  private changed: ChangedEntries | undefined;
  private reviewedMorphs: ReviewedMorphs | undefined;

  constructor(
    stored: Lexicon,
    readonly decisions: Decisions,
  ) {
    const lexicon = withCitationRules(stored, decisions);
    this.lexicon = lexicon;
    this.settings = lexicon.settings;
    this.tokenizer = lexicon.tokenizer;
    this.regrouping = {
      lemmas: lexicon.lemmas,
      languages: this.settings.glossLanguages,
      linesOf: (forms) => this.linesOf(forms),
    };
    this.seen = decisions.applied.length;
    this.reshaped = new ReshapedLexicon(lexicon, decisions, this.regrouping);
    this.edits = new Edits(lexicon, this.reshaped, decisions, this.regrouping);
    this.filing = new Filing(this.reshaped, decisions, this.regrouping);
    this.placements = new Placements(lexicon, this.filing, decisions);
  }

  get lemmas(): Lemmas {
    return this.lexicon.lemmas;
  }

  get morphs(): ReviewedMorphs {
    this.reviewedMorphs ??= new ReviewedMorphs(this.lexicon.affixes(), this.decisions);
    return this.reviewedMorphs;
  }

  /**
   * Takes in the verdicts that `decisions` has gained, and makes anew only the entries that they bear on.
   * Returns false if it has gained what may change how forms are filed, which calls for a new dictionary.
   */
  catchUp(): boolean {
    const unseen = this.decisions.applied.slice(this.seen);
    if (unseen.some(isAboutMorphs)) {
      this.reviewedMorphs = undefined;
      for (const draft of this.drafts.values()) draft.finished = undefined;
    }
    const fresh = unseen.filter((one) => kindOf(one).about !== "text" && one.kind !== "apart" && !isAboutMorphs(one));
    const words = fresh.map(({ word }) => this.decisions.naming.word(word));
    if (fresh.some(({ kind }) => kind !== "gloss")) return false;
    this.lexicon.readAhead(words);
    if (words.some((word) => this.filing.dependsOn(word))) return false;
    const ids = this.placements.renew(words);
    for (const id of ids) this.drafts.delete(id);
    this.seen = this.decisions.applied.length;
    if (fresh.length) this.changed = undefined;
    return true;
  }

  /** The likeliest entry that has this form, or else this headword. */
  entry(word: string): Entry | undefined {
    const draft = this.draftsOf(word).at(0);
    return draft && this.finished(draft);
  }

  /** The entries that have this form, the likeliest first, and then those that have it as their headword. */
  entriesOf(word: string): Entry[] {
    return this.draftsOf(word).map((draft) => this.finished(draft));
  }

  /** The entry that has this id, or that took in the one that had it. */
  entryById(id: string): Entry | undefined {
    const lexeme = this.filing.lexeme(id);
    const draft = lexeme && this.draftOf(lexeme);
    if (draft && isShown(draft.entry)) return draft.isDeleted ? undefined : this.finished(draft);
    const made = this.changes().entries.find((entry) => entry.id === id || entry.formerIds.includes(id));
    return made && this.finished(this.draftOf(made));
  }

  /** The entries that people have deleted. No other query gives them. */
  deleted(): Entry[] {
    return this.changes().deleted.map((entry) => this.finished(this.draftOf(entry)));
  }

  /** Whether any entry has or had this id. */
  hasId(id: string): boolean {
    const { entries, deleted } = this.changes();
    return !!this.reshaped.lexeme(id) || [...entries, ...deleted].some((entry) => entry.id === id);
  }

  /** Commonest first. */
  entries(): Entry[] {
    const { entries, replaced } = this.changes();
    const untouched = this.lexicon.lexemes().filter((lexeme) => !replaced.has(lexeme.id) && isShown(lexeme));
    const all = [
      ...untouched.map((lexeme) => ({ ...lexeme, forms: this.withMorphs(lexeme.forms), rejected: [], imported: [] })),
      ...entries.map((entry) => ({ ...this.finished(this.draftOf(entry)), homograph: entry.homograph })),
    ];
    return numberHomographs(all.sort(commonestFirst));
  }

  /** A summary of each entry, commonest first; far quicker than `entries`. */
  summaries(): EntrySummary[] {
    const { entries, replaced } = this.changes();
    const untouched = this.lexicon.summaries().filter(({ id }) => !replaced.has(id));
    return numberHomographs([...untouched, ...entries.map(summaryOf)].sort(commonestFirst));
  }

  /** The entries that have this gloss, an inflection of it or a phrase with it, the likeliest translation first. */
  withGloss(text: string): Entry[] {
    const matches = ({ text: own, language }: Pick<Gloss, "text" | "language">): boolean =>
      this.lemmas.mentions(own, text, language);
    const changed = this.changes().entries.toSorted(commonestFirst);
    const stored = this.lexicon.withGloss(text);
    const drafts = [
      ...changed.filter(({ glosses }) => glosses.some((gloss) => gloss.status === "accepted" && matches(gloss))),
      ...stored.map((lexeme) => this.filing.successorOf(lexeme)),
      ...changed.filter(({ glosses }) => glosses.slice(0, 1).some(matches)),
    ].map((lexeme) => this.draftOf(lexeme));
    return [...new Set(drafts)]
      .filter(({ entry, isDeleted }) => isShown(entry) && !isDeleted && entry.glosses.some(matches))
      .map((draft) => this.finished(draft));
  }

  /** Morphs and glosses for a word that has no entry. It follows the verdicts on its relative, and stays a guess. */
  guess(word: string): Guess {
    const [guess] = this.withMorphs([this.lexicon.guess(word)]);
    const relative = guess.relative === undefined ? undefined : this.draftsOf(guess.relative).at(0);
    const wasDeleted = (one = ""): boolean => !this.draftsOf(one).length && this.allDraftsOf(one).length > 0;
    if (wasDeleted(word) || wasDeleted(guess.relative)) return { ...guess, glosses: [], relative: undefined };
    if (!relative) return guess;
    const confidence = guess.glosses.at(0)?.confidence ?? 0;
    const glosses = relative.judgement
      .form(guess, false)
      .glosses.map(
        (gloss): Gloss => (gloss.status === "accepted" ? { ...gloss, confidence, status: "machine", links: 0 } : gloss),
      );
    return { ...guess, glosses };
  }

  /** A morph's `affix` is an index into these. */
  affixes(): Affix[] {
    return this.morphs.inventory.affixes;
  }

  /** The lines of the passages that have any of these forms, in order. */
  linesOf(forms: readonly Form[]): number[] {
    const added = forms.filter(({ word, uses }) => isPhrase(word) && !uses.length);
    const lines = this.lexicon.linesWith(forms.flatMap(({ uses }) => uses.map(({ analysis }) => analysis)));
    if (!added.length) return lines;
    return [...new Set([...lines, ...added.flatMap(({ word }) => this.lexicon.runsOf(word))])].sort((a, b) => a - b);
  }

  /** Every word that a verdict, a record or a filing names. */
  decidedWords(): string[] {
    return [...new Set([...this.decisions.words(), ...this.filing.words(), ...this.reshaped.headwords()])];
  }

  /** The verdicts in force on an entry and on its forms, oldest first. */
  rulingsOn(entry: Entry): readonly Ruling[] {
    return this.draftOf(entry).judgement.rulings;
  }

  /** The edits in force on an entry, oldest first. */
  editsOf(entry: Entry): EntryDecision[] {
    return this.edits.of(entry);
  }

  /** Of the lexemes that any edit names, whether or not they are still entries. */
  editedIds(): string[] {
    return this.edits.ids();
  }

  /** Whether the machine gives an entry, or its form `word`, this very gloss. */
  isOffered(entry: Entry, { text, language }: NamedGloss, word?: string): boolean {
    const { unjudged } = this.draftOf(entry);
    const glosses = [...((word && formIn(unjudged, word)?.glosses) || []), ...unjudged.glosses];
    return glosses.some((gloss) => gloss.text === text && gloss.language === language);
  }

  changes(): ChangedEntries {
    if (this.changed) return this.changed;
    const words = this.decidedWords();
    this.lexicon.readAhead(words);
    const [drafts, replaced] = [new Set<Draft>(), new Set<string>()];
    const add = (lexeme: Lexeme): void => {
      drafts.add(this.draftOf(lexeme));
      replaced.add(lexeme.id);
    };
    for (const word of words) {
      for (const stored of this.lexicon.lexemesOf(word)) {
        replaced.add(stored.id);
        add(this.filing.successorOf(stored));
      }
      for (const lexeme of this.filing.lexemesOf(word)) add(lexeme);
      for (const { lexeme } of this.placements.of(word)) add(lexeme);
    }
    for (const id of this.edits.ids()) {
      const lexeme = this.filing.lexeme(id);
      if (lexeme) add(lexeme);
      replaced.add(id);
    }
    const listed = (deleted: boolean): Entry[] =>
      [...drafts].filter(({ entry, isDeleted }) => isShown(entry) && isDeleted === deleted).map(({ entry }) => entry);
    this.changed = { entries: listed(false), deleted: listed(true), replaced };
    return this.changed;
  }

  /** The number of an entry among those that have its headword now, if there are several. */
  homographOf({ id, headword }: Pick<Entry, "id" | "headword">): number | undefined {
    const namesakes = this.draftsOf(headword).flatMap(({ entry }) => (entry.headword === headword ? entry : []));
    return numberHomographs(namesakes).find((entry) => entry.id === id)?.homograph;
  }

  /** Where the accepted glosses of an entry are now. */
  anchorsOf(entry: Entry): Anchor[] {
    return this.draftOf(entry).judgement.anchors();
  }

  /** Whether any decision is about an entry, rather than only about a form that it lost. */
  isTouched(entry: Entry): boolean {
    return this.draftOf(entry).isTouched;
  }

  private draftsOf(word: string): Draft[] {
    return this.allDraftsOf(word).filter(({ isDeleted }) => !isDeleted);
  }

  private allDraftsOf(word: string): Draft[] {
    const placed = this.placements.of(word).map(({ lexeme }) => lexeme);
    const isOfWord = ({ entry }: Draft): boolean =>
      isShown(entry) &&
      (formIn(entry, word) !== undefined || [entry.headword, ...entry.formerHeadwords].includes(word));
    const drafts = new Set([...this.filing.lexemesOf(word), ...placed].map((lexeme) => this.draftOf(lexeme)));
    const tokensOf = ({ entry }: Draft): number => formIn(entry, word)?.count ?? 0;
    return [...drafts].filter(isOfWord).sort((a, b) => tokensOf(b) - tokensOf(a));
  }

  /** `lexeme` is as `Filing` or `Placements` gave it, or an entry that was drafted before. */
  private draftOf(lexeme: Lexeme): Draft {
    const known = this.drafts.get(lexeme.id);
    if (known) return known;
    const all = this.placements.about(lexeme);
    const own = all.filter((placement) => placement.lexeme.id === lexeme.id);
    const placed = this.edits.withSensesRegrouped(this.withPlacedForms(lexeme, own, all));
    const rulings = own.flatMap((placement) => placement.rulings);
    rulings.sort((a, b) => this.decisions.placeOf(a.decision) - this.decisions.placeOf(b.decision));
    const judgement = new Judgement(placed, rulings, this.lemmas, this.settings.glossLanguages);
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
    const draft = { entry, judgement, isTouched, isDeleted: this.edits.isDeleted(entry), unjudged: placed };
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
    const result = regrouped(lexeme, kept, arrivals, this.regrouping);
    const headword = this.placements.headwordOf(lexeme, own);
    const { wordClass, isName, written } = arrivals.at(0)?.from ?? lexeme;
    // The text shows how its own words are written. For any other, the spelling that a person typed is kept.
    const typed =
      formIn(result, headword)?.count && !isPhrase(headword) ? undefined : this.decisions.spellingOf(headword);
    return { ...result, headword, wordClass, isName, written: isRenamed ? lexeme.written : (typed ?? written) };
  }

  private finished(draft: Draft): Entry {
    const { entry, judgement } = draft;
    const isPlaced = (word: string): boolean =>
      word === entry.headword || this.filing.isFiled(word) || this.reshaped.isPlaced(word);
    const homograph = this.homographOf(entry);
    if (draft.finished && draft.finished.homograph === homograph) return draft.finished;
    const forms = this.withMorphs(entry.forms).map((form) => judgement.form(form, isPlaced(form.word)));
    draft.finished = { ...entry, forms, homograph };
    return draft.finished;
  }

  private withMorphs<One extends Form>(forms: One[]): One[] {
    return this.decisions.hasMorphs ? forms.map((form) => this.morphs.form(form)) : forms;
  }
}
