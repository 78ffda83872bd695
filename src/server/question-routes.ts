/** Review's questions, and the answers that are about one word's cuts or one entry's headword. */
import { Hono } from "hono";
import { z } from "zod";
import { ElakaError } from "../core/errors.js";
import { type SketchedForm, sketchedForm } from "../grammar/sketch.js";
import { type EntrySummary, type Form, formIn, hyphenated, summaryOf } from "../lexicon/model.js";
import type { Dictionary } from "../review/dictionary.js";
import { renameEntry } from "../review/editing.js";
import type { Entry } from "../review/entry.js";
import { typedMorphs } from "../review/grammar/affix-edits.js";
import type { CutDecision } from "../review/grammar-decisions.js";
import { keyOf, type Passed, type Question, type QuestionKind } from "../review/questions/question.js";
import { bestOf, GRAMMAR_QUESTIONS, glossQuestions } from "../review/questions/queue.js";
import { surfaceCut } from "../review/surface.js";
import { standing } from "../store/steps.js";
import type { Queue } from "./catalog.js";
import { currentGrammar } from "./grammar-view.js";
import { bodyOf, phrase, queryOf, wholeNumber } from "./input.js";
import { entryWithId } from "./merge-proposals.js";
import type { Saved } from "./review-routes.js";
import type { ServedFolder } from "./workspace.js";

export interface Questions extends Omit<Queue, "rows"> {
  questions: Question[];
  /** How many steps of decisions have been made since the last build. */
  unlearned: number;
}

/** An entry as a question about its forms shows it. */
export interface QuestionedEntry {
  entry: EntrySummary;
  /** The commonest, and how many it has in all. */
  forms: SketchedForm[];
  allForms: number;
  /** The form that was asked for, and its cut as it is typed. */
  form?: SketchedForm & { cut: string };
}

const FORMS_SHOWN = 8;

/** The best `count` questions of one kind, or of all. */
export async function nextQuestions(
  workspace: ServedFolder,
  { kind, passed, count }: { kind?: QuestionKind; passed: readonly Passed[]; count: number },
): Promise<Questions> {
  const state = kind === "gloss" ? undefined : await currentGrammar(workspace);
  const left = new Set(passed.map(keyOf));
  const isWanted = (question: Pick<Question, "kind" | "subject">): boolean => !left.has(keyOf(question));
  const { catalog, log, dictionary } = workspace.current();
  const { rows, ...progress } = catalog.queue(count + left.size);
  const lists = [
    ...(!kind || kind === "gloss" ? [glossQuestions(rows, isWanted)] : []),
    ...Object.entries(GRAMMAR_QUESTIONS).flatMap(([name, ask]) =>
      state && (kind ?? name) === name ? [ask(state, isWanted)] : [],
    ),
  ];
  const unlearned = standing(log.steps()).filter(
    (step) => step.decisions.length && step.time > dictionary.settings.built,
  );
  return { ...progress, unlearned: unlearned.length, questions: bestOf(lists, count, passed) };
}

function questionedForm(dictionary: Dictionary, word: string): { entry: Entry; form: Form } {
  const entry = dictionary.entry(word);
  const form = entry && formIn(entry, word);
  if (!entry || !form) throw new ElakaError(`No entry has the form "${word}".`);
  return { entry, form };
}

function questioned(entry: Entry, form?: Form): QuestionedEntry {
  return {
    entry: summaryOf(entry),
    forms: entry.forms.slice(0, FORMS_SHOWN).map((one) => sketchedForm(one, entry)),
    allForms: entry.forms.length,
    form: form && { ...sketchedForm(form, entry), cut: hyphenated(form) },
  };
}

/** `typed` has hyphens between the morphs, which may be underlying forms. */
export function cutAs(dictionary: Dictionary, word: string, typed: string): CutDecision {
  const { normalize } = dictionary.tokenizer;
  const { form } = questionedForm(dictionary, word);
  if (typed === hyphenated(form)) {
    return { kind: "cut", word, morphs: form.morphs.map((morph) => morph.form), isConfirmation: true };
  }
  const morphs = typedMorphs(typed);
  const fits = morphs.length > 1 ? surfaceCut({ word, morphs }, normalize) : normalize(typed) === word;
  if (!fits) throw new ElakaError(`Write the letters of ${word}, with a hyphen at each cut.`);
  return { kind: "cut", word, morphs };
}

const text = phrase.min(1);

export function questionRoutes(workspace: ServedFolder): Hono {
  return new Hono()
    .post("/questions", async (context) => {
      const kind = z.enum(["gloss", "affix", "cut", "headword", "merge"]);
      const passed = z.array(z.object({ kind, subject: text, isAnswered: z.boolean() }));
      const asked = await bodyOf(context, { kind: kind.optional(), passed, count: wholeNumber.max(100) });
      return context.json(await nextQuestions(workspace, asked));
    })
    .get("/questions/entry", (context) =>
      context.json(questioned(entryWithId(workspace.current().dictionary, queryOf(context, { id: text }).id))),
    )
    .get("/questions/form", (context) => {
      const { word } = queryOf(context, { word: text });
      const { entry, form } = questionedForm(workspace.current().dictionary, word);
      return context.json(questioned(entry, form));
    })
    .post("/questions/cut", async (context) => {
      const { word, cut } = await bodyOf(context, { word: text, cut: phrase });
      const { dictionary, log } = workspace.current();
      return context.json<Saved>({ step: log.record([cutAs(dictionary, word, cut)]) });
    })
    .post("/questions/headword", async (context) => {
      const { id, headword } = await bodyOf(context, { id: text, headword: phrase });
      const { dictionary, log } = workspace.current();
      return context.json<Saved>({ step: log.record(renameEntry(dictionary, entryWithId(dictionary, id), headword)) });
    });
}
