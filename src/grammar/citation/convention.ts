/** Learns a word class's convention for citation forms from examples, and applies it to the class's other lexemes. */
import { type PerceptronWeights, perceptron } from "../../compute/perceptron.js";
import { between, EDGES, PREFIXES, SUFFIXES } from "../morphs/runs.js";
import { Rewriter, type StemmedForm } from "./rewrite.js";
import type { WordShapes } from "./word-shapes.js";

/** Spelled without mobile marks. */
export interface CitableForm extends Required<StemmedForm> {
  key: string;
  count: number;
  /** The Leipzig labels of its features, and how many of those are marked. */
  labels: string;
  markedness: number;
}

export interface CitableLexeme {
  /** Commonest first. */
  forms: readonly CitableForm[];
  /** Forms of other lexemes that have the same gloss and a like stem. One may be a form that grouping missed. */
  cousins: readonly CitableForm[];
  /** How likely its class is to be right. */
  classChance: number;
}

export interface CitedLexeme extends CitableLexeme {
  citation: string;
}

/** In the order in which `candidates` writes them. A vote is the chance that a form is rewritten so. */
export const CITATION_FEATURES = [
  ...["mean vote by stems", "mean vote by letters", "best vote of another form by stems", "best by letters"],
  ...[
    "a form of the lexeme",
    "a cousin",
    "its share of the tokens",
    "another word of the text",
    "forms",
    "tokens",
    "class chance",
  ],
  ...["affixes like a citation form's", "features like a citation form's", "marked features", "infinitive"],
  ...["starts like a citation form", "ends like a citation form", "least usual letters"],
  ...["letters beyond the shortest form", "letters beyond the stem", "share of forms that hold it"],
  ...["first letter of the examples", "last letter of the examples", "last two letters of the examples"],
  ...["examples that the text has", "examples"],
];

/** How many of a lexeme's forms vote on its citation form, and how many of its forms, cousins and rewritings are tried. */
const [VOTERS, FORMS_TRIED, COUSINS_TRIED, REWRITINGS_TRIED] = [10, 8, 3, 12];
/** A lexeme teaches the others if its citation form is in the text and this sure. It counts for less than a person's. */
const SELF_TAUGHT = { chance: 0.6, weight: 0.3 };
/** How many of its outer letters tell whether a word starts or ends like a citation form. */
const OUTER_LETTERS = 3;

/** How often the forms that have some trait are citation forms. */
class Odds {
  private readonly tallies = new Map<string, [cited: number, all: number]>();

  add(trait: string, cited: number, all: number): void {
    const [hits, trials] = this.tallies.get(trait) ?? [0, 0];
    this.tallies.set(trait, [hits + cited, trials + all]);
  }

  isCited(trait: string): boolean {
    return (this.tallies.get(trait)?.[0] ?? 0) > 1e-6;
  }

  /** The traits go from the widest to the narrowest, and each one's share leans on the one before. */
  logShare(traits: readonly string[]): number {
    let share = 0.2;
    for (const trait of traits) {
      const [hits, trials] = this.tallies.get(trait) ?? [0, 0];
      share = (Math.max(0, hits) + share) / (Math.max(0, trials) + 1);
    }
    return Math.log(share + 0.01);
  }
}

/** The outer letters of people's examples. If all Finnish infinitives so far end in a or ä, the next will too. */
class Edges {
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly edge: number,
    private readonly letters: number,
  ) {}

  add(citation: string, count: number): void {
    const outer = this.outerOf(citation);
    this.counts.set(outer, (this.counts.get(outer) ?? 0) + count);
  }

  /** 0 if an example has the word's outer letters. Else the log of Good and Turing's chance of new ones. */
  logFit(word: string): number {
    if (this.counts.get(this.outerOf(word))) return 0;
    let [singles, total] = [0.3, 1];
    for (const count of this.counts.values()) {
      singles += Number(count === 1);
      total += count;
    }
    return Math.log(singles / total);
  }

  private outerOf(word: string): string {
    return between(word, this.edge, 0, Math.min(this.letters, word.length));
  }
}

