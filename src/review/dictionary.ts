/** The machine's lexicon with people's decisions over it: first where they filed forms, then their verdicts. */
import type { Lemmas, NamedGloss } from "../lexicon/lemmas.js";
import type { Lexicon, Listing } from "../lexicon/lexicon.js";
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
import { numberHomographs, type Regrouping } from "../lexicon/regroup.js";
import type { ProjectSettings } from "../lexicon/settings.js";
import type { Tokenizer } from "../text/tokenizer.js";
import { type Decision, type Decisions, kindOf } from "./decisions.js";
import { type Draft, Drafts, isShown } from "./drafts.js";
import type { Entry } from "./entry.js";
import type { EntryDecision } from "./entry-decisions.js";
import { withCitationRules } from "./grammar/cited-lexicon.js";
import { isAboutMorphs, ReviewedMorphs } from "./morphs.js";
import type { ReshapedLexicon } from "./reshaped.js";
import type { Ruling } from "./word-placer.js";

/** The entries that decisions bear on, and the ids of the stored lexemes that they stand in for. */
export interface ChangedEntries {
  /** Their forms still have the machine's glosses: there can be tens of thousands, which a list does not need. */
  entries: Entry[];
  replaced: Set<string>;
  /** The entries that people have deleted, which are not among `entries`. */
  deleted: Entry[];
}

function bearsOnDrafts(decision: Decision): boolean {
  return kindOf(decision).about !== "text" && decision.kind !== "apart" && !isAboutMorphs(decision);
}

/** The decisions that only one of two lists has. */
function differing(these: readonly Decision[], those: readonly Decision[]): Decision[] {
  let shared = 0;
  while (shared < these.length && these[shared] === those[shared]) shared++;
  const only = new Set(these.slice(shared));
  for (const decision of those.slice(shared)) if (!only.delete(decision)) only.add(decision);
  return [...only];
}

/** Words are given as `tokenizer` normalises them. */
export class Dictionary {
  /** The stored lexicon, with the headwords that citation rules give. */
  readonly lexicon: Lexicon;
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  private readonly drafts: Drafts;
  /** How many of the decisions had been applied when this was last up to date. */
  private seen: number;
  private changed: ChangedEntries | undefined;
  private reviewedMorphs: ReviewedMorphs | undefined;

  /** What an `earlier` dictionary of the same project has worked out is kept, where the decisions have not changed. */
  constructor(
    stored: Lexicon,
    readonly decisions: Decisions,
    earlier?: Dictionary,
  ) {
    const lexicon = withCitationRules(stored, decisions);
    this.lexicon = lexicon;
    this.settings = lexicon.settings;
    this.tokenizer = lexicon.tokenizer;
    const regrouping: Regrouping = {
      lemmas: lexicon.lemmas,
      languages: this.settings.glossLanguages,
      linesOf: (forms) => this.linesOf(forms),
    };
    this.seen = decisions.applied.length;
    const isHeir = earlier?.lexicon === lexicon && earlier.decisions.naming === decisions.naming;
    this.drafts = new Drafts(lexicon, decisions, regrouping, isHeir ? earlier.drafts : undefined);
    if (!isHeir) return;
    const changed = differing(earlier.decisions.applied.slice(0, earlier.seen), decisions.applied);
    const onEntries = changed.filter(bearsOnDrafts);
    if (this.drafts.areLocal(onEntries)) this.drafts.adopt(earlier.drafts, onEntries);
    if (changed.some(isAboutMorphs)) this.drafts.unfinish();
    else this.reviewedMorphs = earlier.decisions === decisions ? earlier.reviewedMorphs : undefined;
  }

  /** The stored lexemes as people have renamed, merged and split them. */
  get reshaped(): ReshapedLexicon {
    return this.drafts.reshaped;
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
    const fresh = unseen.filter(bearsOnDrafts);
    if (fresh.some(({ kind }) => kind !== "gloss") || !this.drafts.areLocal(fresh)) return false;
    if (unseen.some(isAboutMorphs)) {
      this.reviewedMorphs = undefined;
      this.drafts.unfinish();
    }
    this.drafts.renew(fresh);
    this.seen = this.decisions.applied.length;
    if (fresh.length) this.changed = undefined;
    return true;
  }

