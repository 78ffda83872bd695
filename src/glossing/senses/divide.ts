/**
 * Divides a lexeme's tokens into senses. A translator's choice among synonyms is one sense, so two glosses are told
 * apart only if no other lexeme has both, the reference uses them differently, and the text shows which a token will have.
 */
import { cellOf, type SparseRows, sumCells, Tally } from "../../compute/sparse.js";
import { kindOf } from "../lemmas/facts.js";
import { rowsOf } from "../profiles.js";
import type { Pooled } from "../ranking/pooled.js";
import type { Contexts } from "./context.js";
import { Usage } from "./usage.js";

export interface TokenSense {
  /** The lemma that most of its tokens are linked to, or -1. */
  lemma: number;
  /** Those that a link shows to have it. */
  tokens: number[];
}

export interface Division {
  /** The main one first. There is always one, though it may have no tokens. */
  senses: TokenSense[];
  /** Glosses of another word class than the main sense's, which are too rare for a sense but may be a homograph's. */
  strays: TokenSense[];
}

/** A token's link counts for a sense if its head, as far as no other word of the verse claims it, is this strong. */
const SURE_LINK = 0.4;
/** A gloss may start a sense if it has this many tokens in different phrases. A homograph of a known form needs fewer. */
const [FEWEST_FOR_SENSE, FEWEST_FOR_STRAY] = [4, 3];
/** It must also have this share of all the links to that gloss, or of the lexeme's tokens: else it is a free rendering. */
const [LEMMA_SHARE, LEXEME_SHARE] = [0.3, 0.25];
/** If one neighbour stands beside this share of its tokens, the gloss is of the two together. */
const FIXED_NEIGHBOUR = 0.6;
/** A lexeme that makes up more of a text than this is a function word. */
const GRAMMAR_SHARE = 0.01;
/** Two lemmas with this chance of having one root are one sense. */
const ONE_ROOT = 0.3;
/** So are two whose weights as each other's synonyms in the thesaurus sum to this, as those of "snake" and "serpent" do. */
const LISTED_SYNONYMS = 0.8;
/** So are two for which other lexemes have this many links to both, and this share of the rarer one's other links. */
const [SHARED_LINKS, SHARED_SHARE] = [0.5, 0.04];
const LEXEMES_COMPARED = 16;
/** How often the context must tell two senses apart, each token being left out in turn. Chance is one half. */
const SEPARATION = { alike: 0.88, unlike: 0.8 };
/** Two lemmas that the reference uses this much alike are synonyms, however well the context foretells them. */
const LIKE_USAGE = 0.1;
/** A sense's tokens are sampled down to this many for that test. */
const TOKENS_TESTED = 60;
/** A floor under the share of a sense's tokens that have one spelling. */
const RAREST_FORM = 0.05;

/** Whether two lemmas are two of a noun, a verb and a function word. Adjectives and adverbs often render any of those. */
function areUnlike(pooled: Pooled, first: number, second: number): boolean {
  const kinds = [first, second].map((lemma) => kindOf(pooled.associations, lemma));
  return kinds[0] !== kinds[1] && kinds.every((kind) => kind === "noun" || kind === "verb" || kind === "grammar");
}

export class SenseDivider {
  /** [lemmas, lexemes] */
  private readonly holders: SparseRows;
  private readonly sums: Tally;
  private readonly usage: Usage;

  constructor(
    private readonly pooled: Pooled,
    private readonly contexts: Contexts,
  ) {
    const { lexemeHeads: heads, lemmaHeads, lexemeTrials } = pooled;
    const [lemmas, lexemes] = [lemmaHeads.length, lexemeTrials.length];
    this.holders = sumCells(heads.columns, rowsOf(heads), heads.values, lemmas, lexemes, LEXEMES_COMPARED);
    this.sums = new Tally(lemmas);
    this.usage = new Usage(pooled);
  }

  divide(lexeme: number, tokens: readonly number[]): Division {
    const groups = this.byLemma(tokens);
    const linked = groups.reduce((sum, group) => sum + group.tokens.length, 0);
    const { senses, strays }: Division = { senses: [groups.shift() ?? { lemma: -1, tokens: [] }], strays: [] };
    /** The lemmas of each sense that are common enough to draw their own synonyms to it. */
    const members = [[senses[0].lemma]];
    for (const group of groups) {
      const { lemma, tokens: own } = group;
      let sense = members.findIndex((lemmas) => lemmas.some((other) => this.areAkin(lexeme, lemma, other)));
      const phrases = sense < 0 && own.length >= FEWEST_FOR_STRAY ? this.phrasesOf(own) : 0;
      if (phrases >= FEWEST_FOR_SENSE && this.mayBeSense(group, senses[0], linked)) {
        sense = senses.findIndex((other) => !this.areDistinct(other, group));
        if (sense < 0) sense = senses.push({ lemma, tokens: [] }) - 1;
      }
      if (sense >= 0) {
        senses[sense].tokens = senses[sense].tokens.concat(own);
        if (own.length >= FEWEST_FOR_SENSE) members[sense] = [...(members[sense] ?? []), lemma];
      } else if (phrases >= FEWEST_FOR_STRAY && areUnlike(this.pooled, lemma, senses[0].lemma)) strays.push(group);
    }
    return { senses: senses.sort((a, b) => b.tokens.length - a.tokens.length), strays };
  }

