/** Brings a lexicon, a word list, cut words or a review into a project, as the user's decisions. */

import { basename, resolve } from "node:path";
import { DoubtError } from "../../core/doubt.js";
import { ElakaError, located } from "../../core/errors.js";
import { statOf } from "../../core/files.js";
import { firstFew } from "../../core/wording.js";
import type { TextOptions } from "../../corpus/text.js";
import { adopt } from "../../exchange/adopt.js";
import { chooseGlossLanguages, type GlossLanguageOptions } from "../../exchange/gloss-languages.js";
import { reconcile, reconcileCopy } from "../../exchange/reconcile.js";
import { distinctAffixes, listedAffixes, recordedAffixes, taughtBy } from "../../exchange/teach.js";
import { type Changes, changeOf, changesBetween, claimOf, describeChange } from "../../review/changes.js";
import type { Change, Naming } from "../../review/decision-kind.js";
import { type Decision, Decisions, kindOf } from "../../review/decisions.js";
import { DecisionLog } from "../../store/decision-log.js";
import { decisionsOf, type Step, standing } from "../../store/steps.js";
import { type Project, withProject } from "../../store/view.js";
import { doubtsAbout } from "./import-doubts.js";
import { readLexicon } from "./read-lexicon.js";
import { type Incoming, isVersionOf, laterDecisions, namesakesOf, withTheirVersions } from "./versions.js";

export interface ImportOptions extends GlossLanguageOptions, TextOptions {
  /** Record nothing, and say what the import would do. */
  dryRun?: boolean;
  /** Import a file although it looks like the wrong one. */
  force?: boolean;
  /** Whether the file replaces the last import of its name. Default: if it looks like a corrected version of that. */
  replace?: boolean;
  /** The file is a temporary copy, such as an upload, so its folder says nothing about which file it is. */
  temporary?: boolean;
}

export interface ImportSummary extends Changes {
  /** How many words the file has something on. */
  words: number;
  /** How many of those are in the text. */
  inText: number;
  accepted: number;
  rejected: number;
  /** How many words were filed under another headword. */
  moved: number;
  /** How many words it cuts into morphs, and how many affixes it names. */
  cuts: number;
  affixes: number;
  /** The last import of a file of this name, and whether this one replaces it. */
  earlier?: { step: number; time: string; isReplaced: boolean };
  /** What looks wrong with the file. Unless it is a dry run or forced, any doubt stops the import. */
  doubts: string[];
  /** The step that recorded it all, which can be undone. 0 in a dry run. */
  step: number;
}

/** What the file holds. All but a person's own judgements is marked with the file's name. */
async function readIncoming(file: string, source: string, project: Project, options: ImportOptions): Promise<Incoming> {
  const { glossLanguages } = project.settings;
  const content = await readLexicon(file, { ...options, languages: glossLanguages });
  const tagged = (decisions: Decision[], mark: { source?: string } = {}): Decision[] =>
    decisions.map((one) => {
      if (one.kind === "gloss") return { ...one, ...mark, language: project.decisions.naming.language(one.language) };
      return one.kind === "cut" || one.kind === "affix" ? { ...one, ...mark } : one;
    });
  if ("copy" in content) return { standing: tagged(content.copy), edits: [], isCopy: true };
  if ("edits" in content) {
    const standing = [...content.standing, ...listedAffixes(content.standing, project.results)];
    const edits = [...content.edits, ...listedAffixes(content.edits, project.results)];
    return { standing: tagged(standing, { source }), edits: tagged(edits), isCopy: false };
  }
  const taught = taughtBy(content.analysed ?? [], project.tokenizer, file, options);
  if (!("records" in content && content.records.length)) {
    if (taught.length) return { standing: tagged(taught, { source }), edits: [], isCopy: false };
    const lack = content.analysed ? "there is no gloss or cut here" : "this lexicon has no entries";
    throw new ElakaError(`${lack} that a person has checked.`, { file });
  }
  const languages = chooseGlossLanguages(content, glossLanguages, file, options);
  const affixes = recordedAffixes(content.records, languages, project.results);
  const standing = [...adopt(content, project.results, languages), ...distinctAffixes([...taught, ...affixes])];
  return { standing: tagged(standing, { source }), edits: [], isCopy: false };
}

interface Plan {
  /** What to record. */
  decisions: Decision[];
  /** What the file says and a person has judged otherwise. */
  conflicts: Decision[];
  changes: Changes;
}