  /** The likeliest entry that has this form, or else this headword. */
  entry(word: string): Entry | undefined {
    const draft = this.drafts.ofWord(word).at(0);
    return draft && this.finished(draft);
  }

  /** The entries that have this form, the likeliest first, and then those that have it as their headword. */
  entriesOf(word: string): Entry[] {
    return this.drafts.ofWord(word).map((draft) => this.finished(draft));
  }

  /**
   * As `entriesOf`, each with its form `word` if it has that. A verb has hundreds of forms and a reader needs one, so
   * the decisions are laid over the others only when they are asked for.
   */
  formsSpelled(word: string): { entry: Entry; form?: Form }[] {
    return this.drafts.ofWord(word).map((draft) => {
      const form = formIn(draft.entry, word);
      const finished = (): Entry => this.finished(draft);
      const entry = {
        ...draft.entry,
        homograph: this.homographOf(draft.entry),
        get forms(): Form[] {
          return finished().forms;
        },
      };
      return { entry, form: form && this.finishedForms(draft, [form])[0] };
    });
  }

  /** The entry that has this id, or that took in the one that had it. */
  entryById(id: string): Entry | undefined {
    const lexeme = this.drafts.filing.lexeme(id);
    const draft = lexeme && this.drafts.of(lexeme);
    if (draft && isShown(draft.entry)) return draft.isDeleted ? undefined : this.finished(draft);
    const made = this.changes().entries.find((entry) => entry.id === id || entry.formerIds.includes(id));
    return made && this.finished(this.drafts.of(made));
  }

  /** The entries that people have deleted. No other query gives them. */
  deleted(): Entry[] {
    return this.changes().deleted.map((entry) => this.finished(this.drafts.of(entry)));
  }

  /** Whether all the entries that had a word have been deleted. */
  isDeleted(word: string): boolean {
    return this.drafts.withDeleted(word).length > 0 && !this.drafts.ofWord(word).length;
  }

  /** Whether any entry has or had this id. */
  hasId(id: string): boolean {
    const { entries, deleted } = this.changes();
    return !!this.reshaped.lexeme(id) || [...entries, ...deleted].some((entry) => entry.id === id);
  }

