/** Verses and terms of a project that a consultant should look at, and what people make of them. */
import { checkTexts } from "../../check/check.js";
import { FINDING_KINDS, FINDING_STATES, type Finding, type FindingState } from "../../check/finding.js";
import { findingsOf } from "../../check/findings.js";
import { type KeyTerm, keyTermsOf } from "../../check/key-terms.js";
import { FINDING_ORDERS, type FindingSelection, markOf, selectFindings, withMarks } from "../../check/selection.js";
import { checkStrings } from "../../core/bounds.js";
import { ElakaError } from "../../core/errors.js";
import { firstFew } from "../../core/wording.js";
import { tidy } from "../../review/decision-kind.js";
import { findBook } from "../../scripture/book-names.js";
import { parseReference } from "../../scripture/reference.js";
import { BOOKS, verseLabel } from "../../scripture/verse.js";
import { withDecisionLog } from "../../store/decision-log.js";
import { type Project, withProject } from "../../store/view.js";
import { checkedTexts, referencesNamed, verseReader } from "./checked-text.js";

export interface CheckOptions extends FindingSelection {
  /** The name of the one reference to compare with. Default: all of them. */
  reference?: string;
}

function checkChoice(name: string, given: string | undefined, choices: readonly string[]): void {
  if (given === undefined || choices.includes(given)) return;
  throw new ElakaError(`There is no ${name} "${given}". Choose from ${choices.join(", ")}.`);
}

/** The project's books, or texts without verses, that a person means by these names. */
function booksNamed({ results, folder }: Project, names: readonly string[]): string[] {
  const books = [...new Set(results.chapters().map(({ book }) => book))];
  return names.flatMap((name) => {
    const code = BOOKS[(findBook(name) ?? 0) - 1];
    const named = books.includes(name) ? [name] : books.filter((book) => code && book.split(" ").at(-1) === code);
    if (named.length) return named;
    throw new ElakaError(`this project has no book "${name}". It has ${firstFew(books, 30)}.`, { file: folder });
  });
}

function allFindings(project: Project, reference: string | undefined): Finding[] {
  const [references, verseAt] = [referencesNamed(project, reference), verseReader(project)];
  const texts = checkedTexts(project, references, verseAt);
  const checked = { settings: project.settings, references, texts, chapters: project.results.chapters(), verseAt };
  return withMarks(findingsOf(checked, checkTexts(texts)), project.decisions);
}

/** The findings in the project in `folder`. By default: the strong ones that are open, by kind, the strongest first. */
export function checkProject(folder: string, options: CheckOptions = {}): Finding[] {
  const { book = [], kind = [] } = options;
  checkStrings("book", book);
  checkStrings("kind", kind);
  for (const one of kind) checkChoice("kind of finding", one, FINDING_KINDS);
  checkChoice("state", options.state, [...FINDING_STATES, "any"]);
  checkChoice("order", options.order, FINDING_ORDERS);
  return withProject(folder, (project) => {
    const selection = { ...options, book: booksNamed(project, book) };
    return selectFindings(allFindings(project, options.reference), selection);
  });
}

export interface MarkOptions extends Pick<CheckOptions, "reference"> {
  /** Default: the note that each finding has. */
  note?: string;
}

/** The finding with this id, or else those of the verse that `name` is, and weak ones only if it has no others. */
function findingsNamed(findings: readonly Finding[], name: string): Finding[] {
  const range = parseReference(tidy(name));
  const label = range ? verseLabel(range.first, range.last) : tidy(name);
  const withId = findings.filter(({ id }) => id === label);
  const inVerse = findings.filter(({ labels, kind }) => labels.includes(label) && kind !== "term");
  const named = [withId, selectFindings(inVerse, { state: "any" }), inVerse].find(({ length }) => length);
  if (named) return named;
  throw new ElakaError(`No finding has the id or the verse "${name}". List them with check --all --state any.`);
}

/** Marks the findings that have these ids or verses, as one step of the history. Gives its number, and the findings as they now are. */
export function markFindings(
  folder: string,
  names: readonly string[],
  state: FindingState,
  options: MarkOptions = {},
): { step: number; findings: Finding[] } {
  checkStrings("names", names);
  checkChoice("state", state, FINDING_STATES);
  if (!names.length) throw new ElakaError("Name a finding to mark.");
  const all = withProject(folder, (project) => allFindings(project, options.reference));
  const findings = [...new Set(names.flatMap((name) => findingsNamed(all, name)))];
  return withDecisionLog(folder, (log) => {
    const step = log.record(findings.map((finding) => markOf(finding, state, options.note)));
    return {
      step,
      findings: findings.map((finding) => ({ ...finding, state, note: (options.note ?? finding.note) || undefined })),
    };
  });
}

export interface KeyTermOptions {
  /** The name of the reference whose terms they are. Default: the first. */
  reference?: string;
  /** Words of that reference, in any inflection. Default: its names and nouns that have a usual rendering. */
  terms?: readonly string[];
}

/** The key terms of the project in `folder`, each with its renderings and the verses that lack them. */
export function listKeyTerms(folder: string, options: KeyTermOptions = {}): KeyTerm[] {
  checkStrings("terms", options.terms ?? []);
  return withProject(folder, (project) => {
    const [reference] = referencesNamed(project, options.reference);
    const [text] = checkedTexts(project, [reference]);
    const known = new Set(text.target.words.map(text.lemmaOf));
    const wanted = options.terms?.map((term) => {
      const lemma = text.lemmaOf(project.results.glossWords(term, reference).join(" "));
      if (known.has(lemma)) return lemma;
      throw new ElakaError(
        `${project.settings.references[reference].name} has no word "${term}". Give single words of it.`,
      );
    });
    return keyTermsOf(text, wanted);
  });
}
