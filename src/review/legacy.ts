/** The ids that a project's readers have seen, for the next build to give to its own lexemes, senses and affixes. */
import type { EarlierLexeme, Legacy } from "../lexicon/compile/identify.js";
import type { Anchor, Lexeme } from "../lexicon/model.js";
import { type Decision, Decisions } from "./decisions.js";
import { Dictionary } from "./dictionary.js";
import type { RejectedGloss } from "./entry.js";
import { teachingOf } from "./teaching.js";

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

/**
 * Whether a decision is laid over each build anew, so that the lexemes and senses which it names must reach the build
 * as they were before it. A move of forms is not: the build itself files them so.
 */
function isLaidOver(decision: Decision): boolean {
  if (decision.kind === "transfer") return !decision.forms;
  return ["sense", "order", "definition", "examples", "deletion"].includes(decision.kind);
}

export function legacyOf(edited: Dictionary): Legacy {
  const { lexicon, decisions } = edited;
  const named = new Set(edited.editedIds());
  const others = decisions.applied.filter((decision) => !isLaidOver(decision));
  const dictionary = named.size ? new Dictionary(lexicon, new Decisions(others, decisions.naming)) : edited;
  const { entries, replaced } = dictionary.changes();
  const untouched = dictionary.lexicon.lexemes().filter(({ id, forms }) => !replaced.has(id) && forms.length);
  // A build never merges two touched lexemes.
  const apart = decisions.inForce("apart").flatMap(({ word, other, host }) => (host ? [] : [word, other]));
  for (const entry of apart.flatMap((word) => dictionary.entry(decisions.naming.word(word)) ?? [])) named.add(entry.id);
  const { headwords, citations } = teachingOf(decisions, entries);
  return {
    lexemes: [
      ...entries.map((entry) =>
        earlierLexeme(
          entry,
          entry.rejected,
          dictionary.anchorsOf(entry),
          dictionary.isTouched(entry) || named.has(entry.id),
        ),
      ),
      ...untouched.map((lexeme) => earlierLexeme(lexeme, [], [], named.has(lexeme.id))),
    ],
    affixes: dictionary.morphs.inventory.named,
    taught: [...headwords, ...citations].flatMap(([word, headword]) => (word === headword ? [] : word)),
  };
}