  /** Commonest first. */
  entries(listing?: Listing): Entry[] {
    const { entries, replaced } = this.changes();
    const untouched = this.lexicon.lexemes(listing).filter((lexeme) => !replaced.has(lexeme.id) && isShown(lexeme));
    const all = [
      ...untouched.map((lexeme) => ({ ...lexeme, forms: this.withMorphs(lexeme.forms), rejected: [], imported: [] })),
      ...entries.map((entry) => ({ ...this.finished(this.drafts.of(entry)), homograph: entry.homograph })),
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
    return this.draftsWithGloss(text).map((draft) => this.finished(draft));
  }

  /** As `withGloss`, but far quicker. */
  idsWithGloss(text: string): string[] {
    return this.draftsWithGloss(text).map(({ entry }) => entry.id);
  }

  private draftsWithGloss(text: string): Draft[] {
    const matches = this.lemmas.mentioning(text);
    const isLikely = (gloss: Gloss, place: number): boolean =>
      (!place || gloss.status === "accepted") && matches(gloss);
    const changed = this.changes()
      .entries.filter(({ glosses }) => glosses.some(isLikely))
      .sort(commonestFirst);
    const stored = this.lexicon.withGloss(text);
    const drafts = [
      ...changed.filter(({ glosses }) => glosses.some((gloss) => gloss.status === "accepted" && matches(gloss))),
      ...stored.map((lexeme) => this.drafts.filing.successorOf(lexeme)),
      ...changed.filter(({ glosses }) => glosses.slice(0, 1).some(matches)),
    ].map((lexeme) => this.drafts.of(lexeme));
    return [...new Set(drafts)].filter(
      ({ entry, isDeleted }) => isShown(entry) && !isDeleted && entry.glosses.some(matches),
    );
  }

  /** Morphs and glosses for a word that has no entry. It follows the verdicts on its relative, and stays a guess. */
  guess(word: string): Guess {
    const [guess] = this.withMorphs([this.lexicon.guess(word)]);
    const relative = guess.relative === undefined ? undefined : this.drafts.ofWord(guess.relative).at(0);
    if (this.isDeleted(word) || this.isDeleted(guess.relative ?? word))
      return { ...guess, glosses: [], relative: undefined };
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
    return [...new Set([...this.decisions.words(), ...this.drafts.filing.words(), ...this.reshaped.headwords()])];
  }

  /** The verdicts in force on an entry and on its forms, oldest first. */
  rulingsOn(entry: Entry): readonly Ruling[] {
    return this.drafts.of(entry).judgement.rulings;
  }

  /** The edits in force on an entry, oldest first. */
  editsOf(entry: Entry): EntryDecision[] {
    return this.drafts.edits.of(entry);
  }

  /** Of the lexemes that any edit names, whether or not they are still entries. */
  editedIds(): string[] {
    return this.drafts.edits.ids();
  }

  /** Whether the machine gives an entry, or its form `word`, this very gloss. */
  isOffered(entry: Entry, { text, language }: NamedGloss, word?: string): boolean {
    const { unjudged } = this.drafts.of(entry);
    const glosses = [...((word && formIn(unjudged, word)?.glosses) || []), ...unjudged.glosses];
    return glosses.some((gloss) => gloss.text === text && gloss.language === language);
  }

  changes(): ChangedEntries {
    if (this.changed) return this.changed;
    const words = this.decidedWords();
    this.lexicon.readAhead(words);
    const [drafts, replaced] = [new Set<Draft>(), new Set<string>()];
    // Most words lead to one lexeme in all three ways.
    let last: Lexeme | undefined;
    const add = (lexeme: Lexeme): void => {
      if (lexeme === last) return;
      last = lexeme;
      drafts.add(this.drafts.of(lexeme));
      replaced.add(lexeme.id);
    };
    for (const word of words) {
      for (const stored of this.lexicon.lexemesOf(word)) {
        replaced.add(stored.id);
        add(this.drafts.filing.successorOf(stored));
      }
      for (const lexeme of this.drafts.filing.lexemesOf(word)) add(lexeme);
      for (const { lexeme } of this.drafts.placements.of(word)) add(lexeme);
    }
    for (const id of this.drafts.edits.ids()) {
      const lexeme = this.drafts.filing.lexeme(id);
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
    const namesakes = this.drafts.ofWord(headword).flatMap(({ entry }) => (entry.headword === headword ? entry : []));
    return numberHomographs(namesakes).find((entry) => entry.id === id)?.homograph;
  }

  /** Where the accepted glosses of an entry are now. */
  anchorsOf(entry: Entry): Anchor[] {
    return this.drafts.of(entry).judgement.anchors();
  }

  /** Whether any decision is about an entry, rather than only about a form that it lost. */
  isTouched(entry: Entry): boolean {
    return this.drafts.of(entry).isTouched;
  }

  private finished(draft: Draft): Entry {
    const { entry } = draft;
    const homograph = this.homographOf(entry);
    if (draft.finished && draft.finished.homograph === homograph) return draft.finished;
    draft.finished = { ...entry, forms: this.finishedForms(draft, entry.forms), homograph };
    return draft.finished;
  }

  private finishedForms({ entry, judgement, judgedForms }: Draft, forms: Form[]): Form[] {
    const isPlaced = (word: string): boolean =>
      word === entry.headword || this.drafts.filing.isFiled(word) || this.reshaped.isPlaced(word);
    const judged = (form: Form): Form => {
      const known = judgedForms.get(form) ?? judgement.form(form, isPlaced(form.word));
      judgedForms.set(form, known);
      return known;
    };
    return this.withMorphs(forms.map(judged));
  }

  private withMorphs<One extends Form>(forms: One[]): One[] {
    return this.decisions.hasMorphs ? forms.map((form) => this.morphs.form(form)) : forms;
  }
}
