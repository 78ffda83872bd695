/** A line of new text in translation, whether word by word or by a model. */
export interface Draft {
  text: string;
  /** The source words for which there was no evidence, and which were guessed from their spelling or copied. */
  unknown: string[];
}
