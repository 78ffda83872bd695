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

/** `lexeme`, answering also to the ids and headwords of one that was merged into it. */
function asSuccessorOf(merged: Lexeme, lexeme: Lexeme): Lexeme {
  const headwords = new Set([...lexeme.formerHeadwords, merged.headword, ...merged.formerHeadwords]);
  return {
    ...lexeme,
    formerIds: [...lexeme.formerIds, merged.id, ...merged.formerIds],
    formerHeadwords: [...headwords].filter((word) => word !== lexeme.headword),
    anchors: [...lexeme.anchors, ...merged.anchors],
  };
}

export class ReshapedLexicon implements Pick<Lexicon, "lexeme" | "lexemesOf"> {
  /** By their ids, and by the ids of those that they took in. */
  private readonly changed = new Map<string, Lexeme>();
  private readonly byWord = new Map<string, Lexeme[]>();
  /** The lexemes that each decision made, so that the next dictionary need not make them again. */
  private readonly outcomes: { decision: CitationDecision | TransferDecision; lexemes: Lexeme[] }[] = [];
  private readonly placed = new Set<string>();
  private readonly renamed = new Set<string>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly decisions: Decisions,
    private readonly how: Regrouping,
    earlier?: ReshapedLexicon,
  ) {
    let isAsEarlier = true;
    for (const [place, decision] of decisions.inOrder(["citation", "transfer"]).entries()) {
      const known = earlier?.outcomes.at(place);
      isAsEarlier &&= known?.decision === decision;
      const lexemes = isAsEarlier && known ? known.lexemes : this.outcomeOf(decision);
      for (const lexeme of lexemes) this.put(lexeme);
      this.outcomes.push({ decision, lexemes });
      if (decision.kind === "citation") this.renamed.add(lexemes[0].id);
      else for (const word of decision.forms ?? []) this.placed.add(decisions.naming.word(word));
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

  /** Both versions of each lexeme that is not the same here as in `other`. */
  differenceFrom(other: ReshapedLexicon): Lexeme[] {
    const ids = [...new Set([...this.changed.keys(), ...other.changed.keys()])];
    const differing = ids.filter((id) => this.changed.get(id) !== other.changed.get(id));
    return differing.flatMap((id) => [this, other].flatMap((one) => one.lexeme(id) ?? []));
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

  private outcomeOf(decision: CitationDecision | TransferDecision): Lexeme[] {
    return decision.kind === "citation" ? [this.recited(decision)] : this.transferred(decision);
  }

  private recited(decision: CitationDecision): Lexeme {
    const lexeme = this.named(decision);
    const { citation } = decision;
    const headword = this.decisions.naming.word(citation);
    const former = [
      ...new Set([lexeme.headword, this.decisions.naming.word(decision.word), ...lexeme.formerHeadwords]),
    ].filter((word) => word !== headword);
    // A form that only stood for the old headword goes with it.
    const forms = lexeme.forms.filter(({ word, uses }) => uses.length > 0 || !former.includes(word));
    const homograph = headword === lexeme.headword ? lexeme.homograph : undefined;
    return { ...lexeme, headword, written: citation, homograph, forms, formerHeadwords: former };
  }

  /** Each form comes from the entry that was named or, if a build has filed it elsewhere since, from where it is now. */
  private transferred(decision: TransferDecision): Lexeme[] {
    const source = this.named(decision);
    let target = this.named(decision.to);
    const holderOf = (word: string): Lexeme =>
      [source, target].find((one) => formIn(one, word)) ??
      [...this.lexicon.lexemesOf(word).map((one) => this.current(one)), ...this.changed.values()].find((one) =>
        formIn(one, word),
      ) ??
      source;
    const words = decision.forms?.map(this.decisions.naming.word);
    const parts: Iterable<[Lexeme, string[] | undefined]> = words ? groupedBy(words, holderOf) : [[source, undefined]];
    const rests: Lexeme[] = [];
    for (const [holder, forms] of parts) {
      if (holder.id === target.id) continue;
      const { arrivals, rest } = this.divided(holder, { ...decision, forms });
      const { wordClass, isName } = target.forms.length ? target : holder;
      target = { ...regrouped(target, target.forms, arrivals, this.how), wordClass, isName };
      if (rest) rests.push(rest);
      else target = asSuccessorOf(holder, target);
    }
    // A copy, so that `differenceFrom` sees the decision even where it has moved nothing.
    return [...rests, { ...target }];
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