/** Fits the file to the project as that would be without the `replaced` steps. */
function planOf(incoming: Incoming, steps: readonly Step[], replaced: readonly number[], naming: Naming): Plan {
  const before = standing(steps);
  const state = new Decisions(decisionsOf(before.filter(({ id }) => !replaced.includes(id))), naming);
  const later = laterDecisions(steps, replaced, naming);
  const isUnjudged = (decision: Decision): boolean => !later.has(claimOf(decision, naming));
  const overruled = [...incoming.standing, ...incoming.edits].filter((decision) => {
    const own = later.get(claimOf(decision, naming));
    return own && claimOf(own, naming) !== claimOf(decision, naming);
  });
  const fitted = (incoming.isCopy ? reconcileCopy : reconcile)(incoming.standing.filter(isUnjudged), state);
  const decisions = [...fitted.decisions, ...incoming.edits.filter(isUnjudged)];
  for (const decision of decisions) state.apply(decision);
  const changes = changesBetween(new Decisions(decisionsOf(before), naming), state);
  return { decisions, conflicts: [...fitted.conflicts, ...overruled], changes };
}

type Counts = Pick<ImportSummary, "words" | "inText" | "accepted" | "rejected" | "moved" | "cuts" | "affixes">;

function tally(decisions: Decision[], { tokenizer, results }: Project): Counts {
  const words = new Set(
    decisions.flatMap((one) => (kindOf(one).about === "word" ? tokenizer.normalize(one.word) : [])),
  );
  const count = (kind: Change["kind"]): number => decisions.filter((one) => changeOf(one).kind === kind).length;
  const inText = [...words].filter((word) => results.textWords().words.get(word)).length;
  const verdicts = { accepted: count("accepted"), rejected: count("rejected") };
  return { words: words.size, inText, ...verdicts, moved: count("moved"), cuts: count("cut"), affixes: count("affix") };
}

const NAMED_CHANGES = 5;

function noticesOf({ conflicts, changes }: Plan, earlier: ImportSummary["earlier"]): string[] {
  const named = (some: Change[]): string => firstFew(some.map(describeChange), NAMED_CHANGES);
  const last = earlier && `imported on ${earlier.time.slice(0, 10)} as step ${earlier.step}`;
  return [
    earlier?.isReplaced && `this replaces the version that was ${last}. To keep both, add --no-replace.`,
    earlier?.isReplaced === false &&
      `a file of this name was ${last}, and all of that stays. If this one is to take its place, add --replace.`,
    changes.withdrawn.length && `these no longer hold: ${named(changes.withdrawn)}.`,
    conflicts.length && `these were judged otherwise in the project, and stay so: ${named(conflicts.map(changeOf))}.`,
  ].filter((notice) => typeof notice === "string");
}

/**
 * Imports `file` into the project in `folder`: all of it, or on a fault none.
 * It may be a list of words or affixes (TSV, CSV, xlsx), LIFT, MDF, interlinear records, a review sheet, a decisions
 * file, or Paratext's Lexicon.xml, TermRenderings.xml or WordAnalyses.xml or their folder.
 * Machine glosses in Elaka's own exports stay unreviewed.
 * A file that looks like the wrong one throws a `DoubtError`.
 */
export async function importLexicon(folder: string, file: string, options: ImportOptions = {}): Promise<ImportSummary> {
  return withProject(folder, async (project) => {
    const { naming } = project.decisions;
    const onNotice = (message: string): void => options.onNotice?.(located(message, { file }));
    const source = { name: basename(resolve(file)), path: options.temporary ? undefined : resolve(file) };
    const incoming = await readIncoming(file, source.name, project, options);
    const said = [...incoming.standing, ...incoming.edits];

    const log = new DecisionLog(folder, naming, options.onNotice);
    const steps = log.steps();
    const isPipe = file === "-" || statOf(file)?.isFIFO();
    const namesakes = isPipe ? [] : namesakesOf(source, steps);
    const alike =
      options.replace === false ? [] : namesakes.filter((one) => isVersionOf(one, source, incoming, naming));
    const versions = options.replace && !alike.length ? namesakes.slice(0, 1) : alike;
    const replaces = withTheirVersions(versions);
    const [last] = [...versions, ...namesakes];
    const earlier = last && { step: last.id, time: last.time, isReplaced: versions.length > 0 };

    const plan = planOf(incoming, steps, replaces, naming);
    const doubts = plan.changes.added.length ? doubtsAbout(said, project, { ...options, onNotice }) : [];
    if (doubts.length && !options.force && !options.dryRun) throw new DoubtError(doubts, "import it", { file });
    const step = options.dryRun ? 0 : log.record(plan.decisions, { ...source, replaces });
    noticesOf(plan, earlier).forEach(onNotice);
    const refused = new Set(plan.conflicts);
    const taken = said.filter((decision) => !refused.has(decision));
    return { ...tally(taken, project), ...plan.changes, earlier, doubts, step };
  });
}
