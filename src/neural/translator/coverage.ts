/**
 * Follows a translation through its source, as the forward pass of an HMM aligner would: which words have been rendered,
 * and which came last. Attention takes this as a hint, so a model need not spend its short training on finding its place.
 */

/** The hints about each source word, and about the sentence as a whole. */
export const WORD_HINTS = 8;
export const SENTENCE_HINTS = 4;

/** How the chance of a jump falls with each word ahead and behind, and the chance of any jump at all. */
const AHEAD_DECAY = 0.6;
const BEHIND_DECAY = 0.5;
const FAR_JUMP = 0.04;
/** How much less likely a word is to be rendered again. */
const REPEAT_PENALTY = 0.9;
/** The weight of a target word's having no source, against likely words' weights of about one. */
const NO_SOURCE = 0.01;

/** Letters as an input of about unit size. */
export function lengthFeature(letters: number): number {
  return Math.log1p(letters / 5);
}

/** [words] Closeness after, and at or before, the last word; and the resulting chance of coming next. */
interface Expectation {
  ahead: number[];
  behind: number[];
  prior: number[];
}

function expectationAfter(last: readonly number[], rendered: readonly number[]): Expectation {
  const [ahead, behind] = [[0], [...last]];
  for (let place = 1; place < last.length; place++) ahead.push(last[place - 1] + AHEAD_DECAY * ahead[place - 1]);
  for (let place = last.length - 2; place >= 0; place--) behind[place] += BEHIND_DECAY * behind[place + 1];
  const prior = rendered.map(
    (done, place) => (ahead[place] + behind[place] / 2 + FAR_JUMP) * (1 - REPEAT_PENALTY * done),
  );
  return { ahead, behind, prior };
}

export class Coverage {
  private known: Expectation | undefined;

  private constructor(
    /** [words] How surely each has been rendered, and how surely it was the last. */
    readonly rendered: readonly number[],
    private readonly last: readonly number[],
    /** [words] Their lengths in letters; their sum; and the letters written so far. */
    private readonly letters: readonly number[],
    private readonly length: number,
    private readonly written: number,
  ) {}

  /** Worked out when first needed, since a search drops most of the translations that it tries. */
  private get expectation(): Expectation {
    this.known ??= expectationAfter(this.last, this.rendered);
    return this.known;
  }

  /** At the opening boundary of a sentence. */
  static start(sentence: readonly { letters: number }[]): Coverage {
    const first = sentence.map((_, place) => Number(place === 0));
    const letters = sentence.map((token) => token.letters);
    return new Coverage(
      first,
      first,
      letters,
      letters.reduce((sum, count) => sum + count, 1),
      0,
    );
  }

  /** How many more letters would make the translation as long as its source. */
  get room(): number {
    return Math.max(0, this.length - this.written);
  }

  /** For each place, the chance that the next word comes from it, where it is rendered so with the probability in `matches`. */
  linksFor(matches: readonly number[]): number[] {
    const { prior } = this.expectation;
    let total = NO_SOURCE;
    for (let place = 0; place < matches.length; place++) total += matches[place] * prior[place];
    return matches.map((match, place) => (match * prior[place]) / total);
  }

  /** After a target word of `letters` letters with these `matches`. */
  after(matches: readonly number[], letters: number): Coverage {
    const links = this.linksFor(matches);
    const unlinked = links.reduce((rest, link) => rest - link, 1);
    const rendered = links.map((link, place) => Math.min(1, this.rendered[place] + link));
    const last = links.map((link, place) => link + unlinked * this.last[place]);
    return new Coverage(rendered, last, this.letters, this.length, this.written + letters);
  }

  /** Fills `words` [places, WORD_HINTS] from `wordsAt`, and `sentence` [SENTENCE_HINTS] from `sentenceAt`. */
  writeHints(words: Float32Array, wordsAt: number, sentence: Float32Array, sentenceAt: number): void {
    const { rendered, last, letters } = this;
    const { ahead, behind, prior } = this.expectation;
    let [passed, toCome, skipped] = [0, 0, 0];
    for (let place = 0, at = wordsAt; place < last.length; place++) {
      words[at++] = rendered[place];
      words[at++] = last[place];
      words[at++] = place && last[place - 1];
      words[at++] = ahead[place];
      words[at++] = behind[place];
      words[at++] = passed;
      words[at++] = Math.sqrt(prior[place]);
      words[at++] = Number(place === last.length - 1);
      toCome += passed * (1 - rendered[place]) * letters[place];
      skipped += (1 - passed) * (1 - rendered[place]) * letters[place];
      passed += last[place];
    }
    sentence.set([...[toCome, skipped, this.room].map(lengthFeature), this.written / this.length], sentenceAt);
  }
}
