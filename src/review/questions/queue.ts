/** The questions that Review asks, in the order of how many words an answer can be expected to put right. */
import { citationOf, type EntrySummary, hyphenated, type Lexeme, withHyphens } from "../../lexicon/model.js";
import { reviewGain } from "../corrections.js";
import type { GrammarState } from "../grammar/grammar-state.js";
import type { Survey } from "../grammar/survey.js";
import type { Coverage } from "./coverage.js";
import { citationExamples, cutExamples, type FormOfLexeme } from "./examples.js";
import type { Passed, Question, QuestionKind } from "./question.js";

/** Whether the reviewer has not passed over a question. */
type IsWanted = (question: Pick<Question, "kind" | "subject">) => boolean;

/**
 * A verdict on a gloss teaches little beyond its own entry, so it counts by the root of the running words that it may put right.
 * One on an affix relabels many words, but seldom changes their cuts.
 */
const WEIGHTS = { gloss: 0.5, affix: 0.1 };
/** The chance that an affix needs correcting: if it has no gloss, and at the least. */
const AFFIX_DOUBT = { unglossed: 0.7, least: 0.05 };
/** A rule for a class's citation forms leaves as little to learn as this many examples do. */
const EXAMPLES_IN_RULE = 15;

const coverages = new WeakMap<Survey, { cuts: Coverage<FormOfLexeme>; citations: Coverage<Lexeme> }>();

function coverageOf(survey: Survey): { cuts: Coverage<FormOfLexeme>; citations: Coverage<Lexeme> } {
  const coverage = coverages.get(survey) ?? { cuts: cutExamples(survey), citations: citationExamples(survey) };
  coverages.set(survey, coverage);
  return coverage;
}

/** The chance that the next answer corrects the machine, by the rule of succession. Each of `answers` says whether one did. */
function chanceOfError(answers: readonly boolean[]): number {
  return (answers.filter(Boolean).length + 1) / (answers.length + 2);
}

const glossOf = ({ glosses }: Lexeme): string => glosses.at(0)?.text ?? "";

/** `open` are the entries that await a verdict, those with the greatest `reviewGain` first. */
export function* glossQuestions(open: Iterable<EntrySummary>, isWanted: IsWanted): Generator<Question> {
  for (const entry of open) {
    const question = { kind: "gloss" as const, subject: entry.id, name: citationOf(entry), gloss: entry.gloss };
    if (isWanted(question)) yield { ...question, worth: WEIGHTS.gloss * Math.sqrt(reviewGain(entry)) };
  }
}

function affixQuestions({ dictionary, survey }: GrammarState, isWanted: IsWanted): Question[] {
  const { named, verdicts } = dictionary.morphs.inventory;
  return survey.affixes
    .flatMap(({ uses, consistency }, index): Question[] => {
      const affix = named[index];
      const { id, gloss, status } = affix;
      if (!uses.length || status === "accepted" || verdicts.has(affix)) return [];
      const doubt = gloss ? Math.max(AFFIX_DOUBT.least, 1 - consistency) : AFFIX_DOUBT.unglossed;
      return [
        { kind: "affix", subject: id, name: withHyphens(affix), gloss, worth: WEIGHTS.affix * doubt * uses.length },
      ];
    })
    .filter(isWanted)
    .sort((a, b) => b.worth - a.worth);
}

function* cutQuestions(state: GrammarState, isWanted: IsWanted): Generator<Question> {
  const { decisions, morphs } = state.dictionary;
  const isOpen = ([{ word }, lexeme]: FormOfLexeme): boolean =>
    !decisions.cutOf(word) && isWanted({ kind: "cut", subject: word }) && state.current(lexeme) !== undefined;
  const doubt = chanceOfError(decisions.inForce("cut").map(({ isConfirmation }) => !isConfirmation));
  for (const { item, worth } of coverageOf(state.survey).cuts.best(state.cutForms(), isOpen)) {
    const [form, lexeme] = item;
    const gloss = glossOf(state.current(lexeme) ?? lexeme);
    yield { kind: "cut", subject: form.word, name: hyphenated(morphs.form(form)), gloss, worth: doubt * worth };
  }
}

function* headwordQuestions(state: GrammarState, isWanted: IsWanted): Generator<Question> {
  const { survey, dictionary } = state;
  const { decisions, reshaped } = dictionary;
  const filed = new Set(decisions.movedForms().values());
  const named = dictionary
    .changes()
    .entries.filter(({ id, headword, count }) => count && (reshaped.isRenamed(id) || filed.has(headword)));
  const ruled = decisions
    .inForce("citation-rule")
    .flatMap((rule) => survey.lexemes.filter((one) => one.wordClass === rule.wordClass).slice(0, EXAMPLES_IN_RULE));
  const settled = new Set(named.map(({ id }) => id));
  const isOpen = (lexeme: Lexeme): boolean =>
    !settled.has(lexeme.id) &&
    isWanted({ kind: "headword", subject: lexeme.id }) &&
    state.current(lexeme)?.id === lexeme.id;
  const doubt = chanceOfError(decisions.inForce("citation").map(({ word, citation }) => word !== citation));
  for (const { item, worth } of coverageOf(survey).citations.best([...named, ...ruled], isOpen)) {
    const entry = state.current(item) ?? item;
    yield { kind: "headword", subject: entry.id, name: citationOf(entry), gloss: glossOf(entry), worth: doubt * worth };
  }
}

function mergeQuestions(state: GrammarState, isWanted: IsWanted): Question[] {
  return state
    .nearLexemes()
    .map(({ lexeme, into, chance }): Question => {
      const name = `${citationOf(lexeme)}, ${citationOf(into)}`;
      const worth = chance * lexeme.forms.length;
      return { kind: "merge", subject: `${lexeme.id} ${into.id}`, name, gloss: glossOf(into), worth };
    })
    .filter(isWanted)
    .sort((a, b) => b.worth - a.worth);
}

/** Each gives its questions best first. */
export const GRAMMAR_QUESTIONS: Record<
  Exclude<QuestionKind, "gloss">,
  (state: GrammarState, isWanted: IsWanted) => Iterable<Question>
> = { affix: affixQuestions, cut: cutQuestions, headword: headwordQuestions, merge: mergeQuestions };

/** The chance that a question of this kind gets an answer. A kind that the reviewer keeps passing over gives way to the others. */
function willingness(kind: QuestionKind, passed: readonly Passed[]): number {
  const own = passed.filter((question) => question.kind === kind);
  return (own.filter(({ isAnswered }) => isAnswered).length + 1) / (own.length + 1);
}

/** The `count` best of several lists, each of which is of one kind and in order. */
export function bestOf(
  lists: readonly Iterable<Question>[],
  count: number,
  passed: readonly Passed[] = [],
): Question[] {
  const heads = lists.flatMap((list) => {
    const rest = list[Symbol.iterator]();
    const next = rest.next();
    return next.done
      ? []
      : { rest, next: next as IteratorResult<Question>, weight: willingness(next.value.kind, passed) };
  });
  const best: Question[] = [];
  while (best.length < count) {
    const [head] = heads
      .filter(({ next }) => !next.done)
      .sort((a, b) => b.weight * b.next.value.worth - a.weight * a.next.value.worth);
    if (!head) break;
    best.push(head.next.value);
    head.next = head.rest.next();
  }
  return best;
}
