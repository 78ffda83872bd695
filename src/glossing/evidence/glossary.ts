/** All the evidence for glosses in one language, from links, hints and related forms. */
import { type SparseRows, sumCells } from "../../compute/sparse.js";
import { looseFamilies } from "../../morphology/paradigms.js";
import { Relatives, type RelativesModel } from "../../morphology/relatives.js";
import { signaturesOf } from "../../text/likeness.js";
import { type Associations, findAffinities, findSynonyms } from "./associations.js";
import { type Capitals, findCapitals, mergeCapitals } from "./capitals.js";
import { Evidence } from "./evidence.js";
import type { Hint } from "./hints.js";
import { findLemmas, type Lemmas } from "./lemmas.js";
import { type AlignedReference, gatherLinks, type TokenLinks, Vocabulary } from "./links.js";
import { findPreferences } from "./preferences.js";
import type { Study } from "./study.js";
import { profilesOf, sumByWord, type WordLinks } from "./word-links.js";

/** All that is known about the text in one gloss language. */
export interface GlossSource {
  language: string;
  references: AlignedReference[];
  hints: Hint[];
}

/** More than the error of 32-bit sums, so that a hidden link leaves no trace. */
const ROUNDING = 1e-5;

/** How many of a family's lemmas are remembered. */
const FAMILY_LEMMAS = 10;

export class Glossary {
  readonly vocabulary = new Vocabulary();
  readonly capitals: Capitals;
  readonly hints = new Map<number, Hint[]>();
  readonly tokenLinks: TokenLinks;
  readonly links: WordLinks;
  readonly lemmas: Lemmas;
  readonly relatives: RelativesModel;
  readonly associations: Associations;
  private readonly borrowed: SparseRows;
  /** [words] Each word's rough family, and [families, lemmas] the posteriors of its links. */
  private readonly families: Int32Array;
  private readonly familyLinks: SparseRows;
  private readonly evidence: Evidence;

  /** Rough families of the text's words show the gloss language's lemmas, and those then show the text's stems. */
  constructor(
    private readonly study: Study,
    readonly source: GlossSource,
    seed: number,
  ) {
    const { inventory, counts, ids } = study;
    for (const hint of source.hints) {
      const word = ids.get(hint.word) ?? -1;
      this.hints.set(word, [...(this.hints.get(word) ?? []), hint]);
    }
    this.capitals = mergeCapitals(source.references.map(findCapitals));
    this.tokenLinks = gatherLinks(study.text, source.references, this.vocabulary);
    this.links = sumByWord(study.occurrences, this.tokenLinks, this.hints, this.vocabulary);
    const { rows, columns, heads } = this.links;

    const labelCount = this.vocabulary.words.length;
    const profiles = profilesOf(rows, columns, heads, counts.length, labelCount);
    this.families = looseFamilies(inventory, { counts, profiles, labelCount }).root;
    this.lemmas = findLemmas(this.vocabulary, this.capitals, this.links, this.families);

    const { lemmaOf, texts } = this.lemmas;
    const lemmaAt = columns.map((label) => lemmaOf[label]);
    const familyAt = rows.map((word) => this.families[word]);
    this.familyLinks = sumCells(familyAt, lemmaAt, this.links.values, counts.length, texts.length, FAMILY_LEMMAS);
    const byLemma = profilesOf(rows, lemmaAt, heads, counts.length, texts.length);
    this.associations = {
      synonyms: findSynonyms(lemmaAt, familyAt, heads, texts.length, counts.length),
      affinities: findAffinities(inventory.words, texts, byLemma),
      signatures: signaturesOf(texts),
      ...findPreferences(this.hints, this.links, this.vocabulary, this.lemmas),
    };
    const { borrowed, model } = new Relatives(inventory, seed).share(byLemma, texts.length);
    [this.borrowed, this.relatives, this.evidence] = [borrowed, model, new Evidence(texts.length)];
  }

  /**
   * The evidence for one form, or for the forms of an entry with its headword first.
   * It leaves out the links of the token `heldOut`. The next call reuses it.
   */
  evidenceFor(forms: readonly number[], heldOut?: number): Evidence {
    const { evidence, links, lemmas, tokenLinks } = this;
    const { inventory, capitals, counts } = this.study;
    const word = inventory.words[forms[0]];
    const trials = forms.reduce((sum, form) => sum + links.trials[form], heldOut === undefined ? 0 : -1);
    evidence.reset(word, !capitals.marksNames || !counts[forms[0]] || capitals.written.has(word), trials);
    const firstHidden = heldOut === undefined ? 0 : tokenLinks.starts[heldOut];
    const lastHidden = heldOut === undefined ? 0 : tokenLinks.starts[heldOut + 1];
    for (const form of forms) {
      for (let cell = links.starts[form]; cell < links.starts[form + 1]; cell++) {
        const label = links.columns[cell];
        const lemma = lemmas.lemmaOf[label];
        let linked = links.values[cell];
        let head = links.heads[cell];
        for (let hidden = firstHidden; hidden < lastHidden; hidden++) {
          if (tokenLinks.columns[hidden] !== label) continue;
          linked -= tokenLinks.values[hidden] + ROUNDING;
          head -= tokenLinks.heads[hidden] + ROUNDING;
        }
        evidence.links.add(lemma, linked);
        evidence.heads.add(lemma, head);
        if (lemmas.bases[lemma] === label) evidence.plainHeads.add(lemma, head);
      }
      evidence.borrowed.addRow(this.borrowed, form, 1 / forms.length);
    }
    // The family's links hold the hidden one, so a trial goes without them.
    if (heldOut === undefined) evidence.family.addRow(this.familyLinks, this.families[forms[0]]);
    return evidence;
  }
}
