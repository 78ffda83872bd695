/** What people decided. Each decision names its word by spelling, so that it means something in any build or project. */
import { lowerCase } from "../text/letter-case.js";

/**
 * A verdict on one gloss. `open` withdraws an earlier verdict. Without `lexeme` or `scope` it says what `word` means,
 * as a word list does, and `WordPlacer` finds the lexeme.
 */
export interface GlossDecision {
  kind: "gloss";
  word: string;
  gloss: string;
  verdict: "accepted" | "rejected" | "open";
  /** The tag that the gloss's language had at the time. Default: the working language, whichever that is or becomes. */
  language?: string;
  /** The name of the file that it was imported from. */
  source?: string;
  /** The ids of the lexeme and the sense that it was given on. It stays with them wherever `word` is filed. */
  lexeme?: string;
  sense?: string;
  /** Whether it is about this very form, and no other of its lexeme. */
  scope?: "spelling";
}

/** Files the form `word` under `headword`. A form filed under itself is a headword. Also an example of a citation form. */
export interface HeadwordDecision {
  kind: "headword";
  word: string;
  headword: string;
}

/** An entry of another program, kept so that an export can give it back whole. Homographs differ in `id`. */
export interface ImportedEntry {
  kind: "entry";
  word: string;
  /** Its GUID, or whatever else tells it from the other entries of its format. */
  id: string;
  /** The format that `fields` came from, such as `lift`. */
  format: string;
  /** What the format's reader kept, as JSON data. */
  fields: unknown;
}

/** How a word is cut into morphs. */
export interface CutDecision {
  kind: "cut";
  word: string;
  /** As typed. Where they are underlying forms, `surfaceCut` fits them to the word. */
  morphs: string[];
  /** One for each morph. */
  glosses?: string[];
  source?: string;
}

/** That the language has an affix. One spelling may be several affixes, which differ in `gloss`. */
export interface AffixDecision {
  kind: "affix";
  /** With its hyphens, such as `ki-` or `-ni`. */
  word: string;
  gloss?: string;
  source?: string;
}

export type Decision = GlossDecision | HeadwordDecision | ImportedEntry | CutDecision | AffixDecision;

/** Text as decisions hold it: NFC, with single spaces. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Glosses are matched without regard to letter case. */
export function glossKey(gloss: string): string {
  return lowerCase(tidy(gloss));
}

/** The same spelling in two languages, such as "pain", is two glosses. */
export function matterOf({ language, gloss }: Pick<GlossDecision, "language" | "gloss">): string {
  return `${language} ${glossKey(gloss)}`;
}

/** What a project now calls the words and the languages that decisions name. */
export interface Naming {
  word(word: string): string;
  language(tag: string | undefined): string | undefined;
}

const AS_WRITTEN: Naming = { word: glossKey, language: (tag) => tag };

function idOf({ format, id }: ImportedEntry): string {
  return `${format} ${id}`;
}

function setOrDelete<Item>(lists: Map<string, Item[]>, key: string, items: Item[]): void {
  if (items.length) lists.set(key, items);
  else lists.delete(key);
}

/** An accepted gloss is as it was typed, so `God` and `god` are two. A rejection covers both. */
export function isOnGloss(earlier: Pick<GlossDecision, "gloss" | "verdict">, gloss: string): boolean {
  const key = earlier.verdict === "accepted" ? tidy : glossKey;
  return key(earlier.gloss) === key(gloss);
}

/** Whether the later of two verdicts on one word takes the place of the earlier. Homographs have their own verdicts. */
export function isSameMatter(earlier: GlossDecision, later: GlossDecision): boolean {
  const isSameLexeme = (earlier.lexeme ?? later.lexeme) === (later.lexeme ?? earlier.lexeme);
  const isSameScope = earlier.scope === later.scope && earlier.language === later.language;
  return isSameLexeme && isSameScope && isOnGloss(earlier, later.gloss);
}

/** The decisions in force: the latest on each matter. Words are given, and languages returned, as `naming` has them. */
export class Decisions {
  private readonly verdicts = new Map<string, GlossDecision[]>();
  private readonly moves = new Map<string, HeadwordDecision>();
  private readonly entries = new Map<string, ImportedEntry[]>();
  private readonly entriesById = new Map<string, ImportedEntry>();
  private readonly cutWords = new Map<string, CutDecision>();
  private readonly namedAffixes = new Map<string, AffixDecision>();
  /** The words of the verdicts and records that name each lexeme by its id. */
  private readonly namers = new Map<string, Set<string>>();
  /** Every decision that was applied, in order, and the place of each verdict among them. */
  readonly applied: Decision[] = [];
  private readonly places = new Map<GlossDecision, number>();

