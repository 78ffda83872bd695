/** The text that `translate`, `draft` and `gloss` work on: a file, pasted text or the project's own, whole or in part. */
import { ElakaError } from "../../core/errors.js";
import { checkTierChoices } from "../../corpus/interlinear/tiers.js";
import { choosePassages, type PassageChoice, passagesIn } from "../../corpus/passage-choice.js";
import { readWithMarkup } from "../../corpus/read-text.js";
import type { Segment, Text, TextOptions } from "../../corpus/text.js";
import type { SourceFile, TextRecord } from "../../lexicon/settings.js";
import { ownLabel } from "../../lexicon/verse.js";
import { fitVersification } from "../../scripture/fit.js";
import { parseReference } from "../../scripture/reference.js";
import type { Project } from "../../store/view.js";
import { workingReference } from "./languages.js";

/** A TEXT argument, or the content of a file. Nothing stands for the project's own text, or for its reference. */
export type TextInput = string | { pasted: string } | undefined;

/** Which of a project's languages a text is in. */
export type ProjectSide = "text" | "reference";

export interface ChosenText {
  /** Before the choice of passages. */
  whole: Text[];
  texts: Text[];
  isWhole: boolean;
}

function recordOf(project: Project, side: ProjectSide): TextRecord {
  const { text, references } = project.settings;
  const record = side === "text" ? text : references[workingReference(project)];
  if (record) return record;
  throw new ElakaError("this project has no reference in its working language. Name a file.", { file: project.folder });
}

/** Each of the project's texts, or its translation, as the build stored it. */
function storedTexts(project: Project, side: ProjectSide): Text[] {
  const reference = workingReference(project);
  return project.settings.texts.map((own): Text => {
    const segments = project.results.verses(own.first, own.count).flatMap((verse, place): Segment[] => {
      const text = side === "text" ? verse.text : verse.translations.find((one) => one.reference === reference)?.text;
      const label = ownLabel(own, verse.label);
      const line = /^\d+$/.test(label) ? Number(label) : place + 1;
      const { first, last } = (own.hasVerses && parseReference(label)) || { first: line, last: line };
      return text ? [{ label: verse.label, first, last, text, speaker: verse.speaker, times: verse.times }] : [];
    });
    const versification = own.hasVerses ? fitVersification(segments).versification : undefined;
    return { name: own.name, path: project.folder, segments, versification };
  });
}

/**
 * A project's scripture is read from its files, which have what the build did not keep: headings, notes, books that were
 * left out or that only the reference has, and the latest corrections. Other texts are taken as they were stored.
 */
export async function projectTexts(project: Project, side: ProjectSide, options: TextOptions): Promise<Text[]> {
  const { inputs, text, texts } = project.settings;
  const { files, versification } = recordOf(project, side);
  const isCarried = ({ path }: SourceFile): boolean => side !== "text" && text.files.some((own) => own.path === path);
  const hasOwnFiles = !files.some((file) => isCarried(file) || file.path === "-" || file.path === inputs.related);
  if (!versification || !hasOwnFiles) return storedTexts(project, side);
  const read: Text[] = [];
  try {
    for (const { path } of files) {
      read.push(await readWithMarkup(path, { encoding: inputs.encoding, tier: inputs.tier }));
    }
  } catch (error) {
    if (!(error instanceof ElakaError)) throw error;
    options.onNotice?.(`${error.message} So the verses are taken as the last build stored them.`);
    return storedTexts(project, side);
  }
  const stories = texts.every(({ hasVerses }) => hasVerses) ? [] : storedTexts(project, side);
  return [...read.filter((one) => one.versification), ...stories.filter((one) => !one.versification)];
}

export async function readChosenText(
  project: Project,
  side: ProjectSide,
  input: TextInput,
  options: TextOptions & PassageChoice,
): Promise<ChosenText> {
  const isWhole = !passagesIn(options).length;
  if (input === undefined) {
    const whole = await projectTexts(project, side, options);
    return { whole, texts: choosePassages(whole, options, recordOf(project, side).name), isWhole };
  }
  const text = await (typeof input === "string"
    ? readWithMarkup(input, options)
    : readWithMarkup("Your text", options, input.pasted));
  checkTierChoices(options.tier, [text]);
  return { whole: [text], texts: choosePassages([text], options, text.path), isWhole };
}
