/** Brings a lexicon, a word list or a review into a project, as the user's decisions. */
import { basename } from "node:path";
import { ElakaError, located } from "../../core/errors.js";
import { firstFew } from "../../core/wording.js";
import { adopt } from "../../exchange/adopt.js";
import { chooseGlossLanguages, type GlossLanguageOptions } from "../../exchange/gloss-languages.js";
import type { Review } from "../../exchange/read/sheet.js";
import { type Reconciled, reconcile, reconcileCopy } from "../../exchange/reconcile.js";
import { type Decision, glossKey } from "../../lexicon/review/decisions.js";
import { withDecisionLog } from "../../store/decision-log.js";
import { type Project, withProject } from "../../store/view.js";
import { readLexicon } from "./read-lexicon.js";

export type ImportOptions = GlossLanguageOptions;

export interface ImportSummary {
  /** How many words the file has something on. */
  words: number;
  /** How many of those are in the text. */
  inText: number;
  accepted: number;
  rejected: number;
  /** How many words were filed under another headword. */
  moved: number;
  /** The step that recorded it all, which can be undone. */
  step: number;
}

const NAMED_CONFLICTS = 5;

function describeConflicts(conflicts: Reconciled["conflicts"]): string {
  const named = conflicts.map((one) =>
    one.kind === "gloss" ? `${one.word} "${one.gloss}"` : `${one.word} under ${one.headword}`,
  );
  return `these were judged otherwise in the project, and stay so: ${firstFew(named, NAMED_CONFLICTS)}.`;
}

/** Word lists are read in lower case, so a gloss takes back the capitals that the reference gives it. */
function fitted(decision: Decision, { decisions, results, tokenizer }: Project, isList: boolean): Decision {
  if (decision.kind !== "gloss") return decision;
  const language = decisions.naming.language(decision.language);
  const known = isList ? results.entry(tokenizer.normalize(decision.word))?.glosses : undefined;
  return {
    ...decision,
    language,
    gloss: known?.find(({ text }) => glossKey(text) === decision.gloss)?.text ?? decision.gloss,
  };
}

/** What the file holds, marked with its name, and what a reviewer changed in it. */
async function decisionsIn(
  file: string,
  project: Project,
  options: ImportOptions,
): Promise<Record<keyof Review, Decision[]> & { isCopy?: boolean }> {
  const content = await readLexicon(file, { ...options, languages: project.settings.glossLanguages });
  const source = basename(file);
  const marked = (decisions: Decision[], isList: boolean): Decision[] =>
    decisions.map((one) => fitted(one.kind === "gloss" ? { ...one, source } : one, project, isList));
  if ("copy" in content) {
    return { standing: content.copy.map((one) => fitted(one, project, false)), edits: [], isCopy: true };
  }
  if ("edits" in content) {
    return { standing: marked(content.standing, true), edits: content.edits.map((one) => fitted(one, project, false)) };
  }
  if (!content.records.length) throw new ElakaError("this lexicon has no entries that a person has checked.", { file });
  const languages = chooseGlossLanguages(content, project.settings.glossLanguages, file, options);
  return { standing: marked(adopt(content, project.results, languages), false), edits: [] };
}

function summarize(decisions: Decision[], project: Project): Omit<ImportSummary, "step"> {
  const words = new Set(decisions.map(({ word }) => project.tokenizer.normalize(word)));
  const verdicts = decisions.filter((decision) => decision.kind === "gloss");
  return {
    words: words.size,
    inText: [...words].filter((word) => project.results.linesOf([word]).length).length,
    accepted: verdicts.filter(({ verdict }) => verdict === "accepted").length,
    rejected: verdicts.filter(({ verdict }) => verdict === "rejected").length,
    moved: decisions.filter(({ kind }) => kind === "headword").length,
  };
}

/**
 * Imports `file` into the project in `folder`: all of it, or on a fault none.
 * It may be a word list (TSV, CSV, xlsx), LIFT, MDF, Paratext's Lexicon.xml or TermRenderings.xml or their folder,
 * a review sheet or a decisions file. Machine glosses in Elaka's own exports stay unreviewed.
 */
export async function importLexicon(folder: string, file: string, options: ImportOptions = {}): Promise<ImportSummary> {
  return withProject(folder, async (project) => {
    const { standing, edits, isCopy } = await decisionsIn(file, project, options);
    const { decisions, conflicts } = (isCopy ? reconcileCopy : reconcile)(standing, project.decisions);
    if (conflicts.length) options.onNotice?.(located(describeConflicts(conflicts), { file }));
    const step = withDecisionLog(folder, (log) => log.record([...decisions, ...edits]));
    const refused = new Set<Decision>(conflicts);
    return { ...summarize([...standing.filter((one) => !refused.has(one)), ...edits], project), step };
  });
}