function outerTraits(key: string, edge: number): string[] {
  const traits: string[] = [];
  for (let letters = 1; letters <= OUTER_LETTERS; letters++)
    traits.push(`${edge} ${between(key, edge, 0, Math.min(letters, key.length))}`);
  return traits;
}

function affixTraits({ runs }: CitableForm): string[] {
  return [`< ${runs[0]}`, `> ${runs[1]}`, `<> ${runs.join(" ")}`];
}

export interface Candidate {
  key: string;
  features: Float64Array;
}

export interface Citation {
  key: string;
  chance: number;
}

export class Convention {
  /** One rewrites stems, and so serves affixes that no example has. The other needs no cut to be right. */
  private readonly rewriters = [new Rewriter(), new Rewriter()];
  private readonly odds = new Odds();
  private readonly edges = [new Edges(PREFIXES, 1), new Edges(SUFFIXES, 1), new Edges(SUFFIXES, 2)];
  private readonly judge: (features: Float64Array) => number;
  private readonly attestedShare: number;
  private exampleWeight = 0;

  constructor(
    readonly examples: readonly CitedLexeme[],
    private readonly shapes: WordShapes,
    weights: PerceptronWeights,
  ) {
    this.judge = perceptron(weights, CITATION_FEATURES, "score");
    const attested = examples.filter(({ forms, citation }) => forms.some(({ key }) => key === citation));
    this.attestedShare = (attested.length + 1) / (examples.length + 2);
    for (const example of examples) this.learnExample(example, 1);
  }

  /** The likeliest citation form. */
  cite(lexeme: CitableLexeme): Citation {
    const candidates = this.candidates(lexeme);
    const scores = candidates.map(({ features }) => this.judge(features));
    const best = Math.max(...scores);
    const total = scores.reduce((sum, score) => sum + Math.exp(score - best), 0);
    return { key: candidates[scores.indexOf(best)].key, chance: 1 / total };
  }

  /**
   * The few examples show few affixes. The lexemes whose citation form turns out to be in the text show the others.
   * Returns that form for each of them, and nothing for the rest.
   */
  learnFromText(lexemes: readonly CitableLexeme[]): (string | undefined)[] {
    const borneOut = lexemes.map((lexeme) => {
      const cited = lexeme.forms.length > 1 ? this.cite(lexeme) : undefined;
      return cited && cited.chance >= SELF_TAUGHT.chance && lexeme.forms.some(({ key }) => key === cited.key)
        ? cited.key
        : undefined;
    });
    for (const [index, citation] of borneOut.entries())
      if (citation) this.learn({ ...lexemes[index], citation }, SELF_TAUGHT.weight);
    return borneOut;
  }

  /** What the other examples make of one, from these of its forms. */
  citeHeldOut(example: CitedLexeme, forms = example.forms): Citation {
    this.learnExample(example, -1);
    const citation = this.cite({ ...example, forms });
    this.learnExample(example, 1);
    return citation;
  }

