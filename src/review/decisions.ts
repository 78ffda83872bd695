/** What people decided: every kind of decision, and which decisions are in force. */
import { type DecisionKind, glossKey, type KindsOf, type Naming } from "./decision-kind.js";
import { ENTRY_KINDS, type EntryDecision } from "./entry-decisions.js";
import { FINDING_KINDS, type FindingMark } from "./finding-marks.js";
import { type AffixDecision, type CutDecision, GRAMMAR_KINDS, type GrammarDecision } from "./grammar-decisions.js";
import { type TextDecision, TOKEN_KINDS } from "./token-decisions.js";
import {
  type GlossDecision,
  type HeadwordDecision,
  type ImportedEntry,
  isSameMatter,
  WORD_KINDS,
  type WordDecision,
} from "./word-decisions.js";

export type Decision = WordDecision | EntryDecision | GrammarDecision | TextDecision | FindingMark;
export type DecisionOf<Kind extends Decision["kind"]> = Extract<Decision, { kind: Kind }>;

export const KINDS: KindsOf<Decision> = {
  ...WORD_KINDS,
  ...ENTRY_KINDS,
  ...GRAMMAR_KINDS,
  ...TOKEN_KINDS,
  ...FINDING_KINDS,
};

export function kindOf({ kind }: Decision): DecisionKind<Decision> {
  return KINDS[kind] as DecisionKind<Decision>;
}

/** Whether two answers of `Decisions.inForce` are alike, so that what was worked out from one holds for the other. */
export function areSameDecisions(these: readonly Decision[], those: readonly Decision[]): boolean {
  return these === those || (these.length === those.length && these.every((one, place) => one === those[place]));
}

const AS_WRITTEN: Naming = { word: glossKey, language: (tag) => tag };

function setOrDelete<Item>(lists: Map<string, Item[]>, key: string, items: Item[]): void {
  if (items.length) lists.set(key, items);
  else lists.delete(key);
}

const retagged = new WeakMap<GlossDecision, GlossDecision>();

/** It is the same object each time, so that what was worked out from a verdict holds after another is undone. */
function inLanguage(verdict: GlossDecision, language: string | undefined): GlossDecision {
  const known = retagged.get(verdict) ?? verdict;
  if (known.language === language) return known;
  const copy = { ...verdict, language };
  retagged.set(verdict, copy);
  return copy;
}

/** The decisions in force: the latest on each matter. Words are given, and languages returned, as `naming` has them. */
export class Decisions {
  /** For each kind but verdicts, the latest decision on each subject. */
  private readonly bySubject = new Map<Decision["kind"], Map<string, Decision>>();
  private readonly listed = new Map<Decision["kind"], readonly Decision[]>();
  private readonly verdicts = new Map<string, GlossDecision[]>();
  private readonly entries = new Map<string, ImportedEntry[]>();
  /** The words of the verdicts and records that name each lexeme by its id. */
  private readonly namers = new Map<string, Set<string>>();
  /** Every decision that was applied, in order, and the place of each among them. */
  readonly applied: Decision[] = [];
  private readonly places = new Map<Decision, number>();

  constructor(
    decisions: Iterable<Decision> = [],
    readonly naming: Naming = AS_WRITTEN,
  ) {
    for (const decision of decisions) this.apply(decision);
  }

  apply(decision: Decision): void {
    this.applied.push(decision);
    this.listed.delete(decision.kind);
    if (decision.kind === "gloss") {
      this.applyVerdict(inLanguage(decision, this.naming.language(decision.language)));
      return;
    }
    if (decision.kind === "entry") this.indexRecord(decision);
    if (decision.kind === "headword" && !decision.isWithdrawn) this.breakCircle(decision);
    const kind = kindOf(decision);
    const [latest, subject] = [this.subjects(decision.kind), kind.subject(decision, this.naming)];
    this.places.set(decision, this.applied.length);
    latest.delete(subject);
    if (!kind.withdraws?.(decision)) latest.set(subject, decision);
  }

  /** The decisions of one kind that are in force, oldest first. It is the same array until that kind changes. */
  inForce<Kind extends Decision["kind"]>(kind: Kind): readonly DecisionOf<Kind>[] {
    const list = this.listed.get(kind) ?? (kind === "gloss" ? this.allVerdicts() : [...this.subjects(kind).values()]);
    this.listed.set(kind, list);
    return list as readonly DecisionOf<Kind>[];
  }

  /** The decisions in force of several kinds, oldest first. */
  inOrder<Kind extends Decision["kind"]>(kinds: readonly Kind[]): DecisionOf<Kind>[] {
    return kinds.flatMap((kind) => this.inForce(kind)).sort((a, b) => this.placeOf(a) - this.placeOf(b));
  }

  /** The decision in force on a subject, as its kind writes that. For verdicts, see `verdictsOn`. */
  latest<Kind extends Exclude<Decision["kind"], "gloss">>(kind: Kind, subject: string): DecisionOf<Kind> | undefined {
    return this.subjects(kind).get(subject);
  }

  /** The decision in force that `decision` would take the place of. */
  rivalOf<One extends Decision>(decision: One): One | undefined {
    const rival =
      decision.kind === "gloss"
        ? this.verdictsOn(this.naming.word(decision.word)).find((verdict) => isSameMatter(verdict, decision))
        : this.subjects(decision.kind).get(kindOf(decision).subject(decision, this.naming));
    return rival as One | undefined;
  }

  /** Whether any verdict or imported entry is in force. */
  get hasMeanings(): boolean {
    return this.verdicts.size + this.entries.size > 0;
  }

