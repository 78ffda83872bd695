/** A build's survey as people's decisions leave it, between one decision and the next. */
import {
  type AffixEvidence,
  type AffixUse,
  addUses,
  evidenceOf,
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

/** The evidence for each of the affixes that `morphs` leave, under a key for all that it was gathered from. */
interface Gathered {
  morphs: ReviewedMorphs;
  keys: string[];
  evidence: AffixEvidence[];
  near?: NearAffixes[];
}

/** A decision bears on few affixes, so the evidence for the others is taken over from the time before. */
const latest = new WeakMap<Survey, Gathered>();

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

  /** For one of the dictionary's affixes, by its index. Its forms are as they were stored. */
  evidence(affix: number): AffixEvidence {
    return this.gathered().evidence[affix];
  }

  sketch(affix: number): SketchedAffix {
    return sketchAffix(this.dictionary.affixes()[affix], this.evidence(affix), (form, lexeme) =>
      this.shown(form, lexeme),
    );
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
    const [affixes, gathered] = [this.dictionary.affixes(), this.gathered()];
    gathered.near ??= nearAffixes(affixes, gathered.evidence);
    return gathered.near.filter(({ into, variant }) => {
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

  private gathered(): Gathered {
    const { survey, dictionary } = this;
    const before = latest.get(survey);
    const gathered = before?.morphs === dictionary.morphs ? before : this.gather(dictionary.morphs, before);
    latest.set(survey, gathered);
    return gathered;
  }

  private gather(morphs: ReviewedMorphs, before: Gathered | undefined): Gathered {
    const { survey } = this;
    const { affixes, fates } = morphs.inventory;
    const sources = affixes.map(() => new Set<number>());
    for (const source of survey.affixes.keys()) for (const { affix } of fates[source]) sources[affix].add(source);
    // A word that a person has cut leaves the affixes that the machine gave it, and comes to those that it has now.
    const [left, come] = [affixes.map(() => new Set<Form>()), affixes.map((): AffixUse[] => [])];
    for (const [form, lexeme] of this.cutForms()) {
      for (const { affix } of morphs.inventory.judged(form.morphs)) if (affix !== undefined) left[affix].add(form);
      addUses(come, affixes, lexeme, [morphs.form(form)]);
    }
    const keys = affixes.map((_, affix) => {
      const cuts = [
        Array.from(left[affix], ({ word }) => word),
        come[affix].map(({ form, bears }) => [form.word, bears]),
      ];
      return JSON.stringify([[...sources[affix]], cuts]);
    });
    const evidence = keys.map((key, affix) => {
      const own = Array.from(sources[affix], (source) => survey.affixes[source]);
      if (own.length === 1 && !left[affix].size && !come[affix].length) return own[0];
      const known = before?.evidence[before.keys.indexOf(key)];
      if (known) return known;
      const all =
        own.length === 1
          ? own[0].uses
          : [...new Map(own.flatMap(({ uses }) => uses.map((use) => [use.form, use]))).values()];
      const stored = come[affix].map((use) => ({ ...use, form: formIn(use.lexeme, use.form.word) ?? use.form }));
      return evidenceOf(all.filter(({ form }) => !left[affix].has(form)).concat(stored));
    });
    return { morphs, keys, evidence };
  }
}
