/** Makes a sentence's options obey the glosses that people have accepted and rejected. */
import { FEATURE, type Option } from "../features.js";
import type { Sentence, Wording } from "../source/sentence.js";
import type { PhraseTable } from "../tables/phrase-table.js";
import { LONGEST_PHRASE } from "../tables/suffix-array.js";
import { NAME, PREFIX, STEM, SUFFIX, UNKNOWN, type Vocabulary } from "../vocabulary.js";
import { cellOf } from "./search-space.js";

/** The commonest forms of a wording are options as they stand. */
const MOST_FORMS = 8;
/** Such a form is less likely than one that is fitted to an option from the text. */
const FORM_PROBABILITY = 0.05;

/** The lexemes of the stems of `text`. One that the target's text lacks is -1, which no option has. */
function lexemesIn(text: string, vocabulary: Vocabulary): number[] {
  return vocabulary.tokenizer.words(text).map((word) => vocabulary.stored.lexemes[vocabulary.stemOf(word) ?? UNKNOWN]);
}

function says({ target }: Option, lexemes: readonly number[], { stored }: Vocabulary): boolean {
  return (
    lexemes.length > 0 &&
    lexemes.every((lexeme) => lexeme >= 0 && target.some((unit) => stored.lexemes[unit] === lexeme))
  );
}

/** How many letters two words share at their two ends, as "wanted" and "wished" share their "ed". */
function sharedEdges(a: string, b: string): number {
  let [start, end] = [0, 0];
  while (start < a.length && a[start] === b[start]) start++;
  while (end < a.length && a[a.length - 1 - end] === b[b.length - 1 - end]) end++;
  return start + end;
}

/** `option` with `wording` in the place of what translates the unit at `origin`, and inflected as that is. */
function fitted(option: Option, origin: number, wording: Wording, table: PhraseTable): Option | undefined {
  const { vocabulary } = table.target;
  const { kinds, letters } = vocabulary;
  const { target, origins } = option;
  // Units are numbered from the commonest word, and the rarest carries the meaning.
  const stem = Math.max(...target.filter((unit, place) => origins[place] === origin && kinds[unit] === STEM));
  if (!(stem > UNKNOWN) || option.literals?.length) return undefined;
  let [start, end] = [target.indexOf(stem), target.indexOf(stem) + 1];
  if (wording.stem && !vocabulary.cutOf(letters[stem])?.every((unit) => unit === stem)) {
    const own = vocabulary.idOf(wording.stem);
    if (own !== UNKNOWN) return table.reworded(option, start, end, [own]);
    return { ...option, standIn: { place: start, letters: wording.stem } };
  }
  while (kinds[target[start - 1]] === PREFIX) start--;
  while (kinds[target[end]] === SUFFIX) end++;
  const word = target
    .slice(start, end)
    .map((unit) => letters[unit])
    .join("");
  const form = wording.forms.reduce((best, one) => (sharedEdges(word, one) > sharedEdges(word, best) ? one : best));
  const { units, literals } = table.unitsOf(form);
  return table.reworded(option, start, end, units, literals);
}

/** `options` are by cell, and their lists are replaced rather than changed. */
export function obeyTerms({ words, units }: Sentence, options: (Option[] | undefined)[], table: PhraseTable): void {
  const { vocabulary } = table.target;
  for (const { term, stem } of words) {
    if (!term || units[stem] === NAME) continue;
    const accepted = term.accepted.flatMap(({ forms }) => forms.map((form) => lexemesIn(form, vocabulary)));
    const rejected = term.rejected.map((text) => lexemesIn(text, vocabulary));
    const isAllowed = (option: Option): boolean =>
      accepted.length
        ? accepted.some((one) => says(option, one, vocabulary))
        : !rejected.some((one) => says(option, one, vocabulary));
    for (let start = Math.max(0, stem + 1 - LONGEST_PHRASE); start <= stem; start++) {
      for (let end = stem + 1; end <= Math.min(units.length, start + LONGEST_PHRASE); end++) {
        const own = options[cellOf(start, end - start)] ?? [];
        const allowed = own.filter(isAllowed);
        // A phrase with another term in it could lose that one by being reworded.
        const isAlone = !words.some(
          (other) => other.term && other.stem !== stem && other.stem >= start && other.stem < end,
        );
        const frames = allowed.length || !isAlone ? [] : own;
        const others = frames.flatMap((option) =>
          term.accepted.flatMap((wording) => fitted(option, stem - start, wording, table) ?? []),
        );
        options[cellOf(start, end - start)] = [...allowed, ...others];
      }
    }
    const single = options[cellOf(stem, 1)] ?? [];
    // The language model cannot choose among forms that the text lacks, so only the first of those is offered.
    const forms = term.accepted.flatMap((wording) =>
      wording.forms
        .slice(0, MOST_FORMS)
        .map((form) => table.unitsOf(form))
        .filter(({ literals }, place) => !place || !literals.length),
    );
    for (const { units: target, literals } of forms) {
      const option = table.made([units[stem]], target, FORM_PROBABILITY, literals);
      option.features[FEATURE.glossed] = 1;
      single.push(option);
    }
    if (!single.length) single.push(table.made([units[stem]], [UNKNOWN], FORM_PROBABILITY));
  }
}
