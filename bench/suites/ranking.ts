/** Fits the two networks that rank glosses, and writes their weights. None of these languages has a word test in the data. */
import { join } from "node:path";
import type { Random } from "../../src/core/random.js";
import { GUESS_FEATURES, GuessEvidence } from "../../src/glossing/guessing/evidence.js";
import { knownWords } from "../../src/glossing/guessing/known-words.js";
import { Evidence, FEATURES } from "../../src/glossing/ranking/evidence.js";
import type { RankedGloss } from "../../src/glossing/ranking/writer.js";
import { tokensOf } from "../../src/glossing/study.js";
import { glossWords, regroupWords } from "../../src/glossing/words.js";
import { groupVocabulary, learnGrammar } from "../../src/grammar/grammar.js";
import { withoutMobileMarks } from "../../src/grammar/kinship/mobile-marks.js";
import { Parser } from "../../src/grammar/parser.js";
import { foldInflection } from "../../src/score/dictionary.js";
import { gatherEvidence } from "../../src/tasks/dictionary/stages/evidence.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { drawEvenly, type Sample, writeWeights } from "../fit-perceptron.js";
import type { Bench } from "../measure.js";
import { fitRanking, rankingSamples } from "../ranking-fit.js";
import { NO_KNOWLEDGE, taggedTestament } from "../tagged.js";

const TEXTS =
  "ces-bkr dan-1931 ekk-ebible fin-1938 hun-karoli ind-ags ita-riveduta nld-svv nob-1930 pol-gdanska rus-synodal tur-obt zul-ces".split(
    " ",
  );
/** Its list gives a spelling the glosses of every stem that it might hold, so it misleads about common words. */
const ONLY_FOR_GUESSES = "zul-ces";
/** Four of the lists have only words of the text. A listed word this rare is also hidden, and guessed as if it were new. */
const HIDDEN_COUNT = 3;

async function samplesOf(bench: Bench, name: string): Promise<{ seen: Sample[]; unseen: Sample[] }> {
  const { study, links, input } = gatherEvidence(await taggedTestament(bench, name), NO_KNOWLEDGE, {});
  const { kinship, names } = input;
  const grouping = groupVocabulary(input);
  const [grammar, glossed] = [
    learnGrammar(input, grouping),
    glossWords({ study, links, kinship, names }, grouping.lexemeOf, {}),
  ];
  regroupWords(glossed, grammar.lexemeOf);
  const [{ pooled }, parser] = [glossed.writers[0], new Parser(grammar.model)];
  const stems = pooled.associations.texts.map((text) => foldInflection(text.toLowerCase()));
  const list = await readWordTest(join(bench.data, "wordlists", `${name.slice(0, 3)}-eng.tsv`));
  const ids = list.map(({ word }) => study.ids.get(word));
  const hidden = new Set(ids.filter((id) => id !== undefined && study.counts[id] <= HIDDEN_COUNT));
  const [fromAll, fromRest] = [new Set<number | undefined>(), hidden].map((gone) => {
    const [words, stemOf] = [kinship.model.words, grammar.stems].map((all) =>
      all.map((letters, id) => (gone.has(id) ? "#".repeat(letters.length) : letters)),
    );
    const glossesOf = (word: number): RankedGloss[] => glossed.ofWords.get(word)?.[0] ?? [];
    return new GuessEvidence(
      knownWords({ ...kinship, model: { ...kinship.model, words } }, stemOf, glossesOf),
      pooled.associations,
    );
  });
  const evidence = new Evidence(pooled);
  const [seen, unseen]: Sample[][] = [[], []];
  for (const [place, { word, glosses }] of list.entries()) {
    const [id, right] = [ids[place], new Set(glosses.map(foldInflection))];
    const isRight = (lemma: number): boolean => right.has(stems[lemma]);
    if (id !== undefined)
      seen.push(...rankingSamples(evidence.take({ words: [id], tokens: tokensOf(study, id) }), isRight));
    const guesser = id === undefined ? fromAll : hidden.has(id) ? fromRest : undefined;
    if (guesser)
      unseen.push(
        ...rankingSamples(guesser.take(withoutMobileMarks(word, kinship.mobileMarks), parser.stemsOf(word)), isRight),
      );
  }
  return { seen: name === ONLY_FOR_GUESSES ? [] : seen, unseen };
}

export async function run(bench: Bench): Promise<void> {
  const sets = [];
  for (const name of TEXTS) sets.push(await samplesOf(bench, name));
  const seen = drawEvenly(sets.map((set) => set.seen).filter(({ length }) => length));
  writeWeights("src/glossing/ranking/ranking-weights.json", fitRanking(seen, FEATURES, { units: 16, steps: 4000 }));
  const all = sets.flatMap((set) => set.unseen);
  const unseen = (random: Random): Sample => all[random.below(all.length)];
  writeWeights(
    "src/glossing/guessing/guessing-weights.json",
    fitRanking(unseen, GUESS_FEATURES, { units: 24, steps: 3000 }),
  );
}
