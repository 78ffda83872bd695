/** What people decided about words. Decisions name words by their spelling, so that they outlive any build. */

/** A verdict on one gloss of a word. `open` withdraws an earlier verdict. */
export interface GlossDecision {
  kind: "gloss";
  word: string;
  gloss: string;
  verdict: "accepted" | "rejected" | "open";
  /** The gloss's language, if it is not the project's working language. */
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
  return tidy(gloss).toLowerCase();
}

function shelf<Item>(shelves: Map<string, Map<string, Item>>, word: string): Map<string, Item> {
  const found = shelves.get(word) ?? new Map<string, Item>();
  shelves.set(word, found);
  return found;
}

/** The decisions in force: the latest on each matter. Words are given and returned as `normalize` leaves them. */
export class Decisions {
  private readonly glosses = new Map<string, Map<string, GlossDecision>>();
  private readonly moves = new Map<string, HeadwordDecision>();
  private readonly entries = new Map<string, Map<string, ImportedEntry>>();
  private readonly entriesById = new Map<string, ImportedEntry>();

  /** `normalize` is the project's `Tokenizer.normalize`. */
  constructor(
    decisions: Iterable<Decision> = [],
    private readonly normalize: (word: string) => string = glossKey,
  ) {
    for (const decision of decisions) this.apply(decision);
  }

  apply(decision: Decision): void {
    const word = this.normalize(decision.word);
    if (decision.kind === "gloss") {
      const verdicts = shelf(this.glosses, word);
      if (decision.verdict === "open") verdicts.delete(glossKey(decision.gloss));
      else verdicts.set(glossKey(decision.gloss), decision);
    } else if (decision.kind === "headword") {
      const headword = this.normalize(decision.headword);
      // A move that would close a circle wins over the earlier ones.
      if (this.chainFrom(headword).includes(word)) this.moves.delete(headword);
      this.moves.set(word, decision);
    } else {
      const id = `${decision.format} ${decision.id}`;
      const earlier = this.entriesById.get(id);
      if (earlier) this.entries.get(this.normalize(earlier.word))?.delete(id);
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
      const headword = this.normalize(move.headword);
      if (headword === chain.at(-1)) break;
      chain.push(headword);
    }
    return chain;
  }
}
