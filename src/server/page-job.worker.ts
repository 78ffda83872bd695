/** The process in which the page's long tasks run. It reports to its parent, and ends when that lets it go. */
import { DoubtError } from "../core/doubt.js";
import { ElakaError, explained } from "../core/errors.js";
import type { Progress, RunOptions } from "../core/run.js";
import type { TextOptions } from "../corpus/text.js";
import type { Selection } from "../exchange/articles.js";
import type { ExportFormat } from "../exchange/formats.js";
import type { CitationRule } from "../grammar/teaching.js";
import type { BuildOptions } from "../tasks/dictionary/build.js";
import type { CheckOptions, KeyTermOptions } from "../tasks/dictionary/check.js";
import type { ImportOptions } from "../tasks/exchange/import.js";
import type { draftSources, pageDraft } from "./draft-jobs.js";

export interface ExportChoice extends Selection {
  format: ExportFormat;
  passage?: string[];
}

export type ImportChoice = Pick<ImportOptions, "encoding" | "glossLanguage" | "dryRun" | "force" | "replace">;

const JOBS = {
  /** Gives what looks wrong, if that stopped the build. */
  async build(input: BuildOptions & { texts: string[] }, options: RunOptions): Promise<readonly string[]> {
    const { buildProject } = await import("../tasks/dictionary/build.js");
    try {
      await buildProject(input.texts, { ...input, ...options, seed: options.seed ?? input.seed });
      return [];
    } catch (error) {
      if (error instanceof DoubtError) return error.doubts;
      throw error;
    }
  },
  tiers: async ({ paths, ...choice }: TextOptions & { paths: string[] }) =>
    (await import("../tasks/texts/tiers.js")).listTiers(paths, choice),
  draft: async (input: Parameters<typeof pageDraft>[0], options: RunOptions) =>
    (await import("./draft-jobs.js")).pageDraft(input, options),
  draftSources: async (input: Parameters<typeof draftSources>[0]) =>
    (await import("./draft-jobs.js")).draftSources(input),
  citation: async ({ folder, rule }: { folder: string; rule: CitationRule }) =>
    (await import("../tasks/dictionary/grammar.js")).tryCitationRule(folder, rule),
  check: async ({ folder, ...choice }: CheckOptions & { folder: string }) =>
    (await import("../tasks/dictionary/check.js")).checkProject(folder, choice),
  terms: async ({ folder, ...choice }: KeyTermOptions & { folder: string }) =>
    (await import("../tasks/dictionary/check.js")).listKeyTerms(folder, choice),
  import: async ({ folder, file, ...choice }: ImportChoice & { folder: string; file: string }, options: RunOptions) =>
    (await import("../tasks/exchange/import.js")).importLexicon(folder, file, {
      ...options,
      ...choice,
      temporary: true,
    }),
  export: async ({ folder, ...choice }: ExportChoice & { folder: string }) =>
    (await import("../tasks/exchange/export.js")).exportedFile(folder, choice),
};

export type Jobs = typeof JOBS;
export type JobName = keyof Jobs;
export type JobMessage =
  { progress: Progress } | { notice: string } | { result: unknown } | { fault: string; isExpected: boolean };

const REPORT_EVERY_MS = 100;

function tell(message: JobMessage): Promise<unknown> {
  return new Promise((resolve) => process.send?.(message, resolve));
}

let reported = { step: "", time: 0 };

function onProgress(progress: Progress): void {
  if (progress.step === reported.step && Date.now() - reported.time < REPORT_EVERY_MS) return;
  reported = { step: progress.step, time: Date.now() };
  tell({ progress });
}

process.on("disconnect", () => process.exit());
process.on("message", async ({ name, input, options }: { name: JobName; input: never; options: RunOptions }) => {
  try {
    await tell({ result: await JOBS[name](input, { ...options, onProgress, onNotice: (notice) => tell({ notice }) }) });
  } catch (thrown) {
    const error = explained(thrown) as Error;
    await tell({ fault: error.message, isExpected: error instanceof ElakaError });
  }
});
