import { addScaled, type Matrix, rowOf } from "../compute/matrix.js";
import { createTokenizer, learnRules, type Tokenizer, type TokenizerRules } from "../text/tokenizer.js";
import { type SimilarForm, SimilarForms } from "./similar-forms.js";
import type { VectorTable } from "./table.js";

/** What a table of vectors cannot say about its language's word forms. */
export interface FormRules {
  /** How the text behind the vectors was split into words. */
  tokenizer?: TokenizerRules;
  /** Whether a form outside the table gets a vector from the forms that share its letter sequences. */
  subwords: boolean;
}

/** A form takes its vector from this many similar ones, the closest weighing far more than the rest. */
const RELATIVES = 10;
const RELATIVE_SHARPNESS = 4;
/** Below this, words share no more than an affix or an accident. */
const LEAST_SIMILARITY = 0.15;

/** A table of vectors that gives any form of a word its vector. */
export class WordVectors implements VectorTable {
  readonly words: string[];
  readonly matrix: Matrix;
  private exactRows?: Map<string, number>;
  private normalizedRows?: Map<string, number>;
  private similarForms?: SimilarForms;
  private madeTokenizer?: Tokenizer;

  constructor(
    table: VectorTable,
    readonly forms: FormRules = { subwords: false },
  ) {
    this.words = table.words;
    this.matrix = table.matrix;
  }

  get dimension(): number {
    return this.matrix.columns;
  }

  /** Splits new text as the text behind the vectors was split. */
  get tokenizer(): Tokenizer {
    this.madeTokenizer ??= createTokenizer(this.forms.tokenizer ?? learnRules([]));
    return this.madeTokenizer;
  }

  /** The first row of the word as it is, or else in another letter case or Unicode form. */
  rowOf(word: string): number | undefined {
    this.exactRows ??= firstRows(this.words);
    const exact = this.exactRows.get(word);
    if (exact !== undefined) return exact;
    const { normalize } = this.tokenizer;
    this.normalizedRows ??= firstRows(this.words.map((each) => normalize(each)));
    return this.normalizedRows.get(normalize(word));
  }

  /** The word's row as a view, or else a vector made from related forms. Nothing if it resembles no known word. */
  vectorOf(word: string): Float32Array | undefined {
    const row = this.rowOf(word);
    if (row !== undefined) return rowOf(this.matrix, row);
    const form = this.tokenizer.normalize(word);
    return this.forms.subwords ? this.fromSimilarForms(form) : this.fromLongestPart(form);
  }

  /** How far the vector of a form outside the table can be trusted, from 0 to 1: its likeness to its closest relative. */
  likenessOf(word: string): number {
    return this.forms.subwords
      ? Math.min(1, this.relativesOf(this.tokenizer.normalize(word)).at(0)?.similarity ?? 0)
      : 1;
  }

  /** `god` stands in for `god's`, and `known` for `well-known`. */
  private fromLongestPart(form: string): Float32Array | undefined {
    const [longest] = form.split(/['’ʼ-]/).sort((a, b) => b.length - a.length);
    const row = this.rowOf(longest);
    return row === undefined ? undefined : rowOf(this.matrix, row);
  }

  private relativesOf(form: string): SimilarForm[] {
    this.similarForms ??= new SimilarForms(this.words);
    return this.similarForms.of(form, RELATIVES, LEAST_SIMILARITY);
  }

  private fromSimilarForms(form: string): Float32Array | undefined {
    const relatives = this.relativesOf(form);
    if (relatives.length === 0) return undefined;
    const weights = relatives.map(({ similarity }) => similarity ** RELATIVE_SHARPNESS);
    const total = weights.reduce((sum, weight) => sum + weight);
    const mean = new Float32Array(this.dimension);
    for (const [index, { row }] of relatives.entries()) {
      addScaled(mean, rowOf(this.matrix, row), weights[index] / total);
    }
    return mean;
  }
}

function firstRows(words: readonly string[]): Map<string, number> {
  const rows = new Map<string, number>();
  for (let row = words.length - 1; row >= 0; row--) rows.set(words[row], row);
  return rows;
}
