/** Fits the weights in src/lexicon/ranking/ranking-weights.ts. None of these languages has a word test in the data. */
import { join } from "node:path";
import { pairTexts } from "../../src/corpus/pairing.js";
import { readText } from "../../src/corpus/read-text.js";
import { alignSides } from "../../src/lexicon/evidence/align-sides.js";
import type { Evidence } from "../../src/lexicon/evidence/evidence.js";
import { Glossary } from "../../src/lexicon/evidence/glossary.js";
import { sideOf } from "../../src/lexicon/evidence/side.js";
import { studyOf } from "../../src/lexicon/evidence/study.js";
import { GlossWriter } from "../../src/lexicon/ranking/glosses.js";
import { weightMix } from "../../src/lexicon/ranking/ranking.js";
import { RANKING_WEIGHTS, RELIABILITY_WEIGHTS } from "../../src/lexicon/ranking/ranking-weights.js";
import { foldInflection } from "../../src/score/dictionary.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { testamentPath } from "../bibles.js";
import { type Bench, printTable } from "../measure.js";

const TEXTS =
  "ces-bkr ekk-ebible fin-1938 hun-karoli ind-ags ita-riveduta nld-svv pol-gdanska rus-synodal tur-obt zul-ces".split(
    " ",
  );
/** A word this rare also stands in for one that is not in the text, with its own links hidden. */
const STAND_IN_COUNT = 2;
/** The lists lack many right glosses, so a word's failure may cost only so much. */
const LIST_GAPS = 0.02;
const [STEPS, RATE, DECAY] = [300, 0.1, 1e-4];

interface Sample {
  /** How much of each column of the weights applies. */
  mix: number[];
  glosses: { features: number[]; trust: number[]; right: boolean }[];
}

async function samplesOf(bench: Bench, name: string): Promise<Sample[]> {
  const [text, english] = await Promise.all([name, "eng-bsb"].map((one) => readText(testamentPath(bench, one))));
  const { rows } = pairTexts(text, [english]);
  const [own, other] = [rows.map((row) => row.text), rows.map((row) => row.others[0])].map((lines) =>
    sideOf(lines, learnRules(lines)),
  );
  const study = studyOf(own, []);
  const references = [{ ...other, alignment: alignSides(own, other, {}, {}), weight: 1 }];
  const writer = new GlossWriter(study, new Glossary(study, { language: "en", references, hints: [] }, 1), 1);
  const { ranker, glossary } = writer;

  const test = await readWordTest(join(bench.data, "wordlists", `${name.slice(0, 3)}-eng.tsv`));
  return test.flatMap(({ word, glosses }) => {
    const id = study.ids.get(word);
    if (id === undefined) return [];
    const right = new Set(glosses.map(foldInflection));
    const sampleOf = (evidence: Evidence): Sample => {
      const ranked = ranker.best(evidence, Infinity);
      const written = new Map(writer.write([id], ranked).map((gloss) => [gloss.lemma, gloss.text]));
      const described = ranked.map(({ lemma }) => ({
        features: [...ranker.describe(evidence, lemma)],
        trust: ranker.describeBest(evidence, lemma),
        right: right.has(foldInflection((written.get(lemma) ?? glossary.lemmas.texts[lemma]).toLowerCase())),
      }));
      return { mix: weightMix(evidence), glosses: described };
    };
    const evidence = glossary.evidenceFor([id]);
    const seen = sampleOf(evidence);
    if (evidence.trials > STAND_IN_COUNT) return [seen];
    for (const tally of [evidence.links, evidence.heads, evidence.plainHeads, evidence.family]) tally.clear();
    evidence.trials = 0;
    return [seen, sampleOf(evidence)];
  });
}

function dot(first: readonly number[], second: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < first.length; index++) sum += first[index] * second[index];
  return sum;
}

/** Climbs by Adam. `addSlope` adds the gradient of the mean log likelihood. */
function climb(size: number, addSlope: (weights: number[], slope: number[]) => void): number[] {
  const [weights, mean, square] = Array.from({ length: 3 }, () => Array<number>(size).fill(0));
  for (let step = 1; step <= STEPS; step++) {
    const slope = weights.map((weight) => -DECAY * weight);
    addSlope(weights, slope);
    slope.forEach((value, index) => {
      mean[index] += 0.1 * (value - mean[index]);
      square[index] += 0.01 * (value * value - square[index]);
      weights[index] += (RATE * mean[index]) / (Math.sqrt(square[index] / (1 - 0.99 ** step)) + 1e-9);
    });
  }
  return weights;
}

/** `weights` is [features, 3]. */
function sharesOf({ mix, glosses }: Sample, weights: readonly number[]): number[] {
  const mixed = glosses[0].features.map((_, feature) => dot(mix, weights.slice(3 * feature, 3 * feature + 3)));
  const odds = glosses.map(({ features }) => Math.exp(dot(features, mixed)));
  const total = odds.reduce((sum, value) => sum + value);
  return odds.map((value) => value / total);
}

/** Makes the right glosses' summed share large. */
function fitRanking(samples: readonly Sample[]): number[] {
  return climb(3 * samples[0].glosses[0].features.length, (weights, slope) => {
    for (const sample of samples) {
      const shares = sharesOf(sample, weights);
      const right = shares.reduce((sum, share, index) => sum + (sample.glosses[index].right ? share : 0), 0);
      const pulls = sample.glosses[0].features.map(() => 0);
      sample.glosses.forEach((gloss, index) => {
        const pull = (shares[index] * (Number(gloss.right) - right)) / (right + LIST_GAPS) / samples.length;
        for (let feature = 0; feature < pulls.length; feature++) pulls[feature] += pull * gloss.features[feature];
      });
      for (let index = 0; index < slope.length; index++)
        slope[index] += pulls[Math.floor(index / 3)] * sample.mix[index % 3];
    }
  });
}

/** Makes the best gloss's merit its chance of being right. */
function fitReliability(samples: readonly Sample[], ranking: readonly number[]): number[] {
  const bests = samples.map((sample) => {
    const shares = sharesOf(sample, ranking);
    const share = Math.max(...shares);
    return { ...sample.glosses[shares.indexOf(share)], root: Math.sqrt(share) };
  });
  return climb(bests[0].trust.length, (weights, slope) => {
    for (const { trust, right, root } of bests) {
      const reliability = 1 / (1 + Math.exp(-dot(trust, weights)));
      const merit = reliability * root;
      const pull = ((Number(right) - merit) * (1 - reliability)) / (1 - merit) / bests.length;
      for (let index = 0; index < slope.length; index++) slope[index] += pull * trust[index];
    }
  });
}

export async function run(bench: Bench): Promise<void> {
  const samples: Sample[] = [];
  for (const name of TEXTS) samples.push(...(await samplesOf(bench, name)).filter(({ glosses }) => glosses.length));
  const ranking = fitRanking(samples.filter(({ glosses }) => glosses.some(({ right }) => right)));
  const [seen, unseen] = [0, 1].map((kind) =>
    fitReliability(
      samples.filter(({ mix }) => mix[2] === kind),
      ranking,
    ),
  );
  const rows = Object.keys(RANKING_WEIGHTS).map((feature, row) => {
    const [common, rare, absent] = ranking.slice(3 * row, 3 * row + 3).map((weight) => weight.toFixed(2));
    return { feature, common, rare, unseen: absent };
  });
  printTable("Ranking weights", rows);
  printTable(
    "Reliability weights",
    Object.keys(RELIABILITY_WEIGHTS).map((feature, row) => ({
      feature,
      seen: seen[row].toFixed(2),
      unseen: unseen[row].toFixed(2),
    })),
  );
}
