/** Brings a lexicon, a word list or a review into a project, as the user's decisions. */
import { basename } from "node:path";
import { ElakaError, located } from "../core/errors.js";
import { adopt, chooseLanguages, type LanguageOptions } from "../exchange/adopt.js";
import { type Decision, type GlossDecision, glossKey } from "../lexicon/decisions.js";
import { withDecisionLog } from "../store/decision-log.js";
import { openProject, type Project } from "../store/view.js";
import { readLexicon } from "./read-lexicon.js";

export type ImportOptions = LanguageOptions;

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

/** A file may be older than the project's verdicts, so what it merely repeats overturns none of them. */
function withoutConflicts(decisions: Decision[], project: Project, file: string, options: ImportOptions): Decision[] {
  const isConflict = (decision: Decision): decision is GlossDecision =>
    decision.kind === "gloss" &&
    project.decisions
      .verdictsOn(project.tokenizer.normalize(decision.word))
      .some(
        ({ gloss, verdict, source }) =>
          !source && glossKey(gloss) === glossKey(decision.gloss) && verdict !== decision.verdict,
      );
  const conflicts = new Set<Decision>(decisions.filter(isConflict));
  if (conflicts.size) {
    const named = decisions
      .filter(isConflict)
      .slice(0, NAMED_CONFLICTS)
      .map(({ word, gloss }) => `${word} "${gloss}"`);
    const message = `${conflicts.size} of its glosses were judged otherwise in the project, and stay so: ${named.join(", ")}.`;
    options.onNotice?.(located(message, { file }));
  }
  const source = basename(file);
  return decisions.filter((one) => !conflicts.has(one)).map((one) => (one.kind === "gloss" ? { ...one, source } : one));
}

/** A gloss in the working language has no tag, so that it follows a change of the project's tags. */
function untagged(decision: Decision, project: Project): Decision {
  if (decision.kind !== "gloss" || !decision.language) return decision;
  return decision.language === project.settings.glossLanguages[0] ? { ...decision, language: undefined } : decision;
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
  const project = openProject(folder);
  try {
    const content = await readLexicon(file, options);
    if ("records" in content && !content.records.length) {
      throw new ElakaError("this lexicon has no entries that a person has checked.", { file });
    }
    const [standing, edits] =
      "records" in content
        ? [
            adopt(content, project.results, chooseLanguages(content, project.settings.glossLanguages, file, options)),
            [],
          ]
        : [content.standing, content.edits];
    const decisions = [...withoutConflicts(standing, project, file, options), ...edits].map((one) =>
      untagged(one, project),
    );
    return { ...summarize(decisions, project), step: withDecisionLog(folder, (log) => log.record(decisions)) };
  } finally {
    project.close();
  }
}