  /** The tokens that are surely linked, by their lemma, the commonest first. */
  private byLemma(tokens: readonly number[]): TokenSense[] {
    const { sums } = this;
    const { starts, columns, heads, references, targets } = this.pooled.tokenLinks;
    const groups = new Map<number, TokenSense>();
    for (const token of tokens) {
      for (let cell = starts[token]; cell < starts[token + 1]; cell++) {
        const freedom = this.pooled.claims[references[cell]].freedom(token, targets[cell]);
        sums.add(columns[cell], heads[cell] * Math.sqrt(freedom));
      }
      const lemma = sums.rank(1) && sums.sums[sums.keys[0]] >= SURE_LINK ? sums.keys[0] : -1;
      if (lemma >= 0) groups.get(lemma)?.tokens.push(token) ?? groups.set(lemma, { lemma, tokens: [token] });
      sums.clear();
    }
    return [...groups.values()].sort((a, b) => b.tokens.length - a.tokens.length);
  }

  /** Whether two lemmas have one root, are listed as synonyms, or are both glosses of lexemes other than `lexeme`. */
  private areAkin(lexeme: number, first: number, second: number): boolean {
    const { holders } = this;
    const { associations, lemmas, lemmaHeads } = this.pooled;
    if (cellOf(associations.derivatives, first, second) >= ONE_ROOT) return true;
    const listed =
      cellOf(associations.thesaurus.synonyms, first, second) + cellOf(associations.thesaurus.synonyms, second, first);
    if (listed >= LISTED_SYNONYMS) return true;
    if (lemmas.keyOf(lemmas.texts[first]) === lemmas.keyOf(lemmas.texts[second])) return true;
    // One word may be "his wife", which does not make synonyms of the two.
    if ((kindOf(associations, first) === "grammar") !== (kindOf(associations, second) === "grammar")) return false;
    let shared = 0;
    for (let cell = holders.starts[first]; cell < holders.starts[first + 1]; cell++) {
      const other = holders.columns[cell];
      if (other !== lexeme) shared += Math.min(holders.values[cell], cellOf(holders, second, other));
    }
    const elsewhere = [first, second].map((lemma) => lemmaHeads[lemma] - cellOf(holders, lemma, lexeme));
    return shared >= Math.max(SHARED_LINKS, SHARED_SHARE * Math.min(...elsewhere));
  }

  /** Only a noun or a verb starts a further sense. Other glosses vary with the translation's syntax. */
  private mayBeSense({ lemma, tokens }: TokenSense, main: TokenSense, linked: number): boolean {
    const { associations, lemmaHeads } = this.pooled;
    const kind = kindOf(associations, lemma);
    if (kind && kind !== "noun" && kind !== "verb") return false;
    if (kindOf(associations, main.lemma) === "grammar" && !areUnlike(this.pooled, lemma, main.lemma)) return false;
    return (
      tokens.length >= Math.min(LEMMA_SHARE * lemmaHeads[lemma], Math.max(LEXEME_SHARE * linked, 2 * FEWEST_FOR_SENSE))
    );
  }

  /** One token for each pair of neighbours, since the Gospels repeat each other. */
  private distinctUses(tokens: readonly number[]): number[] {
    const { tokens: wordAt } = this.pooled.study.text;
    return [...new Map(tokens.map((token) => [`${wordAt[token - 1]} ${wordAt[token + 1]}`, token])).values()];
  }

  /** In how many different phrases the tokens stand. Those that mostly have one neighbour, not an article, are in one. */
  private phrasesOf(tokens: readonly number[]): number {
    const { study, lexemeOf, lexemeTrials } = this.pooled;
    const { tokens: wordAt } = study.text;
    for (const offset of [-2, -1, 1, 2]) {
      const counts = new Map<number, number>();
      for (const token of tokens) {
        const neighbour = lexemeOf[wordAt[token + offset]];
        const count = (counts.get(neighbour) ?? 0) + 1;
        if (count >= FIXED_NEIGHBOUR * tokens.length && lexemeTrials[neighbour] < GRAMMAR_SHARE * wordAt.length)
          return 1;
        counts.set(neighbour, count);
      }
    }
    return this.distinctUses(tokens).length;
  }

  private areDistinct(first: TokenSense, second: TokenSense): boolean {
    const { contexts } = this;
    const { tokens: wordAt } = this.pooled.study.text;
    const samples = [first, second].map(({ tokens }) =>
      this.distinctUses(tokens).filter((_, place, all) => place % Math.ceil(all.length / TOKENS_TESTED) === 0),
    );
    const cues = samples.map((sample) => contexts.count(sample));
    const scoreIn = (sense: number, token: number, own: number): number => {
      const alike = samples[sense].reduce((sum, other) => sum + Number(wordAt[other] === wordAt[token]), -own);
      return (
        Math.log(alike / (samples[sense].length - own) + RAREST_FORM) + contexts.score(cues[sense], token, own > 0)
      );
    };
    const accuracies = samples.map((sample, sense) => {
      const right = sample.filter((token) => scoreIn(sense, token, 1) > scoreIn(1 - sense, token, 0));
      return (right.length + 0.25) / (sample.length + 0.5);
    });
    const isUnlike = areUnlike(this.pooled, first.lemma, second.lemma);
    if ((accuracies[0] + accuracies[1]) / 2 < (isUnlike ? SEPARATION.unlike : SEPARATION.alike)) return false;
    return this.usage.likeness(first.lemma, second.lemma) < LIKE_USAGE;
  }
}
