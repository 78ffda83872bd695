/** All that speaks for the glosses of some tokens: those of one word, one sense or one lexeme. */
import { Tally } from "../../compute/sparse.js";
import { NAME_TRAIT } from "../lemmas/facts.js";
import { isRejected, type LemmaHint } from "../links.js";
import { CANDIDATE_FEATURES, Candidates, FLOOR, placesOf } from "./candidates.js";
import type { Pooled } from "./pooled.js";
import type { Describer } from "./ranker.js";

export const FEATURES = [
  ...CANDIDATE_FEATURES,
  /** 1 for a word that is not in the text and towards 0 for a common one, and the same for its lexeme's other forms. */
  "rarity",
  "lexemeRarity",
  /** The share of its tokens that have a link. */
  "linkedShare",
  /** A name as the gloss of a word without a capital, and another gloss of a word with one. */
  "strayName",
  "missedName",
  /** The share of the tokens in which the gloss is the head of what they are linked to, and is linked at all. */
  "logHeads",
  "rootHeads",
  "rootLinks",
  /** Of those heads, the part that no other word of the verse claims, and the part that is not inflected. */
  "unclaimed",
  "uninflected",
  /** The share of their verses that have the gloss: at all, unclaimed, and unclaimed near their neighbours' links. */
  "present",
  "free",
  "near",
  /** What the lexeme's other forms say, and what all words with a like stem say. */
  "logLexeme",
  "rootLexeme",
  "logBorrowed",
  "rootBorrowed",
  /** How much of the gloss's own links go to these tokens, and to their lexeme. */
  "exclusiveness",
  "lexemeExclusiveness",
] as const;
const AT = placesOf(FEATURES);

/** What is to be glossed. */
export interface Subject {
  /** The first is its usual spelling. */
  words: readonly number[];
  /** Its occurrences. Each is a run of `length` tokens from here. */
  tokens: ArrayLike<number>;
  length?: number;
}

const CANDIDATES = 20;
const LINK_FLOOR = 0.03;
/** The verses of this many tokens are searched for unlinked glosses. A commoner word has links enough. */
const VERSES_READ = 6;
/** What a word near the token's place in the translation counts for in choosing the candidates, beside a link. */
const NEAR_SUPPORT = 0.1;
/** The lexeme's other forms count as at most this many tokens in choosing the candidates. */
const LEXEME_SUPPORT = 2;

export class Evidence implements Describer {
  readonly candidates: Candidates;
  /** The posteriors of the tokens' links, by lemma. */
  readonly links: Tally;
  readonly heads: Tally;
  readonly unclaimed: Tally;
  private readonly uninflected: Tally;
  private readonly present: Tally;
  private readonly free: Tally;
  private readonly near: Tally;
  private readonly lexeme: Tally;
  private readonly borrowed: Tally;
  private readonly tallies: Tally[];
  /** [references][tokens] 1 for each that is spelled as its lemma. */
  private readonly isPlain: Uint8Array[];
  private readonly features = new Float64Array(FEATURES.length);
  hints: readonly LemmaHint[] = [];
  trials = 0;
  private otherTrials = 0;
  private hasCapital = false;
  private lacksCapital = false;

  constructor(private readonly pooled: Pooled) {
    const { associations, references, lemmas } = pooled;
    this.candidates = new Candidates(associations);
    this.tallies = Array.from({ length: 9 }, () => new Tally(associations.texts.length));
    [
      this.links,
      this.heads,
      this.unclaimed,
      this.uninflected,
      this.present,
      this.free,
      this.near,
      this.lexeme,
      this.borrowed,
    ] = this.tallies;
    const lower = associations.texts.map((text) => text.toLowerCase());
    this.isPlain = references.map(({ text }, index) =>
      new Uint8Array(text.tokens.length).map((_, token) =>
        Number(text.words[text.tokens[token]] === lower[lemmas.lemmaAt[index][token]]),
      ),
    );
  }

  /** Gathers the evidence for a subject, and chooses its candidates. */
  take({ words, tokens, length = 1 }: Subject): this {
    const { study, hintsOn } = this.pooled;
    const spelling = study.words[words[0]];
    for (const tally of this.tallies) tally.clear();
    this.candidates.reset(spelling);
    const isMarked = study.capitals.marksNames && study.counts[words[0]] > 0;
    this.lacksCapital = isMarked && !study.capitals.written.has(spelling);
    this.hasCapital = isMarked && !this.lacksCapital && !study.capitals.doubtful.has(spelling);

    const verses = Math.min(VERSES_READ, tokens.length);
    for (let index = 0; index < tokens.length; index++) {
      for (let offset = 0; offset < length; offset++) this.addLinks(tokens[index] + offset);
    }
    for (let verse = 0; verse < verses; verse++) {
      this.addVerse(tokens[Math.floor((verse * tokens.length) / verses)], 1 / verses);
    }
    this.trials = tokens.length;
    this.hints = hintsOn.size && length === 1 ? words.flatMap((word) => hintsOn.get(word) ?? []) : [];
    for (const { lemma, links } of this.hints) {
      for (const tally of [this.heads, this.unclaimed, this.uninflected]) tally.add(lemma, links);
      this.trials += links;
    }
    // The network knows only links, so a hint is also a use in which the gloss stands beside the word.
    for (const { lemma, links } of this.hints) {
      for (const tally of [this.present, this.free, this.near]) tally.add(lemma, links / this.trials);
    }
    this.otherTrials = 0;
    if (length === 1) this.addRelatives(words);
    this.choose();
    return this;
  }

