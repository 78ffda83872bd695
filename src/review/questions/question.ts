/** What Review asks. The page loads this too. */

export type QuestionKind = "gloss" | "affix" | "cut" | "headword" | "merge";

export interface Question {
  kind: QuestionKind;
  /** The id of an entry or an affix, the word that is cut, or the ids of two entries with a space between them. */
  subject: string;
  /** What a list shows of it. */
  name: string;
  gloss: string;
  /** How many words the answer is expected to put right. */
  worth: number;
}

export function keyOf({ kind, subject }: Pick<Question, "kind" | "subject">): string {
  return `${kind} ${subject}`;
}

/** A question that the reviewer has left behind. */
export interface Passed extends Pick<Question, "kind" | "subject"> {
  isAnswered: boolean;
}
