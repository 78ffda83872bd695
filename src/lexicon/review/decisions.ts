/** What people decided about words. Decisions name words by their spelling, so that they outlive any build. */
import { lowerCase } from "../../text/letter-case.js";

/** A verdict on one gloss of a word. `open` withdraws an earlier verdict. */
export interface GlossDecision {
  kind: "gloss";
  word: string;
  gloss: string;
  verdict: "accepted" | "rejected" | "open";
  /** The tag that the gloss's language had at the time. Default: the working language, whichever that is or becomes. */
  language?: string;
  /** The name of the file that it was imported from. */
  source?: string;
}

/** Files the form `word` under `headword`. A form filed under itself is a headword. */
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

export type Decision = GlossDecision | HeadwordDecision | ImportedEntry;

/** Text as decisions hold it: NFC, with single spaces. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Two glosses that differ only in letter case are one gloss. */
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

function shelf<Item>(shelves: Map<string, Map<string, Item>>, word: string): Map<string, Item> {
  const found = shelves.get(word) ?? new Map<string, Item>();
  shelves.set(word, found);
  return found;
}

/** The decisions in force: the latest on each matter. Words are given, and languages returned, as `naming` has them. */
export class Decisions {
  private readonly glosses = new Map<string, Map<string, GlossDecision>>();
  private readonly moves = new Map<string, HeadwordDecision>();
  private readonly entries = new Map<string, Map<string, ImportedEntry>>();
  private readonly entriesById = new Map<string, ImportedEntry>();

  constructor(
    decisions: Iterable<Decision> = [],
    readonly naming: Naming = AS_WRITTEN,
  ) {
    for (const decision of decisions) this.apply(decision);
  }

  apply(decision: Decision): void {
    const word = this.naming.word(decision.word);
    if (decision.kind === "gloss") {
      const verdicts = shelf(this.glosses, word);
      const verdict = { ...decision, language: this.naming.language(decision.language) };
      if (verdict.verdict === "open") verdicts.delete(matterOf(verdict));
      else verdicts.set(matterOf(verdict), verdict);
    } else if (decision.kind === "headword") {
      const headword = this.naming.word(decision.headword);
      // A move that would close a circle wins over the earlier ones.
      if (this.chainFrom(headword).includes(word)) this.moves.delete(headword);
      this.moves.set(word, decision);
    } else {
      const id = idOf(decision);
      const earlier = this.entriesById.get(id);
      if (earlier) this.entries.get(this.naming.word(earlier.word))?.delete(id);
      this.entriesById.set(id, decision);
      shelf(this.entries, word).set(id, decision);
    }
  }

  /** The accepted and rejected glosses of a word, oldest first. */
  verdictsOn(word: string): GlossDecision[] {
    return [...(this.glosses.get(word)?.values() ?? [])];
  }

  importedAs(word: string): ImportedEntry[] {
    return [...(this.entries.get(word)?.values() ?? [])];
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
    return new Set([...this.glosses, ...this.entries].filter(([, items]) => items.size).map(([word]) => word));
  }

  /** Each form that was moved, with the headword where its moves end. */
  movedForms(): Map<string, string> {
    return new Map([...this.moves.keys()].map((form) => [form, this.chainFrom(form).pop() ?? form]));
  }

  /** Decisions that, applied in order, give this state. */
  all(): Decision[] {
    const verdicts = [...this.glosses.values()].flatMap((items) => [...items.values()]);
    return [...this.entriesById.values(), ...verdicts, ...this.moves.values()];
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
