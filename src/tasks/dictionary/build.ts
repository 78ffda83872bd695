/** The main job: texts in, a project out. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { startThreads } from "../../compute/kernels.js";
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import type { ReadOptions } from "../../core/read.js";
import { report, seedOf, threadsOf } from "../../core/run.js";
import { areParallel } from "../../corpus/pairing.js";
import { readText } from "../../corpus/read-text.js";
import type { Text } from "../../corpus/text.js";
import { type EntrySummary, summaryOf } from "../../lexicon/entry.js";
import { chooseLanguages } from "../../lexicon/language-tags.js";
import type { ProjectInputs, ProjectSettings } from "../../lexicon/settings.js";
import { withDecisionLog } from "../../store/decision-log.js";
import { earlierBuild } from "../../store/earlier.js";
import { checkProjectFolder } from "../../store/folder.js";
import { type Build, writeResults } from "../../store/write-results.js";
import { isUnnamed } from "../../text/language-tag.js";
import type { WordList } from "./build-doubts.js";
import { readSister } from "./build-sister.js";
import { buildFromTexts, type StepOptions } from "./build-texts.js";

export interface BuildOptions extends StepOptions, ReadOptions {
  /** The project's folder: new, empty, or a project to update. */
  out: string;
  /** Translations of the text in languages that the user reads. */
  reference?: readonly string[];
  /** Further translations, in any language, that only help to align. */
  bridge?: readonly string[];
  /** Word lists whose pairs act as a prior. */
  wordlist?: readonly string[];
  /** Which of their glosses to take as the working language's: a tag such as `fr`, or an MDF marker such as `gn`. */
  glossLanguage?: string;
  /** The project of a sister language. Without a reference, its references serve for the verses that it shares. */
  related?: string;
  /** Vectors of a reference's language, to be projected onto the text's words. */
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
  // What is no file is the id of a fetched text. `#` picks a language or a column of a file.
  const absolute = (path: string): string =>
    existsSync(path) || existsSync(path.split("#")[0]) ? resolve(path) : path;
  return {
    text: absolute(text),
    reference: options.reference?.map(absolute) ?? [],
    bridge: options.bridge?.map(absolute) ?? [],
    wordlist: options.wordlist?.map(absolute) ?? [],
    glossLanguage: options.glossLanguage,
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

async function readLists(options: BuildOptions, working: string): Promise<WordList[]> {
  if (!options.wordlist?.length) return [];
  const { readLexiconPairs } = await import("../exchange/read-lexicon.js");
  const languages = isUnnamed(working) ? undefined : [working];
  const lists: WordList[] = [];
  for (const file of options.wordlist) {
    lists.push({ file, pairs: await readLexiconPairs(file, { ...options, languages }) });
  }
  return lists;
}

function checkSources({ out, reference = [], wordlist = [], related, vectors }: BuildOptions): void {
  if (!reference.length && !wordlist.length && !related) {
    throw new ElakaError(
      "Nothing tells what the words mean. Give a translation with --reference, a sister language's project with --related, or a --wordlist.",
    );
  }
  if (vectors && !reference.length && !related) {
    throw new ElakaError("--vectors needs a --reference in their language.");
  }
  if (related && resolve(related) === resolve(out)) {
    throw new ElakaError("this is also the sister's project. Choose another folder for --out.", { file: out });
  }
}

/**
 * Reads and pairs the texts, aligns them, finds stems, ranks glosses and stores the project in `options.out`.
 * The user's decisions there are kept, and act as priors. If it fails or is cancelled, the earlier build stays.
 * A build that looks like a mistake throws a `DoubtError`, unless `force` is set.
 */
export async function buildProject(path: string, options: BuildOptions): Promise<BuildSummary> {
  const { out, reference = [], bridge = [], related, vectors: vectorFile } = options;
  for (const name of ["reference", "bridge", "wordlist", "referenceLanguage"] as const) {
    checkStrings(name, options[name] ?? []);
  }
  checkSources(options);
  checkProjectFolder(out);
  startThreads(threadsOf(options));
  const earlier = earlierBuild(out);
  const [text, ...others] = await readTexts([path, ...reference, ...bridge], options);
  const sister = related ? readSister(related) : undefined;
  const borrowed = reference.length ? [] : (sister?.references.filter((other) => areParallel(text, other)) ?? []);
  const references = [...others.slice(0, reference.length), ...borrowed];
  const languages = chooseLanguages(text, references, options, earlier, sister?.settings);
  const materials = {
    text,
    references,
    bridges: others.slice(reference.length),
    languages,
    lists: await readLists(options, languages.glosses[0]),
    decisions: withDecisionLog(out, (log) => log.history()),
    sister,
    inputs: inputsOf(path, options),
    earlier,
  };
  const table = vectorFile && (await (await import("../../vectors/files.js")).readVectors(vectorFile, options));
  const build = buildFromTexts(materials, options);
  if (table) build.vectors = (await import("./build-vectors.js")).projectOnto(build, table, vectorFile, options);
  report(options, "Saving", 0);
  writeResults(out, build);
  return summarize(build);
}
