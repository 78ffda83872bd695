/** The main job: texts in, a project out. Each stage is a file of `stages/`. */
import { startThreads } from "../../compute/kernels.js";
import { checkStrings } from "../../core/bounds.js";
import { report, threadsOf } from "../../core/run.js";
import { type EntrySummary, summaryOf } from "../../lexicon/model.js";
import type { ProjectSettings } from "../../lexicon/settings.js";
import { checkProjectFolder } from "../../store/folder.js";
import { type Build, writeResults } from "../../store/write-results.js";
import { type Aligned, align } from "./stages/align.js";
import { compile, settingsOf } from "./stages/compile.js";
import { learn } from "./stages/learn.js";
import { pair } from "./stages/pair.js";
import { type BuildOptions, checkSources, type Materials, read, type StageOptions } from "./stages/read.js";
import { recall } from "./stages/recall.js";
import { tagWhile } from "./stages/tag.js";
import { tokenise } from "./stages/tokenise.js";

export type { BuildOptions };

export interface BuildSummary {
  settings: ProjectSettings;
  /** Commonest first. */
  entries: EntrySummary[];
  /** How many different word forms the entries hold. */
  forms: number;
}

export function summarize({ settings, lexicon }: Build): BuildSummary {
  const lexemes = lexicon.lexemes.filter(({ forms }) => forms.length);
  return {
    settings,
    entries: lexemes.map(summaryOf),
    forms: new Set(lexemes.flatMap(({ forms }) => forms.map(({ word }) => word))).size,
  };
}

/** The stages between reading and storing. */
export async function buildFrom(materials: Materials, options: StageOptions): Promise<Build> {
  const paired = pair(materials, options);
  const tokenised = tokenise(materials, paired, options);
  const knowledge = recall(materials, paired, tokenised, options);
  const linking = (): Aligned => align(materials, paired, tokenised, knowledge, options);
  const aligned = await tagWhile(linking, materials, tokenised, options);
  const { learned, models } = paired.passages.some(({ words }) => words)
    ? await (await import("./stages/analysed.js")).learnWithAnalyses(paired.passages, aligned, knowledge, options)
    : await learn(aligned, knowledge, options);
  const settings = settingsOf(materials, paired, tokenised, knowledge, aligned);
  const build = {
    ...compile(aligned, learned, settings, materials.earlier?.legacy),
    passages: paired.passages,
    models,
  };
  if (!materials.vectors) return build;
  const { projectOnto } = await import("./stages/vectors.js");
  const file = materials.inputs.vectors ?? "";
  return { ...build, vectors: projectOnto(aligned, build.lexicon.lexemes, materials.vectors, file, options) };
}

/**
 * Builds the project in `options.out` from one text or several, given by their paths.
 * The user's decisions there are kept, and act as priors. If it fails or is cancelled, the earlier build stays.
 * A build that looks like a mistake throws a `DoubtError`, unless `force` is set.
 */
export async function buildProject(texts: string | readonly string[], options: BuildOptions): Promise<BuildSummary> {
  const paths = typeof texts === "string" ? [texts] : texts;
  checkStrings("texts", paths);
  for (const name of ["reference", "bridge", "wordlist", "referenceLanguage", "tier", "excludeBook"] as const) {
    checkStrings(name, options[name] ?? []);
  }
  checkSources(paths, options);
  checkProjectFolder(options.out);
  startThreads(threadsOf(options));
  const build = await buildFrom(await read(paths, options), options);
  report(options, "Saving", 0);
  writeResults(options.out, build);
  return summarize(build);
}
