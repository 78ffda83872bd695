/** Brings a lexicon, a word list, cut words or a review into a project, as the user's decisions. */

import { basename, resolve } from "node:path";
import { DoubtError } from "../../core/doubt.js";
import { located } from "../../core/errors.js";
import { statOf } from "../../core/files.js";
import { firstFew } from "../../core/wording.js";
import type { TextOptions } from "../../corpus/text.js";
import type { GlossLanguageOptions } from "../../exchange/gloss-languages.js";
import { reconcile, reconcileCopy } from "../../exchange/reconcile.js";
import { Merger } from "../../exchange/returned/merger.js";
import { type Changes, changeOf, changesBetween, claimOf, describeChange } from "../../review/changes.js";
import type { Change } from "../../review/decision-kind.js";
import { type Decision, Decisions, kindOf } from "../../review/decisions.js";
import { Dictionary } from "../../review/dictionary.js";
import { ENTRY_KINDS } from "../../review/entry-decisions.js";
import { DecisionLog } from "../../store/decision-log.js";
import { decisionsOf, type Step, standing } from "../../store/steps.js";
import { type Project, withProject } from "../../store/view.js";
import { doubtsAbout } from "./import-doubts.js";
import { type Incoming, readIncoming } from "./incoming.js";
import { laterDecisions, namesakesOf, versionsAmong, withTheirVersions } from "./versions.js";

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
  /** How many headwords, classes and definitions it changes, and how many entries it merges. */
  edited: number;
  /** How many words it cuts into morphs, and how many affixes it names. */
  cuts: number;
  affixes: number;
  /** The last import of a file of this name, and whether this one replaces it. */
  earlier?: { step: number; time: string; isReplaced: boolean };
  /** What looks wrong with the file. Unless it is a dry run or forced, any doubt stops the import. */
  doubts: string[];
  /** Whether the project has all that the file says already, so that there is nothing to record. */
  isIdle: boolean;
  /** The step that recorded it all, which can be undone. 0 in a dry run, and if there was nothing to record. */
  step: number;
}

interface Plan {
  /** What to record. */
  decisions: Decision[];
  /** What the file says and a person has judged otherwise. */
  conflicts: Decision[];
  /** What the file says that is not in conflict. Of an entry that came back, only its edits count. */
  taken: Decision[];
  changes: Changes;
  /** Whether the project would be just as it is. */
  isIdle: boolean;
}

/** The earlier imports that a file takes the place of. */
interface Succession {
  /** These steps cease to count. */
  replaced: number[];
  /** What earlier versions of a lexicon brought. They stand, and the file withdraws only what it has lost. */
  updated: Decision[];
}

function isSameState(before: Decisions, after: Decisions): boolean {
  const written = (state: Decisions): string[] =>
    state
      .all()
      .map((one) => JSON.stringify({ ...one, source: undefined }))
      .sort();
  const [these, those] = [written(before), written(after)];
  return these.length === those.length && these.every((one, place) => one === those[place]);
}

/** Fits the file to the project as that would be without the replaced steps. */
function planOf(incoming: Incoming, project: Project, steps: readonly Step[], { replaced, updated }: Succession): Plan {
  const { naming } = project.decisions;
  const standingSteps = standing(steps);
  const state = new Decisions(decisionsOf(standingSteps.filter(({ id }) => !replaced.includes(id))), naming);
  const dictionary = replaced.length ? new Dictionary(project.results, state) : project;
  const merger = new Merger(dictionary);
  const rest = incoming.merge?.(dictionary, merger, updated) ?? { ...incoming, upkeep: [] };
  const later = laterDecisions(steps, replaced, naming);
  const isUnjudged = (decision: Decision): boolean => !later.has(claimOf(decision, naming));
  const fitted = (incoming.kind === "copy" ? reconcileCopy : reconcile)(rest.standing.filter(isUnjudged), state);
  const others = [...rest.upkeep, ...fitted.decisions, ...rest.edits];
  const merged = merger.merged(others, project.results);
  const overruled = [...rest.standing, ...merged.decisions].filter((decision) => {
    const own = later.get(claimOf(decision, naming));
    return own && claimOf(own, naming) !== claimOf(decision, naming);
  });
  const decisions = merged.decisions.filter(isUnjudged);
  for (const decision of decisions) state.apply(decision);
  const conflicts = [...fitted.conflicts, ...merged.conflicts, ...overruled];
  const [refused, listed] = [new Set(conflicts), new Set([...rest.upkeep, ...fitted.decisions])];
  const said = [...rest.standing, ...merged.decisions.filter((one) => !listed.has(one))];
  const before = new Decisions(decisionsOf(standingSteps), naming);
  const taken = said.filter((decision) => !refused.has(decision));
  return { decisions, conflicts, taken, changes: changesBetween(before, state), isIdle: isSameState(before, state) };
}

type Counts = Pick<
  ImportSummary,
  "words" | "inText" | "accepted" | "rejected" | "moved" | "edited" | "cuts" | "affixes"
>;

function tally(decisions: Decision[], { tokenizer, results }: Project): Counts {
  const words = new Set(
    decisions.flatMap((one) => (kindOf(one).about === "word" ? tokenizer.normalize(one.word) : [])),
  );
  const count = (kind: Change["kind"]): number => decisions.filter((one) => changeOf(one).kind === kind).length;
  const inText = [...words].filter((word) => results.textWords().words.get(word)).length;
  const verdicts = { accepted: count("accepted"), rejected: count("rejected") };
  const edited = decisions.filter(({ kind }) => kind in ENTRY_KINDS).length;
  const affixes = decisions.filter(({ kind }) => kind === "affix" || kind === "affix-verdict").length;
  return { words: words.size, inText, ...verdicts, moved: count("moved"), edited, cuts: count("cut"), affixes };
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
    const incoming = await readIncoming({ file, source: source.name, project, options });

    const log = new DecisionLog(folder, naming, options.onNotice);
    const steps = log.steps();
    const isPipe = file === "-" || statOf(file)?.isFIFO();
    const namesakes = isPipe ? [] : namesakesOf(source, steps);
    const alike = options.replace === false ? [] : versionsAmong(namesakes, source, incoming, naming);
    const versions = options.replace && !alike.length ? namesakes.slice(0, 1) : alike;
    // With other glosses chosen, the same records say something else, so nothing of the earlier import can stand.
    const isUpdate = incoming.kind === "lexicon" && alike.length > 0 && !options.glossLanguage;
    const replaced = isUpdate ? [] : withTheirVersions(versions);
    const [last] = [...versions, ...namesakes];

    const plan = planOf(incoming, project, steps, { replaced, updated: isUpdate ? decisionsOf(versions) : [] });
    // A list that repeats another file is recorded once, so that its glosses outlive the undoing of that one.
    const isIdle = plan.isIdle && (!!last || !!incoming.merge || !plan.decisions.length);
    const earlier = last && !isIdle ? { step: last.id, time: last.time, isReplaced: versions.length > 0 } : undefined;
    const said = [...incoming.standing, ...incoming.edits];
    const doubts = plan.changes.added.length ? doubtsAbout(said, project, { ...options, onNotice }) : [];
    if (doubts.length && !options.force && !options.dryRun) throw new DoubtError(doubts, "import it", { file });
    const step = options.dryRun || isIdle ? 0 : log.record(plan.decisions, { ...source, replaces: replaced });
    noticesOf(plan, earlier).forEach(onNotice);
    return { ...tally(plan.taken, project), ...plan.changes, earlier, doubts, isIdle, step };
  });
}
