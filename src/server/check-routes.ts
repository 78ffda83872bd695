/** Requests about the findings of a check. */
import { Hono } from "hono";
import type { Finding } from "../check/finding.js";
import type { RunOptions } from "../core/run.js";
import { findingsPage } from "./findings.js";
import { phrase, queryOf, wholeNumber } from "./input.js";
import { runJob } from "./jobs.js";
import type { ServedFolder } from "./workspace.js";

export function checkRoutes(workspace: ServedFolder, options: RunOptions): Hono {
  const { folder } = workspace;
  let checked: { revision: string; findings: Promise<Finding[]> } | undefined;
  return new Hono().get("/findings", async (context) => {
    const { kind, offset } = queryOf(context, { kind: phrase.optional(), offset: wholeNumber.default(0) });
    const { revision } = workspace.status();
    if (checked?.revision !== revision) checked = { revision, findings: runJob("check", { folder }, options) };
    const findings = await checked.findings.catch((error) => {
      checked = undefined;
      throw error;
    });
    return context.json(findingsPage(workspace.current().results, findings, kind, offset));
  });
}