  constructor(
    decisions: Iterable<Decision> = [],
    readonly naming: Naming = AS_WRITTEN,
  ) {
    for (const decision of decisions) this.apply(decision);
  }

  apply(decision: Decision): void {
    const word = this.naming.word(decision.word);
    this.applied.push(decision);
    if (decision.kind === "gloss")
      this.applyVerdict(word, { ...decision, language: this.naming.language(decision.language) });
    else if (decision.kind === "entry") this.applyRecord(word, decision);
    else if (decision.kind === "cut") this.cutWords.set(word, decision);
    else if (decision.kind === "affix") this.namedAffixes.set(`${word} ${decision.gloss ?? ""}`, decision);
    else {
      const headword = this.naming.word(decision.headword);
      // A move that would close a circle wins over the earlier ones.
      if (this.chainFrom(headword).includes(word)) this.moves.delete(headword);
      this.moves.set(word, decision);
    }
  }

  /** Whether any verdict or imported entry is in force. */
  get hasMeanings(): boolean {
    return this.verdicts.size + this.entries.size > 0;
  }

  /** Whether any cut or affix is. */
  get hasMorphs(): boolean {
    return this.cutWords.size + this.namedAffixes.size > 0;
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

  /** Greater for a later verdict. */
  placeOf(verdict: GlossDecision): number {
    return this.places.get(verdict) ?? 0;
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
    return this.cutWords.get(word);
  }

  cuts(): CutDecision[] {
    return [...this.cutWords.values()];
  }

  affixes(): AffixDecision[] {
    return [...this.namedAffixes.values()];
  }

  /** The version in force of an imported entry, under whichever word. */
  recordLike(entry: ImportedEntry): ImportedEntry | undefined {
    return this.entriesById.get(idOf(entry));
  }

  moveOf(word: string): HeadwordDecision | undefined {
    return this.moves.get(word);
  }

  /** Every word that has a verdict or an imported entry. */
  words(): Set<string> {
    return new Set([...this.verdicts.keys(), ...this.entries.keys()]);
  }

  /** Each form that was moved, with the headword where its moves end. */
  movedForms(): Map<string, string> {
    return new Map([...this.moves.keys()].map((form) => [form, this.chainFrom(form).pop() ?? form]));
  }

  /** Decisions that, applied in order, give this state. */
  all(): Decision[] {
    const verdicts = [...this.verdicts.values()].flat().sort((a, b) => this.placeOf(a) - this.placeOf(b));
    return [...this.entriesById.values(), ...verdicts, ...this.moves.values(), ...this.cuts(), ...this.affixes()];
  }

  private applyVerdict(word: string, verdict: GlossDecision): void {
    const earlier = this.verdictsOn(word);
    const same = earlier.find((one) => isSameMatter(one, verdict));
    // A verdict that is only repeated keeps its place, and so the order of a word's accepted glosses.
    const place = same?.verdict === verdict.verdict ? this.placeOf(same) : this.applied.length;
    const others = earlier.filter((one) => !isSameMatter(one, verdict));
    this.places.set(verdict, place);
    const verdicts = verdict.verdict === "open" ? others : [...others, verdict];
    setOrDelete(
      this.verdicts,
      word,
      verdicts.sort((a, b) => this.placeOf(a) - this.placeOf(b)),
    );
    if (verdict.lexeme) this.noteNamer(verdict.lexeme, word);
  }

  private applyRecord(word: string, record: ImportedEntry): void {
    const earlier = this.entriesById.get(idOf(record));
    const holder = earlier && this.naming.word(earlier.word);
    if (holder !== undefined)
      setOrDelete(
        this.entries,
        holder,
        this.importedAs(holder).filter((one) => one !== earlier),
      );
    this.entriesById.set(idOf(record), record);
    this.entries.set(word, [...this.importedAs(word), record]);
    this.noteNamer(record.id, word);
  }

  private noteNamer(id: string, word: string): void {
    this.namers.set(id.toLowerCase(), (this.namers.get(id.toLowerCase()) ?? new Set<string>()).add(word));
  }

  /** `word`, the headword that it was moved to, the one that this was moved to, and so on. */
  private chainFrom(word: string): string[] {
    const chain = [word];
    for (let move = this.moves.get(word); move; move = this.moves.get(chain[chain.length - 1])) {
      const headword = this.naming.word(move.headword);
      if (headword === chain.at(-1)) break;
      chain.push(headword);
    }
    return chain;
  }
}
