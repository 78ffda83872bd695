/**
 * The machine's dictionary with people's decisions over it.
 *
 * A word that someone decided on stays a headword whatever a later build makes of it, unless they move it. Such a word
 * is *claimed*. The other forms of its machine entry follow it; if that entry has several claimed words, they follow
 * the machine's headword or else the commonest, and the other claimed words stand alone.
 */
import { matchingForms } from "../../text/as-typed.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import type { Dictionary } from "../dictionary.js";
import { type Entry, type EntrySummary, type Form, type Gloss, type Guess, isKnown, summaryOf } from "../entry.js";
import type { ProjectSettings } from "../settings.js";
import { type Decisions, type GlossDecision, glossKey, type ImportedEntry } from "./decisions.js";
import { firstVerdicts, judged, mentions, withInflections } from "./verdicts.js";

export interface ReviewedEntry extends Entry {
  /** Glosses that a person turned down. They are not among `glosses`. */
  rejected: Pick<Gloss, "text" | "language">[];
  /** What other programs hold on this word: one record for each homograph. */
  imported: ImportedEntry[];
}

/** The entries that decisions bear on, and the headwords of the machine's entries that they stand in for. */
export interface Changes {
  /** Their forms still have the machine's glosses: there can be tens of thousands, which a list does not need. */
  entries: ReviewedEntry[];
  replaced: Set<string>;
}

/** The machine's side of the overlay. `linesOf` finds examples for entries whose forms were regrouped. */
export type MachineDictionary = Dictionary & { linesOf(words: string[]): ArrayLike<number> };

const EXAMPLES = 3;
/** A form that only the machine put in a reviewed entry is as sure of its gloss as it was before, or at least this. */
const LEAST_BELONGING = 0.5;

const commonestFirst = (a: { count: number }, b: { count: number }): number => b.count - a.count;

export class Overlay implements Dictionary {
  readonly settings: ProjectSettings;
  readonly tokenizer: Tokenizer;
  private readonly moves: Map<string, string>;
  private readonly arrivals = new Map<string, string[]>();
  private readonly claimed: Set<string>;
  private changed: Changes | undefined;

  constructor(
    readonly machine: MachineDictionary,
    readonly decisions: Decisions,
  ) {
    this.settings = machine.settings;
    this.tokenizer = machine.tokenizer;
    this.moves = decisions.movedForms();
    this.claimed = decisions.words();
    for (const [form, headword] of this.moves) {
      this.claimed.delete(form);
      this.claimed.add(headword);
      if (form !== headword) this.arrivals.set(headword, [...(this.arrivals.get(headword) ?? []), form]);
    }
  }

  entry(word: string): ReviewedEntry | undefined {
    const entry = this.assembled(word);
    return entry && this.withJudgedForms(entry);
  }

  /** A guess follows the verdicts on the form that it leans on, and stays a guess. */
  guess(word: string): Guess {
    const guess = this.machine.guess(word);
    const relative = guess.relative === undefined ? undefined : this.entry(guess.relative);
    if (!relative) return guess;
    const confidence = guess.glosses[0]?.confidence ?? 0;
    const glosses = judged(guess.glosses, this.verdictsOn(relative.headword), this.settings.glossLanguages).map(
      (gloss): Gloss => (gloss.status === "accepted" ? { ...gloss, confidence, status: "machine", links: 0 } : gloss),
    );
    return { ...guess, glosses };
  }

  entries(): ReviewedEntry[] {
    const { entries, replaced } = this.changes();
    const untouched = this.machine.entries().filter(({ headword }) => !replaced.has(headword));
    return [
      ...untouched.map((entry) => ({ ...entry, rejected: [], imported: [] })),
      ...entries.map((entry) => this.withJudgedForms(entry)),
    ].sort(commonestFirst);
  }

  summaries(): EntrySummary[] {
    const { entries, replaced } = this.changes();
    const untouched = this.machine.summaries().filter(({ headword }) => !replaced.has(headword));
    return [...untouched, ...entries.map(summaryOf)].sort(commonestFirst);
  }

  withGloss(text: string): ReviewedEntry[] {
    const { entries, replaced } = this.changes();
    const matches = (gloss: Pick<Gloss, "text">): boolean => mentions(gloss.text, text);
    const accepted = entries.filter(({ glosses }) => glosses.some((one) => one.status === "accepted" && matches(one)));
    const suggested = this.machine.withGloss(text).flatMap((base) => {
      const entry = this.assemble(this.heirOf(base) ?? base.headword, base);
      const isRefuted = entry.rejected.some(matches) && !entry.glosses.some(matches);
      return isRefuted || (replaced.has(base.headword) && this.heirOf(base) === undefined) ? [] : [entry];
    });
    const found = new Map([...accepted.sort(commonestFirst), ...suggested].map((entry) => [entry.headword, entry]));
    return [...found.values()].map((entry) => this.withJudgedForms(entry));
  }

  changes(): Changes {
    if (this.changed) return this.changed;
    const bases = [...this.claimed, ...this.moves.keys()].flatMap((word) => this.machine.entry(word) ?? []);
    const headwords = new Set([...this.claimed, ...bases.flatMap((base) => this.heirOf(base) ?? [])]);
    this.changed = {
      entries: [...headwords].flatMap((headword) => this.assembled(headword) ?? []),
      replaced: new Set(bases.map(({ headword }) => headword)),
    };
    return this.changed;
  }

