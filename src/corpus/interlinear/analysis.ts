/** One word's analysis from the items that stand under it: `r-eti-näy` as one item, or `r-`, `eti` and `-näy` as three. */
import type { AffixType, GlossedMorph, TranscribedWord } from "./passage.js";

/** One morph or several, with what stands under it. */
export interface MorphItem {
  text: string;
  gloss?: string;
  wordClass?: string;
  /** Where the file says so apart from any hyphen. */
  type?: AffixType;
}

export type WordAnalysis = Pick<TranscribedWord, "morphs" | "cut" | "gloss" | "wordClass">;

export const OPENS_BOUND = /^[-=~\u2010\u2011]/;
export const ENDS_BOUND = /[-=~\u2010\u2011]$/;
const BOUNDARY = /[-=~\u2010\u2011]/;
const INFIX = /^(.*?)<([^<>]+)>(.*)$/;
/** Toolbox puts a star before a morph that its lexicon lacks, and three for the gloss. */
const UNPARSED = /^\*./;
const UNKNOWN = /^(?:\*+|\?{2,}|<Not Sure>)$/;

const unbound = (text: string): string => text.replace(OPENS_BOUND, "").replace(ENDS_BOUND, "");

export function known(label = ""): string | undefined {
  return label && !UNKNOWN.test(label) ? label : undefined;
}

/** `s<um>ulat` is three morphs. Its gloss is `<AV>write` or `write<AV>`, and the rest of the stem has none of its own. */
function withInfix(morph: GlossedMorph): GlossedMorph[] {
  const [, before, infix, after] = INFIX.exec(morph.form) ?? [];
  if (!infix) return [morph];
  const [, left = morph.gloss ?? "", label, right = ""] = INFIX.exec(morph.gloss ?? "") ?? [];
  const stem = { ...morph, gloss: known(left + right) };
  const pieces: GlossedMorph[] = [
    { ...stem, form: before },
    { form: infix, gloss: label, type: "infix" },
    before ? { form: after } : { ...stem, form: after },
  ];
  return pieces.filter(({ form }) => form);
}

function typeOf(text: string): AffixType | undefined {
  if (OPENS_BOUND.test(text)) return ENDS_BOUND.test(text) ? "infix" : "suffix";
  return ENDS_BOUND.test(text) ? "prefix" : undefined;
}

/** The labels under an item of `count` morphs, or none if it has another number of parts. */
function labelsOf(label: string | undefined, count: number): (string | undefined)[] {
  const labels = count > 1 ? unbound(label ?? "").split(BOUNDARY) : [unbound(label ?? "")];
  return labels.length === count ? labels.map(known) : [];
}

function morphsOf({ text, gloss, wordClass, type }: MorphItem, isAlone: boolean): GlossedMorph[] {
  const forms = text.split(BOUNDARY).filter(Boolean);
  const [glosses, classes] = [gloss, wordClass].map((label) => labelsOf(label, forms.length));
  const marked = forms.length > 1 ? undefined : (type ?? (isAlone ? undefined : typeOf(text)));
  return forms.flatMap((form, at) => withInfix({ form, gloss: glosses[at], wordClass: classes[at], type: marked }));
}

export function analysisOf(items: readonly MorphItem[]): WordAnalysis {
  if (!items.length || items.some(({ text }) => UNPARSED.test(text))) return { morphs: [] };
  const morphs = items.flatMap((item) => morphsOf(item, items.length === 1));
  if (items.length === 1) {
    const [{ text, gloss, wordClass }] = items;
    const isOfWord = morphs.every((morph) => !morph.wordClass) || morphs.length === 1;
    return { morphs, cut: text, gloss: known(gloss), wordClass: isOfWord ? known(wordClass) : undefined };
  }
  const filled = items.filter(({ text }) => unbound(text));
  const signs = filled.map(({ text }, at) => {
    return at ? (OPENS_BOUND.exec(text) ?? ENDS_BOUND.exec(filled[at - 1].text) ?? "-")[0] : "";
  });
  const joined = (parts: readonly string[]): string => parts.map((part, at) => signs[at] + part).join("");
  const glosses = filled.map(({ gloss = "" }) => known(unbound(gloss)) ?? "");
  const cut = joined(filled.map(({ text }) => unbound(text)));
  return { morphs, cut, gloss: glosses.every(Boolean) ? joined(glosses) : undefined };
}

/** The words as running text. Punctuation touches the word that it opens or closes. */
export function spelledOut(words: readonly string[]): string {
  let isQuoted = false;
  let gap = "";
  let text = "";
  for (const word of words) {
    const isSign = /^\p{P}+$/u.test(word);
    const opens = isSign && (/[\p{Ps}\p{Pi}¿¡]$/u.test(word) || (word.endsWith('"') && !isQuoted));
    const closes = isSign && /^(?:[^\p{Ps}\p{Pi}\p{Pd}¿¡"]|")/u.test(word) && !(word === '"' && opens);
    if (isSign && word.includes('"')) isQuoted = !isQuoted;
    text += (closes ? "" : gap) + word;
    gap = opens ? "" : " ";
  }
  return text;
}
