/** A build's survey as people's decisions leave it, between one decision and the next. */
import {
  type AffixUse,
  addUses,
  bestExampleFirst,
  type Paradigm,
  paradigmOf,
  type SketchedAffix,
  type SketchedForm,
  sketchAffix,
  sketchedForm,
} from "../../grammar/sketch.js";
import { type Form, formIn, type Lexeme, withHyphens } from "../../lexicon/model.js";
import type { Dictionary } from "../dictionary.js";
import { pairOf } from "../grammar-decisions.js";
import type { ReviewedMorphs } from "../morphs.js";
import { hostOfAffix } from "./affix-inventory.js";
import { type NearAffixes, nearAffixes } from "./near-affixes.js";
import type { NearLexemes } from "./near-lexemes.js";
import type { Survey } from "./survey.js";

/** What is worked out from the decisions on morphs alone, and so outlasts a verdict on a gloss. */
interface AffixEvidence {
  /** [the inventory's affixes] Their forms are the stored ones, except those that a person has cut. */
  uses: AffixUse[][];
  /** The stored form of each that a person has cut. */
  stored: Map<Form, Form>;
  near?: NearAffixes[];
}

const evidences = new WeakMap<ReviewedMorphs, AffixEvidence>();

export class GrammarState {
  private changed: Map<string, Lexeme> | undefined;

  /** `survey` is of the dictionary's lexicon. */
  constructor(
    readonly dictionary: Dictionary,
    readonly survey: Survey,
  ) {}

  /** What has become of a stored lexeme, if it still has forms. Those forms are as they were stored. */
  current(lexeme: Lexeme): Lexeme | undefined {
    const { entries, replaced } = this.dictionary.changes();
    this.changed ??= new Map(entries.flatMap((entry) => [entry.id, ...entry.formerIds].map((id) => [id, entry])));
    return replaced.has(lexeme.id) ? this.changed.get(lexeme.id) : lexeme;
  }

  /** A stored form, cut and glossed as `morphs` have it. */
  shown(form: Form, lexeme: Lexeme, morphs = this.dictionary.morphs): SketchedForm {
    return sketchedForm(morphs.form(form), this.current(lexeme) ?? lexeme);
  }

  /** One of the dictionary's affixes, by its index. */
  sketch(affix: number): SketchedAffix {
    const { uses, stored } = this.evidence();
    const show = (form: Form, lexeme: Lexeme): SketchedForm => this.shown(stored.get(form) ?? form, lexeme);
    return sketchAffix(this.dictionary.affixes()[affix], uses[affix], show);
  }

  /** The forms that have one of the dictionary's affixes, as they are stored. */
  usesOf(affix: number): AffixUse[] {
    const { uses, stored } = this.evidence();
    return uses[affix].map((use) => (stored.has(use.form) ? { ...use, form: stored.get(use.form) ?? use.form } : use));
  }

  paradigms(): Paradigm[] {
    return this.survey.models.flatMap(({ lexeme, words }) => {
      const entry = this.dictionary.entryById(lexeme.id);
      return entry ? paradigmOf({ lexeme: entry, words }) : [];
    });
  }

  /** Their numbers index the dictionary's affixes. */
  nearAffixes(): NearAffixes[] {
    const { decisions } = this.dictionary;
    const [affixes, evidence] = [this.dictionary.affixes(), this.evidence()];
    evidence.near ??= nearAffixes(affixes, evidence.uses);
    return evidence.near.filter(({ into, variant }) => {
      const pair = { word: withHyphens(affixes[variant]), other: withHyphens(affixes[into]) };
      return !decisions.latest("apart", pairOf({ ...pair, host: hostOfAffix(affixes[into]) }, decisions.naming));
    });
  }

  /** The pairs that are still two entries, and that nobody has said are two words. Their lexemes are the current ones. */
  nearLexemes(): NearLexemes[] {
    const { decisions, lexicon } = this.dictionary;
    const idsOf = (word: string): (string | undefined)[] =>
      lexicon.lexemesOf(decisions.naming.word(word)).map((lexeme) => this.current(lexeme)?.id);
    const apart = new Set(
      decisions
        .inForce("apart")
        .filter(({ host }) => !host)
        .flatMap(({ word, other }) =>
          idsOf(word).flatMap((one) => idsOf(other).map((two) => [one, two].sort().join())),
        ),
    );
    return this.survey.nearLexemes.flatMap((pair) => {
      const [into, lexeme] = [this.current(pair.into), this.current(pair.lexeme)];
      // A lexeme that has joined another is no longer the one that was proposed.
      const isOpen = into && lexeme?.id === pair.lexeme.id && into.id !== lexeme.id;
      return isOpen && !apart.has([into.id, lexeme.id].sort().join()) ? { ...pair, into, lexeme } : [];
    });
  }

  /** The stored forms that a person has cut, each with its lexeme. */
  cutForms(): [Form, Lexeme][] {
    const { decisions, lexicon } = this.dictionary;
    const words = decisions.inForce("cut").map(({ word }) => decisions.naming.word(word));
    lexicon.readAhead(words);
    return words.flatMap((word) =>
      lexicon.lexemesOf(word).flatMap((lexeme): [Form, Lexeme][] => {
        const form = formIn(lexeme, word);
        return form ? [[form, lexeme]] : [];
      }),
    );
  }

  private evidence(): AffixEvidence {
    const { morphs } = this.dictionary;
    const evidence = evidences.get(morphs) ?? this.gather(morphs);
    evidences.set(morphs, evidence);
    return evidence;
  }

  private gather(morphs: ReviewedMorphs): AffixEvidence {
    const { affixes, fates } = morphs.inventory;
    const [recut, stored] = [affixes.map((): AffixUse[] => []), new Map<Form, Form>()];
    for (const [form, lexeme] of this.cutForms()) {
      const cut = morphs.form(form);
      stored.set(cut, form);
      addUses(recut, affixes, lexeme, [cut]);
    }
    const isCut = new Set(stored.values());
    const sources = affixes.map((): AffixUse[][] => []);
    for (const [index, own] of this.survey.uses.entries()) {
      const kept = isCut.size ? own.filter(({ form }) => !isCut.has(form)) : own;
      for (const { affix } of fates[index]) sources[affix].push(kept);
    }
    const uses = sources.map(([first = [], ...others], affix) => {
      if (!others.length) return recut[affix].length ? [...first, ...recut[affix]] : first;
      const once = new Map([first, ...others].flat().map((use) => [use.form, use]));
      return [...once.values(), ...recut[affix]].sort(bestExampleFirst);
    });
    return { uses, stored };
  }
}
