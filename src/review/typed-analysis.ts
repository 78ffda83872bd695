/** A word's analysis as a person types it: a cut in Leipzig notation, and a gloss for each morph. The page loads this too. */

import { asOneGloss } from "../glossing/interlinear/items.js";
import { isLexical } from "../glossing/interlinear/sentence.js";
import { type LeipzigLines, UNKNOWN_AFFIX, UNKNOWN_STEM } from "../lexicon/leipzig.js";
import type { Morph } from "../lexicon/model.js";

export interface TypedAnalysis {
  /** Such as `r-eti=näy` or `s<um>ulat`. The morphs may be underlying forms, which do not spell the word. */
  cut: string;
  /** One for each of `formsOf(cut)`, and "" where the meaning is not known. */
  glosses: string[];
}

export interface TypedMorph {
  form: string;
  gloss: string;
  type: Morph["type"];
  /** The hyphen, equals sign or tilde on the side of the stem. A stem has none. */
  joint: string;
}

const JOINT = /(?<=[^-=~])([-=~])(?=[^-=~])/;
const INFIX = /<([^<>]+)>/g;

/** The gloss of one morph has no sign that would read as a cut. */
const labelOf = (gloss: string): string => asOneGloss(gloss).replace(/[<>]/g, ".");

/** What stands between the joints of a line: a morph, and then any infixes in it. */
function unitsOf(line: string): { morphs: string[]; joint: string }[] {
  const pieces = line.split(JOINT);
  return pieces.flatMap((piece, place) => {
    if (place % 2) return [];
    const infixes = Array.from(piece.matchAll(INFIX), ([, infix]) => infix);
    const host = piece.replace(INFIX, "");
    return { morphs: host ? [host, ...infixes] : [piece], joint: pieces[place - 1] ?? "" };
  });
}

/** The morphs of a cut, or the glosses of a line of them. An infix follows its host. */
export function formsOf(line: string): string[] {
  return unitsOf(line).flatMap(({ morphs }) => morphs);
}

/** The stem is the longest morph whose gloss is a word, or else the longest that has no gloss, or else the longest. */
export function typedMorphs({ cut, glosses }: TypedAnalysis): TypedMorph[] {
  const units = unitsOf(cut);
  let next = 0;
  const glossed = units.map(({ morphs }) => morphs.map((form) => ({ form, gloss: glosses[next++]?.trim() ?? "" })));
  const merits = glossed.map(([{ form, gloss }]) => form.length + cut.length * (isLexical(gloss) ? 2 : gloss ? 0 : 1));
  const stem = merits.indexOf(Math.max(...merits));
  return glossed.flatMap(([host, ...infixes], place): TypedMorph[] => [
    place === stem
      ? { ...host, type: "stem", joint: "" }
      : { ...host, type: place < stem ? "prefix" : "suffix", joint: units[place < stem ? place + 1 : place].joint },
    ...infixes.map((infix): TypedMorph => ({ ...infix, type: "infix", joint: "-" })),
  ]);
}

export function stemPlace(analysis: TypedAnalysis): number {
  return typedMorphs(analysis).findIndex(({ type }) => type === "stem");
}

/** What a dictionary would say of the word: its stem's gloss without labels, as `go` is of `go.PST`. */
export function meaningOf(analysis: TypedAnalysis): string {
  const gloss = analysis.glosses[stemPlace(analysis)]?.trim() ?? "";
  const bare = gloss.replace(/(?:[.:]\d*[\p{Lu}\d]{2,})+$/u, "");
  return isLexical(bare) ? bare : gloss;
}

/** `analysis` with another meaning for its stem, which keeps its labels. */
export function withMeaning(analysis: TypedAnalysis, meaning: string): TypedAnalysis {
  const place = stemPlace(analysis);
  const labels = analysis.glosses[place].trim().slice(meaningOf(analysis).length);
  return { ...analysis, glosses: analysis.glosses.with(place, meaning && meaning + labels) };
}

/** `analysis` with another cut. Morphs that stay keep their glosses, and the longest new one takes over a lost stem's. */
export function recut(analysis: TypedAnalysis, cut: string): TypedAnalysis {
  const left = typedMorphs(analysis);
  const forms = formsOf(cut);
  const kept = forms.map((form) => {
    const place = left.findIndex((morph) => morph.form === form);
    return place < 0 ? undefined : left.splice(place, 1)[0].gloss;
  });
  const lengths = forms.map((form, place) => (kept[place] === undefined ? form.length : -1));
  kept[lengths.indexOf(Math.max(...lengths))] ??= left.find(({ type }) => type === "stem")?.gloss;
  return { cut, glosses: kept.map((gloss) => gloss ?? "") };
}

export function typedLines(analysis: TypedAnalysis): LeipzigLines {
  const labels = typedMorphs(analysis).map(
    ({ gloss, type }) => labelOf(gloss) || (type === "stem" ? UNKNOWN_STEM : UNKNOWN_AFFIX),
  );
  const units = unitsOf(analysis.cut).map(({ morphs, joint }) => {
    const [host, ...infixes] = labels.splice(0, morphs.length);
    return joint + infixes.map((infix) => `<${infix}>`).join("") + host;
  });
  return { morphs: analysis.cut.trim().replace(/\s+/g, "_"), glosses: units.join("") };
}

/**
 * The lines as a person would type them. The stem gets back the spaces of its `meaning`, and loses the mark of a guess.
 * Lines that do not pair off are read as one gloss for the first morph.
 */
export function analysisOfLines({ morphs: cut, glosses: line }: LeipzigLines, meaning = ""): TypedAnalysis {
  const [forms, labels] = [formsOf(cut), formsOf(line)];
  const glosses = (forms.length === labels.length ? labels : forms.map((_, place) => (place ? "" : line))).map(
    (gloss) => (gloss === UNKNOWN_AFFIX || gloss === UNKNOWN_STEM ? "" : gloss),
  );
  const [stem, joined] = [stemPlace({ cut, glosses }), labelOf(meaning)];
  if (joined && glosses[stem].startsWith(joined))
    glosses[stem] = meaning + glosses[stem].slice(joined.length).replace(/^\?/, "");
  return { cut, glosses };
}

export function areSameLines(one: LeipzigLines, other: LeipzigLines): boolean {
  return one.morphs === other.morphs && one.glosses === other.glosses;
}
