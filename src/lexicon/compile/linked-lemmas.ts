/** The final links of every token, as the lemmas that they lead to. */
import { type Alignment, LINK_THRESHOLD } from "../../align/alignment.js";
import { type IndexedText, lineCount } from "../../text/indexed.js";
import { type Lemmas, type NamedGloss, type Remembered, remembered } from "../lemmas.js";

export interface LinkedReference {
  language: string;
  text: IndexedText;
  /** From the text under study to this reference. */
  alignment: Alignment;
}

/** What stands between two passages of a reference, so that no phrase runs across them. */
const BOUNDARY = -1;

export class LinkedLemmas {
  private readonly numbers = new Map<string, number>();
  private readonly sequences: Remembered<number[]> = new Map();
  /** The lemma of each token of each reference, passage after passage. */
  private readonly lemmaAt: Int32Array;
  /** [tokens + 1] The links of token `n` are those from `starts[n]` up to `starts[n + 1]`. */
  private readonly starts: Int32Array;
  /** [links] Each one's place in `lemmaAt`, and its posterior. */
  private readonly targets: Int32Array;
  private readonly posteriors: Float32Array;

  constructor(
    text: IndexedText,
    references: readonly LinkedReference[],
    private readonly lemmas: Lemmas,
  ) {
    const lines = lineCount(text);
    const size = references.reduce((sum, reference) => sum + reference.text.tokens.length + lines, 0);
    const links = references.reduce((sum, { alignment }) => sum + alignment.source.length, 0);
    this.lemmaAt = new Int32Array(size).fill(BOUNDARY);
    this.starts = new Int32Array(text.tokens.length + 1);
    this.targets = new Int32Array(links);
    this.posteriors = new Float32Array(links);

    const numbered = references.map(({ language, text: { words } }) =>
      words.map((word) => this.numberOf(language, lemmas.lemmaOf(word, language))),
    );
    const [offsets, cursors] = [new Int32Array(references.length), new Int32Array(references.length)];
    let [filled, kept] = [0, 0];
    for (let line = 0; line < lines; line++) {
      for (const [index, { text: other }] of references.entries()) {
        offsets[index] = filled;
        for (let token = other.starts[line]; token < other.starts[line + 1]; token++) {
          this.lemmaAt[filled++] = numbered[index][other.tokens[token]];
        }
        filled++;
      }
      for (let token = text.starts[line]; token < text.starts[line + 1]; token++) {
        for (let index = 0; index < references.length; index++) {
          const { starts, source, target, posterior } = references[index].alignment;
          let link = cursors[index];
          for (; link < starts[line + 1] && source[link] === token - text.starts[line]; link++) {
            if (posterior[link] < LINK_THRESHOLD) continue;
            this.targets[kept] = offsets[index] + target[link];
            this.posteriors[kept++] = posterior[link];
          }
          cursors[index] = link;
        }
        this.starts[token + 1] = kept;
      }
    }
  }

  /** A gloss as the numbers of its lemmas, for `strength`. */
  sequenceOf(gloss: NamedGloss): number[] {
    return remembered(this.sequences, gloss, () =>
      this.lemmas.lemmasOf(gloss).map((lemma) => this.numberOf(gloss.language, lemma)),
    );
  }

  /** The posterior of the best link from `length` tokens at `first` into words that spell `sequence`; 0 if there is none. */
  strength(first: number, length: number, sequence: readonly number[]): number {
    let best = 0;
    for (let link = this.starts[first]; link < this.starts[first + length]; link++) {
      for (let offset = 0; offset < sequence.length; offset++) {
        if (this.spells(this.targets[link] - offset, sequence)) best = Math.max(best, this.posteriors[link]);
      }
    }
    return best;
  }

  private spells(start: number, sequence: readonly number[]): boolean {
    for (let offset = 0; offset < sequence.length; offset++) {
      if (this.lemmaAt[start + offset] !== sequence[offset]) return false;
    }
    return true;
  }

  private numberOf(language: string, lemma: string): number {
    const key = `${language} ${lemma}`;
    return this.numbers.get(key) ?? this.numbers.set(key, this.numbers.size).size - 1;
  }
}
