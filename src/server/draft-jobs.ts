/** What the drafter's process does for the Translate page. */
import type { RunOptions } from "../core/run.js";
import { bookOf } from "../scripture/verse.js";
import { openProject, type Project } from "../store/view.js";
import { type ProjectSide, projectTexts } from "../tasks/dictionary/chosen-text.js";
import { workingReference } from "../tasks/dictionary/languages.js";
import { type DraftedTemplate, draftTemplate, tokenizersFrom } from "../tasks/dictionary/translate-text.js";
import { directionOf } from "../text/direction.js";
import type { TokenizerRules } from "../text/rules.js";

/** A project as it was at one revision of the served folder. */
interface ProjectState {
  folder: string;
  revision: string;
}

export interface DraftSources {
  /** What each side has to pick from: the codes of its books, and the names of its texts that have no verses. */
  books: Record<ProjectSide, string[]>;
  /** The way that each side's language is written, if it has any text. */
  directions: Partial<Record<ProjectSide, "ltr" | "rtl">>;
}

export interface DraftRequest {
  from: ProjectSide;
  /** Either pasted text, or one of `books`. */
  text?: string;
  book?: string;
}

export interface PageDraft extends DraftedTemplate {
  /** Of the source's language and of the draft's. */
  rules: [TokenizerRules, TokenizerRules];
  notices: string[];
}

let open: { project: Project; revision: string } | undefined;

function projectAt({ folder, revision }: ProjectState): Project {
  if (open?.revision !== revision) {
    open?.project.close();
    open = undefined;
    open = { project: openProject(folder), revision };
  }
  return open.project;
}

async function booksOn(project: Project, side: ProjectSide): Promise<string[]> {
  const books = (await projectTexts(project, side, {})).flatMap(({ name, segments, versification }) =>
    segments.map(({ first }) => (versification ? bookOf(first) : name)),
  );
  return [...new Set(books)];
}

export async function draftSources(state: ProjectState): Promise<DraftSources> {
  const project = projectAt(state);
  const [own, ...references] = project.results.samples();
  const working: string[] | undefined = references[workingReference(project)];
  return {
    books: { text: await booksOn(project, "text"), reference: working ? await booksOn(project, "reference") : [] },
    directions: { text: directionOf(own.join(" ")), reference: working && directionOf(working.join(" ")) },
  };
}

export async function pageDraft(
  { from, text, book, ...state }: DraftRequest & ProjectState,
  options: RunOptions,
): Promise<PageDraft> {
  const project = projectAt(state);
  const notices: string[] = [];
  const drafted = await draftTemplate(project, from, book === undefined ? { pasted: text ?? "" } : undefined, {
    ...options,
    ...(book !== undefined && { passage: [book], scriptureFormat: "usfm" }),
    onNotice: (notice) => notices.push(notice),
  });
  const { source, target } = tokenizersFrom(project, from);
  return { ...drafted, rules: [source.rules, target.rules], notices };
}
