/** The request for an exported file. */
import { Hono } from "hono";
import { z } from "zod";
import type { RunOptions } from "../core/run.js";
import { EXPORT_FORMATS, type ExportFormat } from "../exchange/formats.js";
import { bodyOf, phrase } from "./input.js";
import { runJob } from "./jobs.js";

export function exportRoutes(folder: string, options: RunOptions): Hono {
  return new Hono().post("/export", async (context) => {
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
