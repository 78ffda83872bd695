/** The library's tasks as requests: gloss, translate, check and export. */
import { type Context, Hono } from "hono";
import { z } from "zod";
import type { Finding } from "../check/finding.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { EXPORT_FORMATS, type ExportFormat } from "../exchange/formats.js";
import { Glosser } from "../review/interlinear.js";
import { findingsPage } from "./findings.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import { runJob } from "./jobs.js";
import type { ServedFolder } from "./workspace.js";

/** Several chapters. More would make the page slow to draw. */
const LONGEST_PASSAGE = 30_000;

async function linesOf(context: Context): Promise<string[]> {
  const { text } = await bodyOf(context, { text: z.string() });
  if (text.length <= LONGEST_PASSAGE) return text.split("\n").filter((line) => line.trim());
  throw new ElakaError(`The page takes ${LONGEST_PASSAGE} characters at a time. For more, use \`elaka gloss\`.`);
}

export function taskRoutes(workspace: ServedFolder, options: RunOptions): Hono {
  const { folder } = workspace;
  let checked: { revision: string; findings: Promise<Finding[]> } | undefined;
  return new Hono()
    .post("/gloss", async (context) => {
      const lines = await linesOf(context);
      const glosser = new Glosser(workspace.current().dictionary);
      return context.json(lines.map((line) => glosser.gloss(line)));
    })
    .post("/translate", async (context) => {
      // The page drops a request when the user types on, and its process goes with it.
      const { signal } = context.req.raw;
      return context.json(await runJob("translate", { folder, lines: await linesOf(context) }, { ...options, signal }));
    })
    .get("/findings", async (context) => {
      const { kind, offset } = queryOf(context, { kind: phrase.optional(), offset: wholeNumber.default(0) });
      const { revision } = workspace.status();
      if (checked?.revision !== revision) checked = { revision, findings: runJob("check", folder, options) };
      const findings = await checked.findings.catch((error) => {
        checked = undefined;
        throw error;
      });
      return context.json(findingsPage(workspace.current().results, findings, kind, offset));
    })
    .post("/export", async (context) => {
      const choice = await bodyOf(context, {
        format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
        minConfidence: z.number().min(0).max(1).optional(),
        passage: z.array(phrase).optional(),
        reviewed: z.boolean().optional(),
      });
      const { name, mediaType, bytes } = await runJob("export", { folder, ...choice }, options);
      const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(name)}`;
      return context.body(new Uint8Array(bytes), 200, {
        "Content-Type": mediaType,
        "Content-Disposition": disposition,
      });
    });
}
