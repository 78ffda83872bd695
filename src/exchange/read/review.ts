/** What the rows of a review sheet say of each entry. Rows may have been sorted, copied, added and deleted. */
import { groupedBy } from "../../core/counting.js";
import { ElakaError } from "../../core/errors.js";
import type { Omissions } from "../../corpus/omissions.js";
import { wordClassNamed } from "../../lexicon/categories.js";
import type { Decision } from "../../review/decisions.js";
import { splitItems } from "../../text/as-typed.js";
import type { Edit, Standing } from "../returned/merger.js";

export interface ReviewRow {
  line: number;
  /** The GUID of its entry. Release 1's sheets and the TSV have none. */
  id?: string;
  homograph?: number;
  headword: { was: string; now: string };
  gloss: { was: string; now: string };
  language?: string;
  /** As it was exported. */
  status: Standing;
  verdict?: "accepted" | "rejected";
  wordClass?: Edit;
  definition?: Edit;
  /** For a row without a headword, the last row that had one. */
  above?: ReviewRow;
}

export interface ReviewedGloss {
  text: string;
  language?: string;
  was: Standing;
  now: "accepted" | "rejected";
  /** The gloss that it was typed over, and whose sense it joins. */
  over?: string;
}

export interface ReviewedEntry {
  id?: string;
  homograph?: number;
  /** As it was exported, or as typed in rows that add it. */
  headword: string;
  /** The headword that was typed over that. */
  renamed?: string;
  /** Every gloss that it was exported with, which tells homographs apart. */
  exported: string[];
  glosses: ReviewedGloss[];
  wordClass?: Edit;
  definitions: (Edit & { glosses: string[]; language?: string })[];
}

export interface Review {
  /** The glosses that were accepted already when the table was exported. */
  standing: Decision[];
  /** The verdicts that the reviewer gave. */
  edits: Decision[];
  /** For one of Elaka's own tables: all of the above, and the rest of its edits, by entry. */
  entries?: ReviewedEntry[];
}

function glossesIn({ gloss, language, status, verdict }: ReviewRow): ReviewedGloss[] {
  if (gloss.now === gloss.was) {
    const now = verdict ?? status;
    return gloss.now && now !== "open" ? [{ text: gloss.now, language, was: status, now }] : [];
  }
  const typed = splitItems(gloss.now);
  // "No" beside a corrected gloss is said of the gloss that it replaces.
  const now = gloss.was ? "accepted" : (verdict ?? "accepted");
  const lost: ReviewedGloss[] =
    gloss.was && !typed.includes(gloss.was) ? [{ text: gloss.was, language, was: status, now: "rejected" }] : [];
  const wasOf = (text: string): Standing => (text === gloss.was ? status : "open");
  return [...lost, ...typed.map((text) => ({ text, language, was: wasOf(text), now, over: gloss.was || undefined }))];
}

/** Of the rows that were one row in the export, the copies. The least changed is taken for the original. */
function copiesAmong(rows: readonly ReviewRow[]): Set<ReviewRow> {
  const changes = ({ headword, gloss }: ReviewRow): number =>
    2 * Number(headword.now !== headword.was) + Number(gloss.now !== gloss.was);
  const twins = groupedBy(rows, ({ gloss, language }) => `${language}\t${gloss.was}`);
  return new Set([...twins.values()].flatMap((some) => some.toSorted((a, b) => changes(a) - changes(b)).slice(1)));
}

/** The one value that an entry's rows give a field that belongs to the whole entry. */
function agreed(rows: readonly ReviewRow[], field: "headword" | "wordClass", file: string): Edit | undefined {
  const edited = rows.filter((row) => row[field] && row[field].now !== row[field].was);
  const [first] = edited;
  const meaning = (row: ReviewRow): string | undefined =>
    (field === "wordClass" && wordClassNamed(row[field]?.now)) || row[field]?.now;
  const other = edited.find((row) => meaning(row) !== meaning(first));
  if (!other) return first?.[field];
  const name = field === "headword" ? "headword" : "class";
  const clash = `the ${name} of ${first.headword.was} is changed to "${other[field]?.now}" here, and to "${first[field]?.now}" on line ${first.line}.`;
  throw new ElakaError(`${clash} An entry has one ${name}. To add an entry, copy a row and change the copy.`, {
    file,
    line: other.line,
  });
}

