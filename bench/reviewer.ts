/** A simulated reviewer, who answers Review's questions from the tests, and passes over those that they do not settle. */
import { byFrequency, countsOf } from "../src/core/counting.js";
import type { Lexeme } from "../src/lexicon/model.js";
import { judgeEntry } from "../src/review/corrections.js";
import type { Decision } from "../src/review/decisions.js";
import { renameEntry } from "../src/review/editing.js";
import { judgeAffixes } from "../src/review/grammar/affix-edits.js";
import type { GrammarState } from "../src/review/grammar/grammar-state.js";
import type { Passed, QuestionKind } from "../src/review/questions/question.js";
import { foldInflection } from "../src/score/dictionary.js";
import { currentGrammar } from "../src/server/grammar-view.js";
import { entryWithId, judgePairs } from "../src/server/merge-proposals.js";
import { cutAs, nextQuestions } from "../src/server/question-routes.js";
import { ServedFolder } from "../src/server/workspace.js";
import { placesOfCuts } from "./grammar-tests.js";
import type { KnownGrammar } from "./known-grammar.js";

export interface Knowledge extends KnownGrammar {
  /** The right glosses of each word. */
  glosses: Map<string, readonly string[]>;
}

interface Answer {
  decisions: Decision[];
  /** The words that the question was about: the one that is cut, or every form of an entry. */
  words: string[];
}

/** An affix is judged if this many of its words have their cuts in the test. */
const FEWEST_WORDS = 5;
/** The page asks again after each question, and by then has moved on to the next one of its last list. */
const UPCOMING = 2;

const wordsOf = ({ forms }: Lexeme): string[] => forms.map(({ word }) => word);

/** The lemma of most of the entry's forms. */
function lemmaOf(entry: Lexeme, { lemmas }: Knowledge): string | undefined {
  return byFrequency(wordsOf(entry).flatMap((word) => lemmas.get(word)?.lemma ?? []))[0];
}

type Answerer = (subject: string, state: GrammarState, knowledge: Knowledge) => Answer | undefined;

const ANSWERERS: Record<QuestionKind, Answerer> = {
  /** Accepts the first shown gloss that the test has, or else types the test's first. */
  gloss(id, { dictionary }, { glosses }) {
    const entry = entryWithId(dictionary, id);
    const right = [entry.headword, ...wordsOf(entry)].map((word) => glosses.get(word)).find(Boolean);
    const shown = entry.glosses.find(({ text }) =>
      right?.map(foldInflection).includes(foldInflection(text.toLowerCase())),
    );
    if (!right) return undefined;
    const decisions = judgeEntry(dictionary, entry, [{ gloss: shown?.text ?? right[0], verdict: "accepted" }]);
    return { decisions, words: [entry.headword, ...wordsOf(entry)] };
  },
  cut(word, { dictionary }, { cuts }) {
    const morphs = cuts.get(word);
    return morphs && { decisions: [cutAs(dictionary, word, morphs.join("-"))], words: [word] };
  },
  headword(id, { dictionary }, knowledge) {
    const entry = entryWithId(dictionary, id);
    const lemma = lemmaOf(entry, knowledge);
    return lemma ? { decisions: renameEntry(dictionary, entry, lemma), words: wordsOf(entry) } : undefined;
  },
  merge(subject, { dictionary }, knowledge) {
    const [one, into] = subject.split(" ");
    const entries = [one, into].map((id) => entryWithId(dictionary, id));
    const [lemma, other] = entries.map((entry) => lemmaOf(entry, knowledge));
    if (!lemma || !other) return undefined;
    const decisions = judgePairs(dictionary, "entries", [{ one, into }], lemma === other);
    return { decisions, words: entries.flatMap(wordsOf) };
  },
  /** Goes by the examples that the test has: by whether most are cut between the affix and its stem, and inside it. */
  affix(id, { dictionary, survey }, { cuts }) {
    const index = dictionary.lexicon.affixes().findIndex((affix) => affix.id === id);
    const { form: letters, type } = dictionary.lexicon.affixes()[index];
    const readings = survey.affixes[index].uses.flatMap(({ form }) => {
      const right = cuts.get(form.word);
      const place = form.morphs.findIndex(({ affix }) => affix === index);
      const start = [0, ...placesOfCuts(form.morphs.map((morph) => morph.form))][place];
      const places = placesOfCuts(right ?? []).map((at) => at - start);
      if (!places.includes(type === "prefix" ? letters.length : 0)) return right ? [""] : [];
      return [
        letters
          .split("")
          .map((letter, at) => (at && places.includes(at) ? `-${letter}` : letter))
          .join(""),
      ];
    });
    if (readings.length < FEWEST_WORDS) return undefined;
    const [parts] = byFrequency(readings);
    const verdict = !parts ? "rejected" : parts === letters ? "accepted" : "divided";
    return { decisions: judgeAffixes(dictionary, [{ affix: id, verdict, parts }]), words: [] };
  },
};

export interface Review {
  /** The words that were asked about. */
  words: Set<string>;
  /** How many answers of each kind were given, and how many questions were passed over. */
  answers: Map<QuestionKind, number>;
  passed: number;
}

export interface Plan {
  /** Default: every kind. */
  kind?: QuestionKind;
  /** The review ends after this many answers, or this many questions, whether or not they were answered. */
  answers?: number;
  questions?: number;
}

/** Answers questions in the project in `folder`, in the page's order. */
export async function review(folder: string, knowledge: Knowledge, plan: Plan): Promise<Review> {
  const { kind, answers = Number.POSITIVE_INFINITY, questions: most = Number.POSITIVE_INFINITY } = plan;
  const workspace = new ServedFolder(folder);
  const [words, kinds, passed] = [new Set<string>(), [] as QuestionKind[], [] as Passed[]];
  try {
    while (kinds.length < answers) {
      const count = Math.min(UPCOMING, most - passed.length);
      const { questions } = await nextQuestions(workspace, { kind, passed, count });
      if (!questions.length) break;
      const state = await currentGrammar(workspace);
      for (const question of questions) {
        const answer = ANSWERERS[question.kind](question.subject, state, knowledge);
        passed.push({ ...question, isAnswered: answer !== undefined });
        if (!answer) continue;
        workspace.current().log.record(answer.decisions);
        for (const word of answer.words) words.add(word);
        kinds.push(question.kind);
        break;
      }
    }
  } finally {
    workspace.close();
  }
  return { words, answers: countsOf(kinds), passed: passed.length - kinds.length };
}
