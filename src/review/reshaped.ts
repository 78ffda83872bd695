/** The stored lexemes after people have renamed, merged and split them. Forms are filed, and glosses judged, over these. */
import { groupedBy } from "../core/counting.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { blankLexeme, type Form, formIn, type Lexeme, unattestedForm } from "../lexicon/model.js";
import { isPhrase } from "../lexicon/phrases.js";
import { type Arrival, type Regrouping, regrouped } from "../lexicon/regroup.js";
import { glossFinder, partedBySense } from "../lexicon/senses.js";
import { inPresentLanguage } from "./decision-kind.js";
import type { Decisions } from "./decisions.js";
import type { CitationDecision, EntryName, TransferDecision } from "./entry-decisions.js";

/** A form that only a person has named. A phrase is counted in the text. */
export function typedForm(word: string, lexicon: Lexicon): Form {
  return { ...unattestedForm(word), count: isPhrase(word) ? lexicon.runsOf(word).length : 0 };
}

export class ReshapedLexicon implements Pick<Lexicon, "lexeme" | "lexemesOf"> {
  /** By their ids, and by the ids of those that they took in. */
  private readonly changed = new Map<string, Lexeme>();
  private readonly byWord = new Map<string, Lexeme[]>();
  private readonly placed = new Set<string>();
  private readonly renamed = new Set<string>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly decisions: Decisions,
    private readonly how: Regrouping,
  ) {
    for (const decision of decisions.inOrder(["citation", "transfer"])) {
      if (decision.kind === "citation") this.rename(decision);
      else this.transfer(decision);
    }
    for (const id of this.renamed) {
      const lexeme = this.changed.get(id);
      if (lexeme?.id === id && !lexeme.forms.length)
        this.put(regrouped(lexeme, [], [{ form: typedForm(lexeme.headword, lexicon) }], how));
    }
    for (const lexeme of new Set(this.changed.values())) {
      const words = new Set([lexeme.headword, ...lexeme.formerHeadwords, ...lexeme.forms.map(({ word }) => word)]);
      for (const word of words) this.byWord.set(word, [...(this.byWord.get(word) ?? []), lexeme]);
    }
  }

  /** The id that an entry has in this project. */
  idOf({ word, lexeme: id, isNew }: EntryName): string {
    if (isNew || this.changed.has(id) || this.lexicon.lexeme(id)) return id;
    const headword = this.decisions.naming.word(word);
    const holders = this.lexicon.lexemesOf(headword);
    return (holders.find((one) => one.headword === headword) ?? holders.at(0))?.id ?? id;
  }

  /** What has become of a stored lexeme. */
  current(stored: Lexeme): Lexeme {
    return this.changed.get(stored.id) ?? stored;
  }

  lexeme(id: string): Lexeme | undefined {
    const known = this.changed.get(id) ?? this.lexicon.lexeme(id);
    return known && this.current(known);
  }

  lexemesOf(word: string): Lexeme[] {
    const stored = this.lexicon.lexemesOf(word);
    if (!this.byWord.has(word) && !stored.some(({ id }) => this.changed.has(id))) return stored;
    const tokensOf = (one: Lexeme): number => formIn(one, word)?.count ?? -1;
    return [...stored.filter(({ id }) => !this.changed.has(id)), ...(this.byWord.get(word) ?? [])].sort(
      (a, b) => tokensOf(b) - tokensOf(a),
    );
  }

  /** Whether a person typed the citation form of the lexeme with this id. */
  isRenamed(id: string): boolean {
    return this.renamed.has(id);
  }

  /** Whether a person has said which entry has the form `word`. */
  isPlaced(word: string): boolean {
    return this.placed.has(word);
  }

  /** The headwords that people gave, which the build may lack. */
  headwords(): string[] {
    return [...new Set(Array.from(this.changed.values(), ({ headword }) => headword))];
  }

  /** An entry that no build has stored gets a blank lexeme. Its forms and glosses come from the other decisions. */
  private named(name: EntryName): Lexeme {
    const id = this.idOf(name);
    return this.lexeme(id) ?? { ...blankLexeme(id, this.decisions.naming.word(name.word)), written: name.word };
  }

  private put(lexeme: Lexeme): void {
    for (const id of [lexeme.id, ...lexeme.formerIds]) this.changed.set(id, lexeme);
  }

  private rename(decision: CitationDecision): void {
    const lexeme = this.named(decision);
    const { citation } = decision;
    const headword = this.decisions.naming.word(citation);
    const former = [
      ...new Set([lexeme.headword, this.decisions.naming.word(decision.word), ...lexeme.formerHeadwords]),
    ].filter((word) => word !== headword);
    // A form that only stood for the old headword goes with it.
    const forms = lexeme.forms.filter(({ word, uses }) => uses.length > 0 || !former.includes(word));
    const homograph = headword === lexeme.headword ? lexeme.homograph : undefined;
    this.put({ ...lexeme, headword, written: citation, homograph, forms, formerHeadwords: former });
    this.renamed.add(lexeme.id);
  }

  /** Each form comes from the entry that was named or, if a build has filed it elsewhere since, from where it is now. */
  private transfer(decision: TransferDecision): void {
    const source = this.named(decision);
    if (!decision.forms) this.move(source, decision);
    const words = decision.forms?.map(this.decisions.naming.word) ?? [];
    const holderOf = (word: string): Lexeme | undefined =>
      [
        source,
        this.named(decision.to),
        ...this.lexicon.lexemesOf(word).map((one) => this.current(one)),
        ...this.changed.values(),
      ].find((one) => formIn(one, word));
    for (const [holder, forms] of groupedBy(words, (word) => (holderOf(word) ?? source).id)) {
      this.move(this.lexeme(holder) ?? source, { ...decision, forms });
    }
    for (const word of words) this.placed.add(word);
  }

  private move(source: Lexeme, decision: TransferDecision): void {
    const target = this.named(decision.to);
    if (source.id === target.id) return;
    const { arrivals, rest } = this.divided(source, decision);
    const { wordClass, isName } = target.forms.length ? target : source;
    const joined = { ...regrouped(target, target.forms, arrivals, this.how), wordClass, isName };
    if (rest) this.put(rest);
    const takenIn = rest ? [] : [source];
    const former = [...target.formerHeadwords, ...takenIn.flatMap((one) => [one.headword, ...one.formerHeadwords])];
    this.put({
      ...joined,
      formerIds: [...target.formerIds, ...takenIn.flatMap(({ id, formerIds }) => [id, ...formerIds])],
      formerHeadwords: [...new Set(former)].filter((word) => word !== target.headword),
      anchors: [target, ...takenIn].flatMap(({ anchors }) => anchors),
    });
  }

  /** What leaves `source`, and what is left of it unless it is merged whole. */
  private divided(source: Lexeme, { forms, glosses }: TransferDecision): { arrivals: Arrival[]; rest?: Lexeme } {
    const arriving = (from: Lexeme, some = from.forms): Arrival[] => some.map((form) => ({ form, from }));
    const { naming } = this.decisions;
    if (forms) {
      const leaving = source.forms.filter(({ word }) => forms.includes(word));
      const kept = source.forms.filter((form) => !leaving.includes(form));
      // An entry is not cited by a form that it has lost, unless a person says so.
      const isCited = !formIn({ forms: leaving }, source.headword) || this.renamed.has(source.id);
      const headword = isCited ? source.headword : (kept.at(0)?.word ?? source.headword);
      return { arrivals: arriving(source, leaving), rest: { ...regrouped(source, kept, [], this.how), headword } };
    }
    if (!glosses) return { arrivals: arriving(source) };
    const isNamed = glossFinder(
      glosses.map((gloss) => inPresentLanguage(gloss, naming)),
      this.how,
    );
    const senses = source.senses.filter((sense) => isNamed(sense.glosses[0]));
    const [part, rest] = partedBySense(source, senses, this.how);
    return { arrivals: arriving(part), rest };
  }
}