  describe(lemma: number): Float64Array {
    const { features, trials, otherTrials } = this;
    const heads = this.heads.sums[lemma];
    const others = this.lexeme.sums[lemma];
    const borrowed = this.borrowed.sums[lemma];
    const allHeads = this.pooled.lemmaHeads[lemma] + 1;
    this.candidates.describe(lemma, features);
    features[AT.rarity] = 1 / Math.sqrt(trials + 1);
    features[AT.lexemeRarity] = 1 / Math.sqrt(otherTrials + 1);
    features[AT.linkedShare] = Math.min(1, (this.heads.total + 0.25) / (trials + 0.5));
    features[AT.strayName] = this.lacksCapital ? features[NAME_TRAIT] : 0;
    features[AT.missedName] = this.hasCapital ? 1 - features[NAME_TRAIT] : 0;
    features[AT.logHeads] = Math.log((heads + LINK_FLOOR) / (trials + 0.5));
    features[AT.rootHeads] = Math.sqrt(heads / (trials + 0.5));
    features[AT.rootLinks] = Math.sqrt(Math.max(heads, this.links.sums[lemma]) / (trials + 0.5));
    features[AT.unclaimed] = (this.unclaimed.sums[lemma] + LINK_FLOOR) / (heads + LINK_FLOOR);
    features[AT.uninflected] = (this.uninflected.sums[lemma] + LINK_FLOOR) / (heads + LINK_FLOOR);
    features[AT.present] = Math.min(1, this.present.sums[lemma]);
    features[AT.free] = Math.min(1, this.free.sums[lemma]);
    features[AT.near] = Math.sqrt(this.near.sums[lemma]);
    features[AT.logLexeme] = otherTrials && Math.log((others + LINK_FLOOR) / (otherTrials + 0.5));
    features[AT.rootLexeme] = Math.sqrt(others / (otherTrials + 0.5));
    features[AT.logBorrowed] = Math.log(borrowed + FLOOR);
    features[AT.rootBorrowed] = Math.sqrt(borrowed);
    features[AT.exclusiveness] = Math.sqrt(heads / allHeads);
    features[AT.lexemeExclusiveness] = Math.sqrt((heads + others) / allHeads);
    return features;
  }

  private addLinks(token: number): void {
    const { starts, columns, values, heads, references, targets } = this.pooled.tokenLinks;
    for (let cell = starts[token]; cell < starts[token + 1]; cell++) {
      const lemma = columns[cell];
      this.links.add(lemma, values[cell]);
      this.heads.add(lemma, heads[cell]);
      this.unclaimed.add(lemma, heads[cell] * this.pooled.claims[references[cell]].freedom(token, targets[cell]));
      this.uninflected.add(lemma, heads[cell] * this.isPlain[references[cell]][targets[cell]]);
    }
  }

  /** The token of a reference that a token of the text is most likely linked to, or -Infinity. */
  private counterpart(token: number, reference: number): number {
    const { starts, values, references, targets } = this.pooled.tokenLinks;
    let [best, most] = [-Infinity, 0];
    for (let cell = starts[token]; cell < starts[token + 1]; cell++) {
      if (references[cell] === reference && values[cell] > most) [best, most] = [targets[cell], values[cell]];
    }
    return best;
  }

  private addVerse(token: number, share: number): void {
    const { study, references, lemmas, claims } = this.pooled;
    const line = study.occurrences.lineAt[token];
    const [first, end] = [study.text.starts[line], study.text.starts[line + 1]];
    for (let index = 0; index < references.length; index++) {
      const { text, weight } = references[index];
      const [from, to] = [text.starts[line], text.starts[line + 1]];
      const before = token > first ? this.counterpart(token - 1, index) : from - 1;
      const after = token + 1 < end ? this.counterpart(token + 1, index) : to;
      const own = this.counterpart(token, index);
      for (let target = from; target < to; target++) {
        const lemma = lemmas.lemmaAt[index][target];
        const free = share * weight * claims[index].freedom(token, target);
        const distance = Math.min(Math.abs(target - before), Math.abs(target - after), Math.abs(target - own));
        this.present.add(lemma, share * weight);
        this.free.add(lemma, free);
        this.near.add(lemma, free / Math.max(1, distance));
      }
    }
  }

  /** What words with a like stem say, and for a single word, what the other forms of its lexeme say. */
  private addRelatives(words: readonly number[]): void {
    const { study, borrowed, lexemeOf, lexemeHeads, lexemeTrials, wordHeads } = this.pooled;
    for (const word of words) this.borrowed.addRow(borrowed, word, 1 / words.length);
    if (words.length > 1) return;
    const [word, lexeme, own] = [words[0], lexemeOf[words[0]], this.candidates.support];
    const hinted = this.hints.reduce((sum, { links }) => sum + links, 0);
    this.otherTrials = Math.max(0, Math.round(lexemeTrials[lexeme] - study.counts[word] - hinted));
    if (!this.otherTrials) return;
    own.addRow(wordHeads, word);
    for (let cell = lexemeHeads.starts[lexeme]; cell < lexemeHeads.starts[lexeme + 1]; cell++) {
      this.lexeme.add(lexemeHeads.columns[cell], lexemeHeads.values[cell] - own.sums[lexemeHeads.columns[cell]]);
    }
    own.clear();
  }

  private choose(): void {
    this.support(this.heads, 1);
    this.support(this.borrowed, 1);
    this.support(this.lexeme, LEXEME_SUPPORT / (this.otherTrials + LEXEME_SUPPORT));
    this.support(this.near, NEAR_SUPPORT);
    this.candidates.choose(CANDIDATES);
  }

  private support({ keys, sums, size }: Tally, scale: number): void {
    for (let place = 0; place < size; place++) {
      if (this.hints.length && isRejected(this.hints, keys[place])) continue;
      this.candidates.support.add(keys[place], scale * sums[keys[place]]);
    }
  }
}