function addRow(entry: ReviewedEntry, row: ReviewRow): void {
  const { gloss, language, definition } = row;
  entry.glosses.push(...glossesIn(row));
  if (gloss.was) entry.exported.push(gloss.was);
  if (definition) entry.definitions.push({ ...definition, language, glosses: [...splitItems(gloss.now), gloss.was] });
}

/** A copy is a new row. A class or a definition that was only copied with it says nothing of it. */
function asAdded(row: ReviewRow): ReviewRow {
  const definition = row.definition && { ...row.definition, was: "" };
  return { ...row, gloss: { was: "", now: row.gloss.now }, status: "open", definition };
}

/** The verdicts of an entry's rows as a word list would give them, by spelling. */
export function listedVerdicts({ headword: word, glosses }: ReviewedEntry): Pick<Review, "standing" | "edits"> {
  const listed = (some: ReviewedGloss[]): Decision[] =>
    some.map(({ text, language, now }) => ({ kind: "gloss", word, gloss: text, verdict: now, language }));
  const edits = glosses.filter(({ was, now }) => was !== now);
  // One row may reject a gloss that another is corrected to.
  edits.sort((a, b) => Number(a.now === "accepted") - Number(b.now === "accepted"));
  return { standing: listed(glosses.filter(({ was, now }) => was === now)), edits: listed(edits) };
}

export function reviewOf(rows: readonly ReviewRow[], file: string, omitted: Omissions): Review {
  const entries: ReviewedEntry[] = [];
  const homes = new Map<ReviewRow, ReviewedEntry>();
  const added = (fields: Pick<ReviewedEntry, "headword"> & Partial<ReviewedEntry>): ReviewedEntry =>
    entries[entries.push({ exported: [], glosses: [], definitions: [], ...fields }) - 1];
  const headed = rows.filter(({ above }) => !above);
  for (const own of groupedBy(
    headed,
    ({ id, headword, homograph }) => id ?? `${headword.was}\t${homograph}`,
  ).values()) {
    const copies = copiesAmong(own);
    const originals = own.filter((row) => !copies.has(row));
    const { id, homograph, headword } = originals[0];
    const renamed = agreed(originals, "headword", file)?.now;
    const isOwn = (row: ReviewRow): boolean => [headword.was, renamed].includes(row.headword.now);
    const entry = added({
      id,
      homograph,
      headword: headword.was,
      renamed,
      wordClass: agreed(own.filter(isOwn), "wordClass", file),
    });
    for (const row of own) {
      const home = isOwn(row) ? entry : added({ headword: row.headword.now, wordClass: row.wordClass });
      const isChangedCopy = copies.has(row) && (!isOwn(row) || row.gloss.now !== row.gloss.was);
      addRow(home, isChangedCopy ? asAdded(row) : row);
      homes.set(row, home);
    }
  }
  for (const row of rows) {
    const home = row.above && homes.get(row.above);
    if (home) addRow(home, row);
  }
  for (const entry of entries.filter(({ wordClass }) => wordClass?.now && !wordClassNamed(wordClass.now))) {
    omitted.add(
      "these are not among Elaka's classes, such as n, v and adj, and are left out",
      `${entry.headword}: ${entry.wordClass?.now}`,
    );
    entry.wordClass = undefined;
  }
  const verdicts = entries.map(listedVerdicts);
  return {
    standing: verdicts.flatMap(({ standing }) => standing),
    edits: verdicts.flatMap(({ edits }) => edits),
    entries,
  };
}
