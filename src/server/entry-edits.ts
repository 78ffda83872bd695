/** The edits that the page can make to an entry, and the decisions that each comes to. */
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import { WORD_CLASSES } from "../lexicon/categories.js";
import { citationOf } from "../lexicon/model.js";
import { placeFinder } from "../lexicon/verse.js";
import { tidy } from "../review/decision-kind.js";
import type { Decision } from "../review/decisions.js";
import * as editing from "../review/editing.js";
import type { Entry } from "../review/entry.js";
import { phrase, wholeNumber } from "./input.js";
import type { ServedProject } from "./workspace.js";

const text = phrase.min(1);
const action = <Name extends string, Shape extends z.ZodRawShape>(name: Name, shape: Shape) =>
  z.object({ action: z.literal(name), ...shape });

/** Entries and senses go by their ids. */
export const entryEdit = z.discriminatedUnion("action", [
  action("cite", { citation: text, wordClass: z.enum(WORD_CLASSES).optional() }),
  action("merge", { target: text }),
  action("move forms", { forms: z.array(text).min(1), target: text }),
  action("split forms", { forms: z.array(text).min(1), citation: text }),
  action("split sense", { sense: text }),
  action("merge senses", { sense: text, target: text }),
  action("split gloss", { text, language: text }),
  action("order", { senses: z.array(text) }),
  action("define", { sense: text, definitions: z.array(z.object({ text: phrase, language: text })) }),
  action("example", { line: wholeNumber, isChosen: z.boolean() }),
  action("delete", {}),
  action("restore", {}),
]);

export type EntryEdit = z.output<typeof entryEdit>;

/** A passage becomes an example of the sense that the entry has in it. */
function withExample(
  { dictionary, results }: ServedProject,
  entry: Entry,
  line: number,
  isChosen: boolean,
): Decision[] {
  const verse = results.verse(line);
  const [place] = verse ? placeFinder(entry.forms)(verse) : [];
  const holder = [...entry.senses, entry].find((one) => one.hasChosenExamples && one.examples.includes(line));
  if (!holder && place === undefined) throw new ElakaError(`That passage does not have "${citationOf(entry)}".`);
  const use = entry.forms
    .flatMap(({ uses }) => uses)
    .find(({ analysis }) => analysis === verse?.tokens[place]?.analysis);
  const target = holder ?? entry.senses.find(({ id }) => id === use?.sense) ?? entry.senses.at(0) ?? entry;
  const others = target.hasChosenExamples ? target.examples.filter((other) => other !== line) : [];
  const passages = [...others, ...(isChosen ? [line] : [])].flatMap((one) => results.verse(one) ?? []);
  return editing.chooseExamples(dictionary, entry, passages, target === entry ? undefined : target.id);
}

export function decisionsFor(project: ServedProject, entry: Entry, edit: EntryEdit): Decision[] {
  const { dictionary } = project;
  function entryWith(id: string): Entry {
    const target = dictionary.entryById(id);
    if (!target) throw new ElakaError("The entry that you chose has since been deleted.");
    return target;
  }
  switch (edit.action) {
    case "cite":
      return [
        ...(tidy(edit.citation) === citationOf(entry) ? [] : editing.renameEntry(dictionary, entry, edit.citation)),
        ...(edit.wordClass === entry.wordClass ? [] : editing.setWordClass(dictionary, entry, edit.wordClass)),
      ];
    case "merge":
      return editing.mergeEntries(dictionary, entry, entryWith(edit.target));
    case "move forms":
      return editing.transferForms(dictionary, entry, edit.forms, entryWith(edit.target));
    case "split forms":
      return editing.transferForms(dictionary, entry, edit.forms, edit.citation);
    case "split sense":
      return editing.splitEntry(dictionary, entry, [edit.sense]);
    case "merge senses":
      return editing.mergeSenses(dictionary, entry, edit.sense, edit.target);
    case "split gloss":
      return editing.moveGlosses(dictionary, entry, [edit]);
    case "order":
      return editing.orderSenses(dictionary, entry, edit.senses);
    case "define":
      return edit.definitions.flatMap(({ text, language }) =>
        editing.defineSense(dictionary, entry, edit.sense, text, language),
      );
    case "example":
      return withExample(project, entry, edit.line, edit.isChosen);
    case "delete":
      return editing.deleteEntry(dictionary, entry);
    case "restore":
      return editing.restoreEntry(dictionary, entry);
  }
}
