/**
 * Word pairs as MUSE and VecMap read them: split on white space, so phrases are left out.
 * The pairs are for matching with vectors, so they are folded: `To come` is `come`.
 */
import type { Lexeme } from "../../lexicon/model.js";
import { matchingForms } from "../../text/as-typed.js";
import { lowerCase } from "../../text/letter-case.js";
import { isSelected, type Selection } from "../articles.js";

/** Each form with its own glosses in `language`, the commonest forms first. */
export function formatMuse(entries: Lexeme[], language: string, selection: Selection): string[] {
  const forms = entries.flatMap((entry) => entry.forms).sort((a, b) => b.count - a.count);
  const pairs = forms.flatMap(({ word, glosses }) =>
    glosses
      .filter((gloss) => gloss.language === language && isSelected(gloss, selection))
      .flatMap(({ text, status }) => (status === "accepted" ? matchingForms(text) : lowerCase(text)))
      .filter((text) => !/\s/.test(word + text))
      .map((text) => `${word} ${text}\n`),
  );
  return [...new Set(pairs)];
}
