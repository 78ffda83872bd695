/** The sentences that a program gives the aligner: lines, or arrays of tokens. */
import { splitOnSpaces } from "../../align/spaced-tokens.js";
import { ElakaError, type Place } from "../../core/errors.js";

/** A line of text, or its tokens. */
export type Sentence = string | readonly string[];

function joinTokens(tokens: unknown, isRaw: boolean, place: Place): string {
  if (!Array.isArray(tokens)) throw new ElakaError("a sentence must be a string, or an array of tokens.", place);
  if (isRaw) throw new ElakaError("this aligner splits raw text itself. Give each sentence as a string.", place);
  // Such a token would shift the positions of all that follow it.
  const bad = tokens.findIndex((token) => typeof token !== "string" || splitOnSpaces(token)[0] !== token);
  if (bad < 0) return tokens.join(" ");
  throw new ElakaError(`token ${bad + 1} is empty, holds white space or is not a string.`, place);
}

/** `side` names the sentences in messages. `isRaw` says that the aligner will tokenise them. */
export function linesOf(sentences: readonly Sentence[], side: string, isRaw = false): string[] {
  if (!Array.isArray(sentences)) throw new ElakaError(`${side} must be an array of sentences.`);
  return Array.from(sentences, (sentence, index) =>
    typeof sentence === "string" ? sentence : joinTokens(sentence, isRaw, { file: side, line: index + 1 }),
  );
}
