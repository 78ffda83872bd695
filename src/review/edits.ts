/** Lays people's edits over an entry: its class, how its senses are divided and ordered, their definitions and examples. */
import { groupedBy } from "../core/counting.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { KNOWN_CONFIDENCE, type Lexeme, type Sense } from "../lexicon/model.js";
import type { Regrouping } from "../lexicon/regroup.js";
import { glossFinder, senseNamed, withGlossesIn } from "../lexicon/senses.js";
import { inPresentLanguage } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import type { Entry } from "./entry.js";
import {
  type DefinitionDecision,
  ENTRY_KINDS,
  type EntryDecision,
  type ExamplesDecision,
  type OrderDecision,
  type SenseName,
} from "./entry-decisions.js";
import type { ReshapedLexicon } from "./reshaped.js";

export class Edits {
  /** Oldest first. A transfer is listed under both its entries. */
  private readonly byLexeme: Map<string, { id: string; decision: EntryDecision }[]>;

  constructor(
    private readonly lexicon: Lexicon,
    reshaped: ReshapedLexicon,
    private readonly decisions: Decisions,
    private readonly how: Regrouping,
  ) {
    const all = decisions.inOrder(Object.keys(ENTRY_KINDS) as EntryDecision["kind"][]);
    lexicon.readAhead(all.map(({ lexeme }) => lexeme));
    const named = all.flatMap((decision) =>
      (decision.kind === "transfer" ? [decision, decision.to] : [decision]).map((name) => ({
        id: reshaped.idOf(name),
        decision,
      })),
    );
    this.byLexeme = groupedBy(named, ({ id }) => id);
  }

  /** Of the lexemes that any edit names. */
  ids(): string[] {
    return [...this.byLexeme.keys()];
  }

  /** The edits of a lexeme, oldest first. Of one that it took in, those on senses and examples still count. */
  of({ id, formerIds }: Pick<Lexeme, "id" | "formerIds">): EntryDecision[] {
    if (!this.byLexeme.size) return [];
    const own = (one: string): EntryDecision[] => this.byLexeme.get(one)?.map(({ decision }) => decision) ?? [];
    const inherited = formerIds.flatMap(own).filter(({ kind }) => ["sense", "definition", "examples"].includes(kind));
    return [...inherited, ...own(id)].sort((a, b) => this.decisions.placeOf(a) - this.decisions.placeOf(b));
  }

  isDeleted(lexeme: Pick<Lexeme, "id" | "formerIds">): boolean {
    return this.of(lexeme).some((edit) => edit.kind === "deletion" && edit.isDeleted);
  }

  /** `lexeme` with its senses merged and split, as verdicts then find them. */
  withSensesRegrouped(lexeme: Lexeme): Lexeme {
    let result = lexeme;
    for (const edit of this.of(lexeme)) {
      if (edit.kind !== "sense") continue;
      const isNamed = this.finderOf(edit.glosses);
      const whole = edit.isMerger ? result.senses.filter(({ glosses }) => isNamed(glosses[0])) : [];
      const isMoved = this.finderOf([...edit.glosses, ...whole.flatMap(({ glosses }) => glosses)]);
      const target = isNamed(this.present(edit.to)) ? undefined : this.senseNamed(result, edit.to);
      result = withGlossesIn(result, target?.id ?? edit.to.id, isMoved, this.how);
    }
    return result;
  }

  /** `entry`, whose glosses are judged, with the other edits. */
  over(entry: Entry): Entry {
    const edits = this.of(entry);
    if (!edits.length) return entry;
    let result: Entry = { ...entry, edited: [...new Set(edits.map(({ kind }) => kind))] };
    for (const edit of edits) {
      if (edit.kind === "class") result = { ...result, wordClass: edit.wordClass, isName: edit.wordClass === "PROPN" };
      if (edit.kind === "definition") result = this.defined(result, edit);
      if (edit.kind === "examples") result = this.exemplified(result, edit);
    }
    const order = edits.findLast((edit) => edit.kind === "order");
    return order ? this.ordered(result, order) : result;
  }

  private present<One extends NamedGloss>(gloss: One): One {
    return inPresentLanguage(gloss, this.decisions.naming);
  }

  private finderOf(glosses: readonly NamedGloss[]): (gloss: NamedGloss) => boolean {
    return glossFinder(
      glosses.map((gloss) => this.present(gloss)),
      this.how,
    );
  }

  private senseNamed(lexeme: Lexeme, name: SenseName): Sense | undefined {
    return senseNamed(lexeme, this.present(name), this.how);
  }

  /** `entry` with one sense changed. A sense that a build has dropped comes back, and one that a person rejected does not. */
  private withSense(entry: Entry, name: SenseName, change: (sense: Sense) => Sense): Entry {
    const sense = this.senseNamed(entry, name);
    if (sense) return { ...entry, senses: entry.senses.map((one) => (one === sense ? change(one) : one)) };
    if (entry.rejected.some(this.finderOf([name]))) return entry;
    const { id, text, language } = this.present(name);
    const gloss = { text, language, confidence: KNOWN_CONFIDENCE, status: "machine", links: 0 } as const;
    const restored = change({ id, glosses: [gloss], count: 0, examples: [] });
    return { ...entry, senses: [...entry.senses, restored], glosses: [...entry.glosses, gloss] };
  }

  /** An empty definition is kept, so that it can stand for the removal of an imported one. */
  private defined(entry: Entry, edit: DefinitionDecision): Entry {
    const definition = this.present(edit.definition);
    if (!definition.text && !this.senseNamed(entry, edit.sense)) return entry;
    return this.withSense(entry, edit.sense, (sense) => {
      const others = sense.definitions?.filter(({ language }) => language !== definition.language) ?? [];
      return { ...sense, definitions: [...others, definition] };
    });
  }

  private exemplified(entry: Entry, { sense, passages }: ExamplesDecision): Entry {
    const lines = passages.flatMap((passage) => this.lexicon.lineOf(passage) ?? []);
    if (!lines.length) return entry;
    const chosen = <One extends Lexeme | Sense>(one: One): One => {
      const examples = [...new Set([...(one.hasChosenExamples ? one.examples : []), ...lines])];
      return { ...one, examples, hasChosenExamples: true };
    };
    return sense ? this.withSense(entry, sense, chosen) : chosen(entry);
  }

  private ordered(entry: Entry, order: OrderDecision): Entry {
    const senses = [
      ...new Set([...order.senses.flatMap((name) => this.senseNamed(entry, name) ?? []), ...entry.senses]),
    ];
    const all = senses.flatMap(({ glosses }) => glosses);
    const languages = new Set(entry.glosses.map(({ language }) => language));
    return {
      ...entry,
      senses,
      glosses: [...languages].flatMap((tag) => all.filter(({ language }) => language === tag)),
    };
  }
}