  /** The lexeme's most fitting forms and their likeliest rewritings, each with its `CITATION_FEATURES`. */
  candidates({ forms, cousins, classChance }: CitableLexeme): Candidate[] {
    const { odds, shapes } = this;
    const voters = forms.slice(0, VOTERS);
    const votes = this.votesOf(voters);
    const rewritings = [...votes].sort(([, a], [, b]) => b[0] + b[1] - a[0] - a[1]).slice(0, REWRITINGS_TRIED);
    const likeness = (form: CitableForm): number =>
      odds.logShare(affixTraits(form)) +
      odds.logShare([`= ${form.labels}`]) +
      odds.logShare(outerTraits(form.key, SUFFIXES));
    const likeliest = (some: readonly CitableForm[], most: number): string[] =>
      some
        .map((form) => ({ key: form.key, likeness: some.length > most ? likeness(form) : 0 }))
        .sort((a, b) => b.likeness - a.likeness)
        .slice(0, most)
        .map(({ key }) => key);
    const keys = new Set([
      forms[0].key,
      ...likeliest(forms, FORMS_TRIED),
      ...likeliest(cousins, COUSINS_TRIED),
      ...rewritings.map(([key]) => key),
    ]);
    const tokens = forms.reduce((sum, { count }) => sum + count, 1);
    const shortest = Math.min(...voters.map(({ key }) => key.length));
    return Array.from(keys, (key) => {
      const ending = outerTraits(key, SUFFIXES);
      const own = forms.find((one) => one.key === key);
      const form = own ?? cousins.find((one) => one.key === key);
      const [byStems, byLetters, othersByStems, othersByLetters] = (votes.get(key) ?? [0, 0, 0, 0]).map(Math.sqrt);
      const features = Float64Array.of(
        byStems,
        byLetters,
        othersByStems,
        othersByLetters,
        own ? 1 : 0,
        form && !own ? 1 : 0,
        (own?.count ?? 0) / tokens,
        Number(!form && shapes.has(key)),
        Math.log(forms.length),
        Math.log(tokens),
        classChance,
        form ? odds.logShare(affixTraits(form)) : 0,
        form ? odds.logShare([`= ${form.labels}`]) : 0,
        Math.min(3, form?.markedness ?? 0),
        Number(form?.labels === "INF"),
        odds.logShare(outerTraits(key, PREFIXES)),
        odds.logShare(ending),
        shapes.leastLogChance(
          key,
          Math.max(
            0,
            ending.findLastIndex((trait) => odds.isCited(trait)),
          ),
        ),
        Math.max(-4, Math.min(4, key.length - shortest)),
        Math.max(-4, Math.min(4, key.length - forms[0].stem.length)),
        voters.filter((voter) => voter.key.includes(key)).length / voters.length,
        ...this.edges.map((edge) => edge.logFit(key)),
        this.attestedShare,
        Math.log(1 + this.exampleWeight),
      );
      return { key, features };
    });
  }

  /** Under each rewriting: its mean vote from each rewriter, and then the best from a form other than itself. */
  private votesOf(voters: readonly CitableForm[]): Map<string, number[]> {
    const votes = new Map<string, number[]>();
    for (const form of voters) {
      for (const [kind, rewriter] of this.rewriters.entries()) {
        for (const [key, chance] of rewriter.rewrite(kind ? { stem: form.key } : form)) {
          const tally = votes.get(key) ?? [0, 0, 0, 0];
          votes.set(key, tally);
          tally[kind] += chance / voters.length;
          if (key !== form.key) tally[2 + kind] = Math.max(tally[2 + kind], chance);
        }
      }
    }
    return votes;
  }

  private learnExample(example: CitedLexeme, weight: number): void {
    for (const edge of this.edges) edge.add(example.citation, weight);
    this.learn(example, weight);
  }

  private learn({ forms, citation }: CitedLexeme, weight: number): void {
    const share = weight / Math.sqrt(forms.length);
    this.exampleWeight += weight;
    for (const form of forms) {
      const isCitation = form.key === citation;
      for (const [kind, rewriter] of this.rewriters.entries())
        rewriter.learn(kind ? { stem: form.key } : form, citation, share);
      const traits = [...affixTraits(form), `= ${form.labels}`];
      for (const trait of traits) this.odds.add(trait, isCitation ? weight : 0, isCitation ? weight : share);
      if (!isCitation)
        for (const edge of EDGES) for (const trait of outerTraits(form.key, edge)) this.odds.add(trait, 0, share);
    }
    for (const edge of EDGES) for (const trait of outerTraits(citation, edge)) this.odds.add(trait, weight, weight);
  }
}
