/** Imports the files that a browser sends, or says what that would do. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, sep } from "node:path";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { TERM_LISTS } from "../exchange/read/paratext.js";
import type { ImportSummary } from "../tasks/exchange/import.js";
import { phrase, queryOf } from "./input.js";
import { runJob } from "./jobs.js";
import type { ImportChoice } from "./page-job.worker.js";

export interface Imported extends ImportSummary {
  notices: string[];
}

const READ_TOGETHER = ["Lexicon.xml", "TermRenderings.xml", "WordAnalyses.xml"];

/** What to give the reader: the one file that is not just there to be read beside another, or Paratext's as a folder. */
function chosenAmong(paths: readonly string[], folder: string): string {
  const main = paths.filter((path) => !TERM_LISTS.includes(basename(path)) && !/\.lift-ranges$/i.test(path));
  if (main.length <= 1) return main.at(0) ?? paths[0];
  if (main.every((path) => READ_TOGETHER.includes(basename(path)))) return folder;
  throw new ElakaError(
    `Import one file at a time. Only Paratext's ${[...READ_TOGETHER, ...TERM_LISTS].join(", ")} go together, under those names.`,
  );
}

/** Readers take a path, so the browser's copies of the files lie in a private folder while they are read. */
async function importCopies(
  folder: string,
  files: File[],
  choice: ImportChoice,
  options: RunOptions,
): Promise<Imported> {
  const scratch = mkdtempSync(join(tmpdir(), "elaka-import-"));
  // An import of the whole folder is listed under its name.
  const copies = join(scratch, "Paratext");
  const withoutScratch = (message: string): string =>
    message.replaceAll(copies + sep, "").replaceAll(scratch + sep, "");
  try {
    mkdirSync(copies);
    const paths = files.map(({ name }) => join(copies, name.replace(/[\p{Cc}\\/:*?"<>|]|^\.+|^$/gu, "_")));
    const file = chosenAmong(paths, copies);
    for (const [index, path] of paths.entries()) writeFileSync(path, new Uint8Array(await files[index].arrayBuffer()));
    const notices: string[] = [];
    const onNotice = (notice: string): number => notices.push(withoutScratch(notice));
    return { ...(await runJob("import", { folder, file, ...choice }, { ...options, onNotice })), notices };
  } catch (error) {
    throw error instanceof ElakaError ? new ElakaError(withoutScratch(error.message)) : error;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function importRoutes(folder: string, options: RunOptions): Hono {
  const flag = z.stringbool().optional();
  return new Hono().post("/import", async (context) => {
    const choice = queryOf(context, {
      encoding: phrase.optional(),
      glossLanguage: phrase.optional(),
      dryRun: flag,
      force: flag,
      replace: flag,
    });
    const form = await context.req.formData().catch(() => undefined);
    const files = form?.getAll("file").filter((file) => typeof file !== "string") ?? [];
    if (!files.length) throw new HTTPException(400, { message: "No file was sent." });
    return context.json(await importCopies(folder, files, choice, options));
  });
}
