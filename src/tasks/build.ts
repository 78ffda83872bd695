/** The main job: texts in, a project out. */
import { resolve } from "node:path";
import { ElakaError } from "../core/errors.js";
import type { ReadOptions } from "../core/read.js";
import { type RunOptions, report, seedOf } from "../core/run.js";
import { readText } from "../corpus/read-text.js";
import type { Text } from "../corpus/text.js";
import { type EntrySummary, summaryOf } from "../lexicon/entry.js";
import type { ProjectInputs, ProjectSettings } from "../lexicon/settings.js";
import { checkProjectFolder } from "../store/folder.js";
import { earlierSettings } from "../store/results.js";
import { type Build, writeResults } from "../store/write-results.js";
import { buildFromTexts, type LanguageOptions } from "./build-texts.js";

export interface BuildOptions extends RunOptions, ReadOptions, LanguageOptions {
  /** The project's folder: new, empty, or a project to update. */
  out: string;
  /** Translations of the text in languages that the user reads. */
  reference?: readonly string[];
  /** Further translations, in any language, that only help to align. */
  bridge?: readonly string[];
  /** Word lists whose pairs act as a prior. */
  wordlist?: readonly string[];
  /** The project of a sister language. */
  related?: string;
  /** Vectors of the first reference's language, to be projected onto the text's words. */
  vectors?: string;
}

export interface BuildSummary {
  settings: ProjectSettings;
  /** Commonest first. */
  entries: EntrySummary[];
  /** How many different word forms the entries hold. */
  forms: number;
}

export function summarize({ settings, entries }: Build): BuildSummary {
  return {
    settings,
    entries: entries.map(summaryOf),
    forms: entries.reduce((sum, { forms }) => sum + forms.length, 0),
  };
}

function inputsOf(text: string, options: BuildOptions): ProjectInputs {
  const absolute = (path: string): string => resolve(path);
  return {
    text: absolute(text),
    reference: options.reference?.map(absolute) ?? [],
    bridge: options.bridge?.map(absolute) ?? [],
    wordlist: options.wordlist?.map(absolute) ?? [],
    related: options.related && absolute(options.related),
    vectors: options.vectors && absolute(options.vectors),
    encoding: options.encoding,
    seed: seedOf(options),
  };
}

async function readTexts(paths: readonly string[], options: BuildOptions): Promise<Text[]> {
  const texts: Text[] = [];
  for (const path of paths) {
    report(options, "Reading", texts.length / paths.length);
    texts.push(await readText(path, options));
  }
  return texts;
}

/**
 * Reads and pairs the texts, aligns them, finds stems, ranks glosses and stores the project in `options.out`.
 * The user's decisions there are kept. If it fails or is cancelled, the earlier build stays as it was.
 */
export async function buildProject(text: string, options: BuildOptions): Promise<BuildSummary> {
  const { out, reference = [], bridge = [] } = options;
  if (!reference.length) {
    throw new ElakaError("Nothing tells what the words mean. Give a translation with --reference.");
  }
  checkProjectFolder(out);
  const earlier = earlierSettings(out);
  const [own, ...others] = await readTexts([text, ...reference, ...bridge], options);
  const texts = { text: own, references: others.slice(0, reference.length), bridges: others.slice(reference.length) };
  const build = buildFromTexts({ ...texts, inputs: inputsOf(text, options), earlier }, options);
  report(options, "Saving", 0);
  writeResults(out, build);
  return summarize(build);
}
