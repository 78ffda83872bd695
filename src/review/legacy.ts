/** The ids that a project's readers have seen, for the next build to give to its own lexemes, senses and affixes. */
import type { EarlierLexeme, Legacy } from "../lexicon/compile/identify.js";
import type { Anchor, Lexeme } from "../lexicon/model.js";
import type { Dictionary } from "./dictionary.js";
import type { RejectedGloss } from "./entry.js";

/** A sense is also known by the glosses that were rejected in it, since the machine may offer them again. */
function earlierLexeme(
  lexeme: Lexeme,
  rejected: readonly RejectedGloss[],
  anchors: Anchor[],
  isTouched: boolean,
): EarlierLexeme {
  const { id, headword, written, homograph, formerIds, formerHeadwords } = lexeme;
  const senseIds = new Set([
    ...lexeme.senses.map((sense) => sense.id),
    ...rejected.flatMap(({ sense }) => sense ?? []),
  ]);
  const senses = Array.from(senseIds, (sense) => {
    const glosses = lexeme.senses.find((one) => one.id === sense)?.glosses ?? [];
    return { id: sense, glosses: [...glosses, ...rejected.filter((gloss) => gloss.sense === sense)] };
  });
  const forms = lexeme.forms.map(({ word, count }) => ({ word, count }));
  return { id, headword, written, homograph, formerIds, formerHeadwords, anchors, forms, senses, isTouched };
}

export function legacyOf(dictionary: Dictionary): Legacy {
  const { entries, replaced } = dictionary.changes();
  const untouched = dictionary.lexicon.lexemes().filter(({ id, forms }) => !replaced.has(id) && forms.length);
  return {
    lexemes: [
      ...entries.map((entry) =>
        earlierLexeme(entry, entry.rejected, dictionary.anchorsOf(entry), dictionary.isTouched(entry)),
      ),
      ...untouched.map((lexeme) => earlierLexeme(lexeme, [], [], false)),
    ],
    affixes: dictionary.affixes(),
    taught: [...dictionary.decisions.movedForms()].flatMap(([word, headword]) => (word === headword ? [] : word)),
  };
}