  /** The verdicts that count for an entry: its headword's, then those on the forms that were moved to it. */
  verdictsOn(headword: string): GlossDecision[] {
    return firstVerdicts(this.decidedForms(headword).flatMap((word) => this.decisions.verdictsOn(word)));
  }

  private decidedForms(headword: string): string[] {
    return [headword, ...(this.arrivals.get(headword) ?? [])];
  }

  /** The headword that the undecided forms of a machine entry go under; none if every form was moved away. */
  private heirOf({ headword, forms }: Entry): string | undefined {
    if (this.claimed.has(headword)) return headword;
    const words = [headword, ...forms.map(({ word }) => word)];
    return words.find((word) => this.claimed.has(word)) ?? words.find((word) => !this.moves.has(word));
  }

  private formOf(word: string, base = this.machine.entry(word)): Form {
    const known = base?.forms.find((form) => form.word === word);
    return known ?? { word, count: 0, prefixes: [], stem: word, suffixes: [], glosses: [] };
  }

  private assembled(word: string): ReviewedEntry | undefined {
    const claimed = this.claimed.has(word) ? word : this.moves.get(word);
    if (claimed !== undefined) return this.assemble(claimed, this.machine.entry(claimed));
    const base = this.machine.entry(word);
    return base && this.assemble(this.heirOf(base) ?? word, base);
  }

  /** How a person wrote a headword, where its folded form loses that: the target of a move, or a word that the text lacks. */
  private typedSpelling(headword: string, own: readonly Form[]): string | undefined {
    const isInText = own.some(({ word, count }) => word === headword && count > 0);
    const typed = [
      ...this.decidedForms(headword).flatMap((word) => this.decisions.moveOf(word)?.headword ?? []),
      ...(isInText ? [] : this.decisions.verdictsOn(headword).map(({ word }) => word)),
    ];
    return typed.find((spelling) => spelling !== headword && this.decisions.naming.word(spelling) === headword);
  }

  /** `base` is the machine's entry that has the form `headword`. */
  private assemble(headword: string, base: Entry | undefined): ReviewedEntry {
    const inherited = base && this.heirOf(base) === headword ? base : undefined;
    const stays = ({ word }: Form): boolean => word === headword || !(this.claimed.has(word) || this.moves.has(word));
    const own = inherited?.forms.filter(stays) ?? [this.formOf(headword, base)];
    const arrived = (this.arrivals.get(headword) ?? []).map((word) => this.formOf(word));
    const forms = [...own, ...arrived].sort(commonestFirst);
    const verdicts = this.verdictsOn(headword);
    // An entry that was renamed, say to a citation form that the text lacks, is still the same word.
    const origin = inherited ?? this.machine.entry(forms[0].word);
    const isWhole = origin?.forms.every((form) => (inherited && stays(form)) || this.moves.get(form.word) === headword);
    return {
      headword,
      isName: origin?.isName ?? false,
      written: this.typedSpelling(headword, own) ?? origin?.written,
      count: forms.reduce((sum, { count }) => sum + count, 0),
      forms,
      glosses: judged(
        (origin && (inherited || isWhole) ? origin : forms[0]).glosses,
        withInflections(verdicts, forms),
        this.settings.glossLanguages,
      ),
      examples: origin && isWhole ? origin.examples : this.examplesOf(forms),
      rejected: verdicts
        .filter(({ verdict }) => verdict === "rejected")
        .map(({ gloss, language = this.settings.glossLanguages[0] }) => ({ text: gloss, language })),
      imported: this.decidedForms(headword).flatMap((word) => this.decisions.importedAs(word)),
    };
  }

  /**
   * A form's own verdicts come before those of its entry. Nobody has vouched for the machine's grouping, so a form
   * that it glosses otherwise than the headword, as "love" beside "beloved", takes only the entry's rejections, and
   * the others are less than certain.
   */
  private withJudgedForms(entry: ReviewedEntry): ReviewedEntry {
    const shared = withInflections(this.verdictsOn(entry.headword), entry.forms);
    if (!shared.length) return entry;
    const rejections = shared.filter(({ verdict }) => verdict === "rejected");
    const head = entry.forms.find(({ word, count }) => word === entry.headword && count > 0) ?? entry.forms[0];
    const alike = new Set(
      [
        ...head.glosses.slice(0, 1).map(({ text }) => text),
        ...shared.flatMap(({ gloss }) => [gloss, ...matchingForms(gloss)]),
      ].map(glossKey),
    );
    const differs = ({ word, glosses }: Form): boolean =>
      !this.moves.has(word) && isKnown(glosses) && !alike.has(glossKey(glosses[0].text));
    const forms = entry.forms.map((form) => {
      const verdicts = firstVerdicts([
        ...this.decisions.verdictsOn(form.word),
        ...(differs(form) ? rejections : shared),
      ]);
      const isPlaced = form.word === entry.headword || this.moves.has(form.word);
      const confidence = isPlaced ? 1 : Math.max(LEAST_BELONGING, ...form.glosses.map((gloss) => gloss.confidence));
      return { ...form, glosses: judged(form.glosses, verdicts, this.settings.glossLanguages, confidence) };
    });
    return { ...entry, forms };
  }

  private examplesOf(forms: Form[]): number[] {
    const words = forms.filter(({ count }) => count > 0).map(({ word }) => word);
    return words.length ? Array.from(this.machine.linesOf(words)).slice(0, EXAMPLES) : [];
  }
}
