/** Requests about the findings of a check, people's marks on them, and key terms. */
import { type Context, Hono } from "hono";
import { z } from "zod";
import { FINDING_KINDS, FINDING_STATES, type Finding } from "../check/finding.js";
import type { KeyTerm } from "../check/key-terms.js";
import { FINDING_ORDERS, type FindingSelection, markOf, selectFindings, withMarks } from "../check/selection.js";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { EXPORT_FORMATS } from "../exchange/formats.js";
import { areSameDecisions, type Decision, kindOf } from "../review/decisions.js";
import { findingsPage, lackingVerses, TERM_ORDERS, termsPage } from "./findings.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import { runJob } from "./jobs.js";
import type { Saved } from "./review-routes.js";
import type { ServedFolder } from "./workspace.js";

/** The results of jobs, kept until a build or a decision changes the dictionary. A mark on a finding does not. */
class JobResults {
  private readonly kept = new Map<string, Promise<unknown>>();
  private basis: { revision?: string; built?: string; decisions: Decision[] } = { decisions: [] };

  constructor(private readonly workspace: ServedFolder) {}

  of<Result>(key: string, run: () => Promise<Result>): Promise<Result> {
    const { revision, settings } = this.workspace.status();
    if (revision !== this.basis.revision) {
      const decisions = this.workspace
        .current()
        .dictionary.decisions.all()
        .filter((one) => kindOf(one).about !== "text");
      if (settings?.built !== this.basis.built || !areSameDecisions(decisions, this.basis.decisions)) this.kept.clear();
      this.basis = { revision, built: settings?.built, decisions };
    }
    const result =
      this.kept.get(key) ??
      run().catch((error) => {
        this.kept.delete(key);
        throw error;
      });
    this.kept.set(key, result);
    return result as Promise<Result>;
  }
}

const FIRST_SHOWN = 20;
const shown = wholeNumber.default(FIRST_SHOWN);

function selectionIn(context: Context): FindingSelection {
  const { kind, book, ...others } = queryOf(context, {
    kind: z.enum(FINDING_KINDS).optional(),
    book: phrase.optional(),
    state: z.enum([...FINDING_STATES, "any"]).optional(),
    order: z.enum(FINDING_ORDERS).optional(),
    all: z.stringbool().optional(),
  });
  return { ...others, kind: kind && [kind], book: book ? [book] : [] };
}

export function checkRoutes(workspace: ServedFolder, options: RunOptions): Hono {
  const { folder } = workspace;
  const jobs = new JobResults(workspace);

  async function findings(): Promise<Finding[]> {
    const found = await jobs.of("findings", () => runJob("check", { folder, all: true, state: "any" }, options));
    return withMarks(found, workspace.current().dictionary.decisions);
  }

  function termsOf(reference: string | undefined): Promise<KeyTerm[]> {
    return jobs.of(`terms ${reference}`, () => runJob("terms", { folder, reference }, options));
  }

  return new Hono()
    .get("/findings", async (context) => {
      const [selection, asked] = [selectionIn(context), queryOf(context, { shown })];
      return context.json(findingsPage(await findings(), selection, asked.shown));
    })
    .get("/findings/sheet", async (context) => {
      const selection = selectionIn(context);
      const { formatFindings } = await import("../exchange/write/findings-sheet.js");
      const bytes = await formatFindings(selectFindings(await findings(), selection));
      const name = `${workspace.current().results.settings.text.name} findings.xlsx`;
      return context.body(new Uint8Array(bytes), 200, {
        "Content-Type": EXPORT_FORMATS.xlsx.mediaType,
        "Content-Disposition": `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
      });
    })
    .post("/findings/mark", async (context) => {
      const { id, fingerprint, state, note } = await bodyOf(context, {
        id: z.string(),
        fingerprint: z.string(),
        state: z.enum(FINDING_STATES),
        note: phrase,
      });
      const finding = (await findings()).find((one) => one.id === id && one.fingerprint === fingerprint);
      if (!finding) throw new ElakaError("The project has changed, and no longer has this finding as it was shown.");
      return context.json<Saved>({ step: workspace.current().log.record([markOf(finding, state, note)]) });
    })
    .get("/terms", async (context) => {
      const asked = queryOf(context, {
        reference: phrase.optional(),
        search: phrase.default(""),
        order: z.enum(TERM_ORDERS).default("verses"),
        shown,
      });
      return context.json(termsPage(await termsOf(asked.reference), asked.search, asked.order, asked.shown));
    })
    .get("/terms/lacking", async (context) => {
      const { reference, term } = queryOf(context, { reference: phrase.optional(), term: phrase });
      const found = (await termsOf(reference)).find((one) => one.term === term);
      const { results } = workspace.current();
      const index = Math.max(
        0,
        results.settings.references.findIndex(({ name }) => name === reference),
      );
      return context.json(found ? lackingVerses(results, found, index) : []);
    });
}
