/** A glossed text, as the writers of interlinear formats take it. */
import type { Morph } from "../../lexicon/model.js";

export const INTERLINEAR_FORMATS = ["toolbox", "flextext", "elan", "latex", "html"] as const;

export type InterlinearFormat = (typeof INTERLINEAR_FORMATS)[number];

export const INTERLINEAR_FILES: Record<InterlinearFormat, { name: string; extension: string }> = {
  toolbox: { name: "Toolbox", extension: "txt" },
  flextext: { name: "FLExText", extension: "flextext" },
  elan: { name: "ELAN", extension: "eaf" },
  latex: { name: "LaTeX", extension: "tex" },
  html: { name: "HTML for Word", extension: "html" },
};

export interface InterlinearMorph {
  form: string;
  /** "" if it is not known. */
  gloss: string;
  type: Morph["type"];
  /** The hyphen, equals sign or tilde on the side of the stem. A stem has none. */
  joint: string;
}

/** What stands between two spaces of the text: a word with any punctuation that touches it, or punctuation alone. */
export interface InterlinearWord {
  text: string;
  /** Such as `r-eti=näy` and `IV-want=CND.CVB`. Neither has a space. */
  cut: string;
  gloss: string;
  /** None for punctuation. */
  morphs: InterlinearMorph[];
  /** `given` if a person typed this analysis. Otherwise it says how sure the stem's gloss is. */
  standing: "given" | "known" | "guessed" | "unknown";
}

export interface InterlinearPassage {
  /** Absent where the file only numbers its passages. */
  label?: string;
  text: string;
  words: InterlinearWord[];
  /** `name` is the marker or tier that held it. */
  translations: { name: string; language?: string; text: string }[];
  story?: string;
  speaker?: string;
  /** In milliseconds. */
  times?: [start: number, end: number];
  /** The id of its annotation in ELAN, or its GUID in FLExText. */
  id?: string;
}

export interface InterlinearText {
  title: string;
  /** The tags of the text's language and of the glosses'. */
  language: string;
  glossLanguage: string;
  passages: InterlinearPassage[];
}

/** A morph as lexicons write it: `ki-`, `=ni` or `-um-`. */
export function withJoint({ form, type, joint }: InterlinearMorph): string {
  return (
    (type === "suffix" || type === "infix" ? joint : "") + form + (type === "prefix" || type === "infix" ? joint : "")
  );
}

/** The word's gloss with a question mark after its stem's, if that is a guess. */
export function markedGloss({ gloss, morphs, standing }: InterlinearWord): string {
  const stem = morphs.findIndex(({ type }) => type === "stem");
  if (standing !== "guessed" || stem < 0) return gloss;
  const parts = gloss.split(/(?=[-=~])/);
  parts[Math.min(stem, parts.length - 1)] += "?";
  return parts.join("");
}

/** The columns of a printed example. A file may hold punctuation as words, and this puts it back on those that it touches. */
export function printedWords({ text, words }: InterlinearPassage): InterlinearWord[] {
  const printed: InterlinearWord[] = [];
  let end = 0;
  for (const word of words) {
    const last = printed.at(-1);
    const start = text.indexOf(word.text, end);
    if (last && start === end && !(last.morphs.length && word.morphs.length)) {
      printed[printed.length - 1] = { ...(word.morphs.length ? word : last), text: last.text + word.text };
    } else printed.push(word);
    if (start >= 0) end = start + word.text.length;
  }
  return printed;
}

export const guessesIn = ({ words }: InterlinearPassage): string[] =>
  words.flatMap(({ text, standing }) => (standing === "guessed" ? text.replace(/^\p{P}+|[.,;:!?»”"]+$/gu, "") : []));
