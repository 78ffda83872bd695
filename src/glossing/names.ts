/** Tells names from other words, by the capitals of both languages, and gathers each name's affixed forms. */
import { editDistance } from "../text/edit-distance.js";
import { unaccented } from "../text/likeness.js";
import { isNameLemma } from "./lemmas/facts.js";
import type { GlossLinks } from "./links.js";
import type { Study } from "./study.js";

/** A gloss decides whether a word is a name only if it has this much of the word's profile. */
const LEAST_SHARE = 0.4;
/** A word that occurs this often would be linked to a name if it were one. */
const WELL_LINKED = 10;

/** The lemma that has most of a word's profile, and its share. */
function bestLemma({ profiles }: GlossLinks, word: number): { lemma: number; share: number } | undefined {
  const cell = profiles.starts[word];
  return cell < profiles.starts[word + 1] ? { lemma: profiles.columns[cell], share: profiles.values[cell] } : undefined;
}

/** [words] 1 for each name. `links` are the working language's. */
export function findNames({ words, counts, capitals }: Study, links: GlossLinks): Uint8Array {
  return Uint8Array.from(words, (word, id) => {
    const best = bestLemma(links, id);
    const [glossIsName, isSure] = [!!best && isNameLemma(links, best.lemma), !!best && best.share >= LEAST_SHARE];
    if (!capitals.marksNames) return Number(glossIsName && isSure);
    if (glossIsName) return Number(capitals.written.has(word));
    // A title such as "Son" has a capital and is no name, but a name that was badly aligned still is one.
    const isDisproved = (isSure || counts[id] >= WELL_LINKED) && links.lemmas.capitals.marksNames;
    return Number(capitals.written.has(word) && !isDisproved && !capitals.doubtful.has(word));
  });
}

/** Whether `form` holds all of `name` but for its last letter or two, which an ending may replace. */
function holds(form: string, name: string): boolean {
  const stem = name.slice(0, Math.max(3, name.length - 2));
  return form.includes(stem) || (name.length > 4 && editDistance(form, name, 1) <= 1);
}

/**
 * [words] `lexemeOf`, with the lexemes of names joined where they are linked to one name and are spelled alike.
 * The lexeme with the most tokens takes in the others, whose numbers are then unused.
 */
export function joinNames(study: Study, links: GlossLinks, names: ArrayLike<number>, lexemeOf: Int32Array): Int32Array {
  const byLemma = new Map<number, number[]>();
  const tokens = new Int32Array(lexemeOf.length);
  for (const [word, lexeme] of lexemeOf.entries()) {
    tokens[lexeme] += study.counts[word];
    const best = names[word] ? bestLemma(links, word) : undefined;
    if (!best || !isNameLemma(links, best.lemma)) continue;
    byLemma.set(best.lemma, [...(byLemma.get(best.lemma) ?? []), word]);
  }
  const joined = Int32Array.from(lexemeOf.keys());
  const rootOf = (lexeme: number): number => (joined[lexeme] === lexeme ? lexeme : rootOf(joined[lexeme]));
  for (const words of byLemma.values()) {
    // A form that strayed into another name's lexeme must not draw that whole lexeme after it.
    const shares = new Map<number, number>();
    for (const word of words) {
      shares.set(lexemeOf[word], (shares.get(lexemeOf[word]) ?? 0) + study.counts[word] / tokens[lexemeOf[word]]);
    }
    const forms = words.filter((word) => (shares.get(lexemeOf[word]) ?? 0) > 0.5);
    const spellings = forms.map((word) => unaccented(study.words[word]));
    for (const [place, form] of forms.entries()) {
      for (const [other, name] of spellings.entries()) {
        const [one, two] = [rootOf(lexemeOf[form]), rootOf(lexemeOf[forms[other]])].sort(
          (a, b) => tokens[b] - tokens[a],
        );
        if (one !== two && holds(spellings[place], name)) joined[two] = one;
      }
    }
  }
  return lexemeOf.map(rootOf);
}
