/** What the page shows of one entry. */
import { HTTPException } from "hono/http-exception";
import { freeGuid } from "../lexicon/ids.js";
import type { NamedGloss } from "../lexicon/lemmas.js";
import { blankLexeme, citationOf, type EntrySummary, formIn, summaryOf } from "../lexicon/model.js";
import { type Example, exampleOf, placeFinder } from "../lexicon/verse.js";
import type { Entry } from "../review/entry.js";
import type { ListedEntry } from "./rows.js";
import type { ServedProject } from "./workspace.js";

/** The verdicts that were given on one form alone. */
export interface FormVerdicts {
  word: string;
  accepted: NamedGloss[];
  rejected: NamedGloss[];
}

export interface EntryDetails {
  entry: Entry;
  /** A `draft` is only a guess about a word that has no entry. */
  state: "stands" | "draft" | "deleted";
  /** Of the form that was asked for, if the entry has it. */
  form?: FormVerdicts;
  /** The examples that a person chose, each with the id of its sense if it has one. */
  examples: (Example & { sense?: string })[];
  /** The other entries that have its headword or the word that was asked for, with any marks. */
  homographs: EntrySummary[];
  related: ListedEntry[];
  /** How many steps the log had. */
  steps: number;
}

const GUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

function locate({ dictionary }: ServedProject, address: string): Pick<EntryDetails, "entry" | "state"> {
  const word = dictionary.tokenizer.normalize(address);
  const holders = dictionary.entriesOf(word);
  const cited = holders.find(({ headword }) => headword === word);
  const isAt = (one: Entry): boolean =>
    one.id === address || one.headword === word || (!holders.length && !!formIn(one, word));
  const deleted = cited ? undefined : dictionary.changes().deleted.find(isAt);
  if (deleted) return { entry: deleted, state: "deleted" };
  const entry = cited ?? holders.at(0) ?? (GUID.test(word) ? dictionary.entryById(address) : undefined);
  if (entry) return { entry, state: "stands" };
  if (GUID.test(word)) throw new HTTPException(404, { message: "This entry is not in the dictionary any more." });
  const guess = dictionary.guess(word);
  const id = freeGuid(word, (guid) => dictionary.hasId(guid));
  const { glosses, wordClass } = guess;
  const draft = { ...blankLexeme(id, word), written: address.trim(), wordClass, forms: [guess], glosses };
  return { entry: { ...draft, rejected: [], imported: [] }, state: "draft" };
}

/**
 * The entry at an address, which is a homograph's id, a headword or any form.
 * A word that has no entry gets a draft of one, which a verdict makes real.
 */
export function entryAt(project: ServedProject, address: string): Entry {
  return locate(project, address).entry;
}

/** What a page was showing when the user made a change. */
export interface Seen {
  /** The address. */
  word: string;
  /** The id of the entry that it led to. */
  entry?: string;
  form?: string;
}

/** The entry that the user meant to change. Another tab or program may have changed what is at its address. */
export function entryAsSeen(project: ServedProject, { word, entry: id, form }: Seen): Entry {
  const { entry, state } = locate(project, word);
  const refuse = (what: string): never => {
    throw new HTTPException(409, { message: `Since you opened it, ${what}, in another tab or program.` });
  };
  const [asked, cited] = [GUID.test(word) ? "this entry" : `“${word}”`, `“${citationOf(entry)}”`];
  if (state === "deleted") refuse(`${cited} has been deleted`);
  if (id && id !== entry.id)
    refuse(`${asked} has been moved to ${state === "draft" ? "no entry" : `the entry ${cited}`}`);
  if (form && !formIn(entry, form)) refuse(`“${form}” has been moved out of the entry ${cited}`);
  return entry;
}

function formVerdicts({ dictionary }: ServedProject, entry: Entry, word: string): FormVerdicts {
  const own = dictionary.rulingsOn(entry).filter((ruling) => ruling.isOfForm && ruling.word === word);
  const judged = (verdict: string): NamedGloss[] =>
    own.filter((ruling) => ruling.verdict === verdict).map(({ text, language }) => ({ text, language }));
  return { word, accepted: judged("accepted"), rejected: judged("rejected") };
}

function chosenExamples({ results }: ServedProject, entry: Entry): EntryDetails["examples"] {
  const placesIn = placeFinder(entry.forms);
  return [...entry.senses, entry].flatMap((holder) => {
    const verses = holder.hasChosenExamples ? holder.examples.flatMap((line) => results.verse(line) ?? []) : [];
    return verses.map((verse) => ({
      ...exampleOf(verse, placesIn(verse)),
      sense: holder === entry ? undefined : holder.id,
    }));
  });
}

export function entryDetails(project: ServedProject, address: string, form?: string): EntryDetails {
  const { dictionary, catalog } = project;
  const { entry, state } = locate(project, address);
  const { normalize } = dictionary.tokenizer;
  const alike = [entry.headword, normalize(address), normalize(form ?? address)].flatMap((word) =>
    catalog.entriesSpelled(word),
  );
  const word = form && state === "stands" ? formIn(entry, normalize(form))?.word : undefined;
  return {
    entry,
    state,
    form: word === undefined ? undefined : formVerdicts(project, entry, word),
    examples: chosenExamples(project, entry),
    homographs: [...new Map(alike.map((one) => [one.id, one])).values()]
      .filter(({ id }) => id !== entry.id)
      .map(summaryOf),
    related: catalog.related(entry),
    steps: project.log.steps().length,
  };
}
