/** The user's decisions. A reply is sent only once its step is on disk. */
import { Hono } from "hono";
import { z } from "zod";
import { firstFew } from "../core/wording.js";
import { changeOf, claimOf, describeChange } from "../review/changes.js";
import { judgeEntry, judgeForm } from "../review/corrections.js";
import type { Decision } from "../review/decisions.js";
import { RebuiltError } from "../store/results-file.js";
import { overruling } from "../store/steps.js";
import { addressOf } from "./address.js";
import { entryAsSeen, entryAt } from "./entry-details.js";
import { decisionsFor, entryEdit } from "./entry-edits.js";
import { bodyOf, phrase, wholeNumber } from "./input.js";
import type { ServedFolder, ServedProject } from "./workspace.js";

export interface Saved {
  /** What to give to `/undo` to take it back. */
  step: number;
  /** How it bears on what was decided elsewhere, if the user should know. */
  note?: string;
}

export interface Edited extends Saved {
  /** Where the entry is now. */
  address: string;
}

const text = phrase.min(1);
const verdict = z.object({
  gloss: text,
  verdict: z.enum(["accepted", "rejected", "open"]),
  language: text.optional(),
  sense: text.optional(),
});
const seen = { word: text, entry: text.optional() };
const NAMED_CHANGES = 3;

function named(decisions: readonly Decision[]): string {
  return firstFew(decisions.map(changeOf).map(describeChange), NAMED_CHANGES);
}

/** Says which decisions `decisions` overturn, of those made after the `shown` steps that the page knew of. */
function overturnedUnseen(
  { log, dictionary }: ServedProject,
  decisions: readonly Decision[],
  shown = Infinity,
): string | undefined {
  const { naming } = dictionary.decisions;
  const unseen = new Set(
    log
      .steps()
      .slice(shown)
      .flatMap((step) => step.decisions.map((one) => claimOf(one, naming))),
  );
  const rivals = decisions.flatMap((decision) => {
    const rival = dictionary.decisions.rivalOf(decision);
    return rival && unseen.has(claimOf(rival, naming)) && claimOf(rival, naming) !== claimOf(decision, naming)
      ? rival
      : [];
  });
  return rivals.length
    ? `This overturns what was just decided in another tab or program: ${named(rivals)}.`
    : undefined;
}

/** Undoes a step, or an undo, and says which later decisions keep that from showing. */
export function reversed({ log, dictionary }: ServedProject, step: number, reverse: () => number): Saved {
  const undo = reverse();
  const { later, isWhole } = overruling(log.steps(), step, dictionary.decisions.naming);
  const lead = isWhole ? "Nothing has changed" : "Not all of it shows";
  return { step: undo, note: later.length ? `${lead}, because a later decision stands: ${named(later)}.` : undefined };
}

/** The step is on disk by now, so a build that ends meanwhile must not make the whole request run again. */
function addressNow(workspace: ServedFolder, id: string): string {
  try {
    const entry = workspace.current().dictionary.entryById(id);
    return entry ? addressOf(entry) : id;
  } catch (error) {
    if (error instanceof RebuiltError) return id;
    throw error;
  }
}

export function reviewRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .post("/verdicts", async (context) => {
      const body = await bodyOf(context, {
        ...seen,
        form: text.optional(),
        verdicts: z.array(verdict),
        steps: wholeNumber.optional(),
      });
      const { form, verdicts } = body;
      const project = workspace.current();
      const { dictionary, log } = project;
      const entry = entryAsSeen(project, body);
      const decisions = form ? judgeForm(dictionary, entry, form, verdicts) : judgeEntry(dictionary, entry, verdicts);
      const note = overturnedUnseen(project, decisions, body.steps);
      return context.json<Saved>({ step: log.record(decisions), note });
    })
    .post("/edits", async (context) => {
      const { edit, ...shown } = await bodyOf(context, { ...seen, edit: entryEdit });
      const project = workspace.current();
      const entry = edit.action === "restore" ? entryAt(project, shown.word) : entryAsSeen(project, shown);
      const step = project.log.record(decisionsFor(project, entry, edit));
      return context.json<Edited>({ step, address: addressNow(workspace, entry.id) });
    })
    .post("/undo", async (context) => {
      const { step } = await bodyOf(context, { step: wholeNumber });
      const project = workspace.current();
      return context.json(reversed(project, step, () => project.log.undo(step)));
    });
}
