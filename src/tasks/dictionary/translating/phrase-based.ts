/** A project's default translator: learned when it is first needed, and then kept in the project. */
import { checkValues, whole } from "../../../core/bounds.js";
import { ElakaError } from "../../../core/errors.js";
import { type RunOptions, report } from "../../../core/run.js";
import type { Results } from "../../../store/results.js";
import { readTranslator, writeTranslator } from "../../../store/translators.js";
import type { Project } from "../../../store/view.js";
import type { Draft } from "../../../text/draft.js";
import { withLosses } from "../../../translate/losses.js";
import { learnTranslator } from "../../../translate/phrases/learning/learn.js";
import type { PhraseModel } from "../../../translate/phrases/model.js";
import { withLearnedNegation } from "../../../translate/phrases/source/negation.js";
import { type ScoredDraft, type Setting, Translator } from "../../../translate/phrases/translator.js";
import { type Direction, meaningsOf } from "../languages.js";
import { adviceOf } from "./advice.js";
import { trainingText } from "./training-text.js";

export type { ScoredDraft };

export interface PhraseOptions extends RunOptions {
  /**
   * Whether new names are respelled as the project's own names are, or copied. Default: respelled if the lines are
   * like the project's text, as another book of the Bible is.
   */
  respell?: boolean;
}

/** It obeys the decisions that its project has at each call. Lines are in NFC. */
export class PhraseTranslator {
  constructor(
    private readonly project: Project,
    private readonly direction: Direction,
    private readonly translator: Translator,
  ) {}

  drafts(lines: readonly string[], options: PhraseOptions = {}): Draft[] {
    return this.each(lines, options, (line, setting) => [this.translator.translate(line, setting)]).flat();
  }

  /** For each line, up to `count` different drafts: that of `drafts`, and then others, the likeliest first. */
  candidates(lines: readonly string[], count: number, options: PhraseOptions = {}): ScoredDraft[][] {
    checkValues({ count }, { count: whole(1, 1000) });
    return this.each(lines, options, (line, setting) => this.translator.candidates(line, setting, count));
  }

  private each<One extends Draft>(
    lines: readonly string[],
    options: PhraseOptions,
    draftsOf: (line: string, setting: Setting) => One[],
  ): One[][] {
    const { project, direction, translator } = this;
    const readAhead = (texts: readonly string[]): void =>
      project.results.readAhead(texts.flatMap(project.tokenizer.words));
    if (direction === "translate") readAhead(lines);
    const setting = {
      advice: adviceOf(project)(direction),
      respells: options.respell ?? translator.names.areFamiliar(lines),
    };
    const drafts = lines.map((line, place) => {
      report(options, "Translating", place / lines.length);
      return draftsOf(line, setting);
    });
    if (direction === "draft") readAhead(drafts.flat().map(({ text }) => text));
    const { own, reference } = meaningsOf(project);
    const { source, target } = translator.model;
    const [from, into] =
      direction === "translate"
        ? [withLearnedNegation(own, source.negation), reference]
        : [reference, withLearnedNegation(own, target.negation)];
    return drafts.map((all, place) => all.map((draft) => withLosses(lines[place], draft, from, into)));
  }
}

function learn(
  project: Project,
  direction: Direction,
  options: RunOptions,
  without?: (line: number) => boolean,
): PhraseModel {
  // The weights are to suit the text, whatever is decided later.
  const advice = { ...adviceOf(project)(direction), termAt: () => undefined };
  return learnTranslator(trainingText(project, direction, without), advice, options);
}

function storedModel(project: Project, direction: Direction, options: RunOptions): PhraseModel {
  const place = { folder: project.folder, direction, built: project.settings.built };
  const stored = readTranslator(place);
  if (stored) return stored;
  options.onNotice?.(`Learning to ${direction} from this project's verses. This is done once after each build.`);
  const model = learn(project, direction, options);
  try {
    writeTranslator(place, model);
  } catch (error) {
    if (!(error instanceof ElakaError)) throw error;
    options.onNotice?.(`What was learned could not be kept, and will be learned again next time. ${error.message}`);
  }
  return model;
}

const loaded = new WeakMap<Results, Partial<Record<Direction, Translator>>>();

/** The first call for a build's results reads the translator or learns it, and later ones find it in memory. */
export function phraseTranslator(project: Project, direction: Direction, options: RunOptions = {}): PhraseTranslator {
  const translator =
    loaded.get(project.results)?.[direction] ?? new Translator(storedModel(project, direction, options));
  loaded.set(project.results, { ...loaded.get(project.results), [direction]: translator });
  return new PhraseTranslator(project, direction, translator);
}

/** A translator that has not seen the passages at some lines, to be tested on them. It is not stored. */
export function phraseTranslatorWithout(
  project: Project,
  direction: Direction,
  without: (line: number) => boolean,
  options: RunOptions = {},
): PhraseTranslator {
  return new PhraseTranslator(project, direction, new Translator(learn(project, direction, options, without)));
}