  /** Whether any cut or affix is. */
  get hasMorphs(): boolean {
    return this.subjects("cut").size + this.subjects("affix").size + this.subjects("affix-verdict").size > 0;
  }

  /** Whether a word has a verdict or an imported entry. */
  has(word: string): boolean {
    return this.verdicts.has(word) || this.entries.has(word);
  }

  /** Whether someone has said what a word means without pointing to its lexeme, as a word list or a lexicon does. */
  speaksOfSpelling(word: string): boolean {
    return this.entries.has(word) || this.verdictsOn(word).some(({ lexeme, scope }) => !lexeme && !scope);
  }

  /** The accepted and rejected glosses of a word, oldest first. */
  verdictsOn(word: string): readonly GlossDecision[] {
    return this.verdicts.get(word) ?? [];
  }

  /** Greater for a later decision. */
  placeOf(decision: Decision): number {
    return this.places.get(decision) ?? 0;
  }

  importedAs(word: string): readonly ImportedEntry[] {
    return this.entries.get(word) ?? [];
  }

  /** The words that have, or once had, a verdict or record that names this id. */
  wordsNaming(id: string): string[] {
    return [...(this.namers.get(id.toLowerCase()) ?? [])];
  }

  /** How a person wrote a word, where its normalised form loses that. */
  spellingOf(word: string): string | undefined {
    return [...this.importedAs(word), ...this.verdictsOn(word)].find((decision) => decision.word !== word)?.word;
  }

  cutOf(word: string): CutDecision | undefined {
    return this.latest("cut", word);
  }

  cuts(): CutDecision[] {
    return [...this.inForce("cut")];
  }

  affixes(): AffixDecision[] {
    return [...this.inForce("affix")];
  }

  moveOf(word: string): HeadwordDecision | undefined {
    return this.latest("headword", word);
  }

  /** Every word that has a verdict or an imported entry. */
  words(): Set<string> {
    return new Set([...this.verdicts.keys(), ...this.entries.keys()]);
  }

  /** Each form that was moved, with the headword where its moves end. */
  movedForms(): Map<string, string> {
    return new Map([...this.subjects("headword").keys()].map((form) => [form, this.chainFrom(form).pop() ?? form]));
  }

  /** Forms with their headwords, as moves, mergers and splits have given them. The latest on a form counts. */
  taughtHeadwords(): Map<string, string> {
    const { word } = this.naming;
    const taught = this.inForce("transfer").flatMap(({ teaches = [] }) => teaches);
    return new Map([...taught.map(([form, headword]) => [word(form), word(headword)] as const), ...this.movedForms()]);
  }

  /** Decisions that, applied in order, give this state. */
  all(): Decision[] {
    return this.inOrder(Object.keys(KINDS) as Decision["kind"][]);
  }

  private subjects<Kind extends Decision["kind"]>(kind: Kind): Map<string, DecisionOf<Kind>> {
    if (!this.bySubject.has(kind)) this.bySubject.set(kind, new Map());
    return this.bySubject.get(kind) as Map<string, DecisionOf<Kind>>;
  }

  private allVerdicts(): GlossDecision[] {
    return [...this.verdicts.values()].flat().sort((a, b) => this.placeOf(a) - this.placeOf(b));
  }

  /** A move that would close a circle wins over the earlier ones. */
  private breakCircle(move: HeadwordDecision): void {
    const headword = this.naming.word(move.headword);
    if (this.chainFrom(headword).includes(this.naming.word(move.word))) this.subjects("headword").delete(headword);
  }

  private applyVerdict(verdict: GlossDecision): void {
    const word = this.naming.word(verdict.word);
    const earlier = this.verdictsOn(word);
    // A rejection that is on no gloss as typed is on those that differ from it only in case.
    const isLoose = verdict.verdict === "rejected" && !earlier.some((one) => isSameMatter(one, verdict));
    const isReplaced = (one: GlossDecision): boolean =>
      isLoose ? isSameMatter(verdict, one) : isSameMatter(one, verdict);
    const same = earlier.find(isReplaced);
    // A verdict that is only repeated keeps its place, and so the order of a word's accepted glosses.
    const place = same?.verdict === verdict.verdict ? this.placeOf(same) : this.applied.length;
    const others = earlier.filter((one) => !isReplaced(one));
    this.places.set(verdict, place);
    const verdicts = verdict.verdict === "open" ? others : [...others, verdict];
    setOrDelete(
      this.verdicts,
      word,
      verdicts.sort((a, b) => this.placeOf(a) - this.placeOf(b)),
    );
    if (verdict.lexeme) this.noteNamer(verdict.lexeme, word);
  }

  private indexRecord(record: ImportedEntry): void {
    const word = this.naming.word(record.word);
    const earlier = this.rivalOf(record);
    const holder = earlier && this.naming.word(earlier.word);
    if (holder !== undefined)
      setOrDelete(
        this.entries,
        holder,
        this.importedAs(holder).filter((one) => one !== earlier),
      );
    if (record.isWithdrawn) return;
    this.entries.set(word, [...this.importedAs(word), record]);
    this.noteNamer(record.id, word);
  }

  private noteNamer(id: string, word: string): void {
    this.namers.set(id.toLowerCase(), (this.namers.get(id.toLowerCase()) ?? new Set<string>()).add(word));
  }

  /** `word`, the headword that it was moved to, the one that this was moved to, and so on. */
  private chainFrom(word: string): string[] {
    const chain = [word];
    for (let move = this.moveOf(word); move; move = this.moveOf(chain[chain.length - 1])) {
      const headword = this.naming.word(move.headword);
      if (headword === chain.at(-1)) break;
      chain.push(headword);
    }
    return chain;
  }
}
