/** Fits the two networks that rank glosses, and writes their weights. None of these languages has a word test in the data. */
import { join } from "node:path";
import type { Random } from "../../src/core/random.js";
import { GUESS_FEATURES, GuessEvidence, knownWords } from "../../src/glossing/guessing/evidence.js";
import { Evidence, FEATURES } from "../../src/glossing/ranking/evidence.js";
import { poolLinks } from "../../src/glossing/ranking/pooled.js";
import { tokensOf } from "../../src/glossing/study.js";
import { groupVocabulary } from "../../src/grammar/grammar.js";
import { withoutMobileMarks } from "../../src/grammar/kinship/mobile-marks.js";
import { foldInflection } from "../../src/score/dictionary.js";
import { gatherEvidence } from "../../src/tasks/dictionary/stages/evidence.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { drawEvenly, type Sample, writeWeights } from "../fit-perceptron.js";
import type { Bench } from "../measure.js";
import { fitRanking, rankingSamples } from "../ranking-fit.js";
import { NO_KNOWLEDGE, taggedTestament } from "../tagged.js";

const TEXTS =
  "ces-bkr ekk-ebible fin-1938 hun-karoli ind-ags ita-riveduta nld-svv pol-gdanska rus-synodal tur-obt zul-ces".split(
    " ",
  );
/** Its list gives a spelling the glosses of every stem that it might hold, so it misleads about common words. */
const ONLY_FOR_GUESSES = "zul-ces";
/** Four of the lists have only words of the text. A listed word this rare is also hidden, and guessed as if it were new. */
const HIDDEN_COUNT = 3;

async function samplesOf(bench: Bench, name: string): Promise<{ seen: Sample[]; unseen: Sample[] }> {
  const { study, links, input } = gatherEvidence(await taggedTestament(bench, name), NO_KNOWLEDGE, {});
  const { kinship } = input;
  const pooled = poolLinks(study, links[0], groupVocabulary(input).lexemeOf, kinship.borrowed);
  const stems = pooled.associations.texts.map((text) => foldInflection(text.toLowerCase()));
  const list = await readWordTest(join(bench.data, "wordlists", `${name.slice(0, 3)}-eng.tsv`));
  const ids = list.map(({ word }) => study.ids.get(word));
  const hidden = new Set(ids.filter((id) => id !== undefined && study.counts[id] <= HIDDEN_COUNT));
  const words = kinship.model.words.map((word, id) => (hidden.has(id) ? "#".repeat(word.length) : word));
  const [fromAll, fromRest] = [kinship.model, { ...kinship.model, words }].map(
    (model) => new GuessEvidence(knownWords({ ...kinship, model }), pooled.associations),
  );
  const evidence = new Evidence(pooled);
  const [seen, unseen]: Sample[][] = [[], []];
  for (const [place, { word, glosses }] of list.entries()) {
    const [id, right] = [ids[place], new Set(glosses.map(foldInflection))];
    const isRight = (lemma: number): boolean => right.has(stems[lemma]);
    if (id !== undefined)
      seen.push(...rankingSamples(evidence.take({ words: [id], tokens: tokensOf(study, id) }), isRight));
    const guesser = id === undefined ? fromAll : hidden.has(id) ? fromRest : undefined;
    if (guesser) unseen.push(...rankingSamples(guesser.take(withoutMobileMarks(word, kinship.mobileMarks)), isRight));
  }
  return { seen: name === ONLY_FOR_GUESSES ? [] : seen, unseen };
}

export async function run(bench: Bench): Promise<void> {
  const sets = [];
  for (const name of TEXTS) sets.push(await samplesOf(bench, name));
  const seen = drawEvenly(sets.map((set) => set.seen).filter(({ length }) => length));
  writeWeights("src/glossing/ranking/ranking-weights.json", fitRanking(seen, FEATURES, { units: 16, steps: 6000 }));
  const all = sets.flatMap((set) => set.unseen);
  const unseen = (random: Random): Sample => all[random.below(all.length)];
  writeWeights(
    "src/glossing/guessing/guessing-weights.json",
    fitRanking(unseen, GUESS_FEATURES, { units: 24, steps: 5000 }),
  );
}
