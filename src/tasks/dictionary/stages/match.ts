/** Finds which of a build's texts each translation belongs to. */
import { resolve } from "node:path";
import { ElakaError } from "../../../core/errors.js";
import { counted, firstFew } from "../../../core/wording.js";
import { areParallel } from "../../../corpus/pairing.js";
import type { Text } from "../../../corpus/text.js";

/** A translation from one file or tier, and the texts that it translates. */
export interface Match {
  translation: Text;
  texts: Text[];
  /** The tag that the user gave it. */
  language?: string;
  /** Whether the user named it. Others came with a text, or from a sister's project. */
  isChosen?: boolean;
}

/** Sentences and their translations correlate in length by 0.8 and more, and unrelated ones by about 0. */
const CLEAR_LEAD = 0.4;
/** Among fewer lines, chance alone can give such a lead. */
const FEWEST_LINES = 12;
const TEXTS_SHOWN = 6;

/** Pearson's correlation of the lengths of the lines that both have. */
function lengthCorrelation(text: Text, other: Text): number {
  const lengths = new Map(other.segments.map(({ first, text: line }) => [first, line.length]));
  const shared = text.segments.filter(({ first }) => lengths.has(first));
  if (shared.length < FEWEST_LINES) return 0;
  const [ours, theirs] = [
    shared.map(({ text: line }) => line.length),
    shared.map(({ first }) => lengths.get(first) ?? 0),
  ].map((all) => {
    const mean = all.reduce((sum, length) => sum + length, 0) / all.length;
    return all.map((length) => length - mean);
  });
  const dot = (a: readonly number[], b: readonly number[]): number => a.reduce((sum, x, at) => sum + x * b[at], 0);
  return dot(ours, theirs) / (Math.sqrt(dot(ours, ours) * dot(theirs, theirs)) || 1);
}

function shapeOf({ lineCount, segments }: Text): string {
  return lineCount === undefined ? `${segments[0].label} to ${segments.at(-1)?.label}` : counted(lineCount, "line");
}

function textNamed(name: string, texts: readonly Text[], file: string): Text {
  const wanted = name.trim().normalize("NFC").toLowerCase();
  const text =
    texts.find(({ path }) => resolve(path) === resolve(name)) ?? texts.find((one) => one.name.toLowerCase() === wanted);
  if (text) return text;
  const names = firstFew(
    texts.map((one) => one.name),
    TEXTS_SHOWN,
  );
  throw new ElakaError(`there is no text "${name}" for this to translate. Before the = name one of: ${names}.`, {
    file,
  });
}

/**
 * The text that the user named; else each that shares verses with `translation`; else the one with as many lines.
 * Of several such, it is the one whose lines are long and short in the same places.
 */
export function textsTranslatedBy(translation: Text, texts: readonly Text[], named?: string): Text[] {
  const { path: file } = translation;
  if (named !== undefined) return [textNamed(named, texts, file)];
  // With one text there is nothing to choose, and pairing says best what is wrong.
  if (texts.length === 1) return [...texts];
  const fitting = texts.filter((text) => areParallel(text, translation));
  if (!fitting.length) {
    const shapes = firstFew(
      texts.map((text) => `${text.name} has ${shapeOf(text)}`),
      TEXTS_SHOWN,
    );
    const way = "A translation needs the verses of its text, or as many lines.";
    throw new ElakaError(`this has ${shapeOf(translation)}, and fits none of the texts: ${shapes}. ${way}`, { file });
  }
  if (translation.versification || fitting.length === 1) return fitting;
  const [best, next] = fitting
    .map((text) => ({ text, fit: lengthCorrelation(text, translation) }))
    .sort((a, b) => b.fit - a.fit);
  if (best.fit - next.fit >= CLEAR_LEAD) return [best.text];
  const way = `Put its text's name before it, as in "${best.text.name}=${file}".`;
  throw new ElakaError(`this could translate ${best.text.name} or ${next.text.name}, which are as long. ${way}`, {
    file,
  });
}

/** The translations that a text carries, each as a text of its own. */
export function carriedBy(text: Text): Match[] {
  const { path, lineCount, versification, translations = [] } = text;
  return translations.map(({ name, language }) => {
    const segments = text.segments.flatMap(({ label, first, last, translations: own }) =>
      own?.[name] ? { label, first, last, text: own[name] } : [],
    );
    return {
      translation: { name: `translation (${name})`, path, language, segments, lineCount, versification },
      texts: [text],
    };
  });
}
