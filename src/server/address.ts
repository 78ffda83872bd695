import type { Lexeme } from "../lexicon/model.js";

/** What names an entry in a request and in the page's address: its headword, unless a homograph has that too. */
export function addressOf({ id, headword, homograph }: Pick<Lexeme, "id" | "headword" | "homograph">): string {
  return homograph ? id : headword;
}
