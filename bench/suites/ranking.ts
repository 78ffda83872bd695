/** Fits the weights in src/glossing/ranking/ranking-weights.ts. None of these languages has a word test in the data. */
import { join } from "node:path";
import { pairTexts } from "../../src/corpus/pairing.js";
import { readText } from "../../src/corpus/read-text.js";
import { Evidence } from "../../src/glossing/evidence/evidence.js";
import { Glossary } from "../../src/glossing/evidence/glossary.js";
import { studyOf } from "../../src/glossing/evidence/study.js";
import { FEATURES } from "../../src/glossing/ranking/features.js";
import { GlossWriter } from "../../src/glossing/ranking/glosses.js";
import { describeUnseen } from "../../src/glossing/ranking/guess.js";
import { Lender } from "../../src/morphology/lender.js";
import { foldInflection } from "../../src/score/dictionary.js";
import { alignSides } from "../../src/tasks/dictionary/stages/align-sides.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { sideOf } from "../../src/text/side.js";
import { learnRules } from "../../src/text/tokenizer.js";
import { testamentPath } from "../bibles.js";
import type { Bench } from "../measure.js";
import { fitRanking, type Sample } from "../ranking-fit.js";

const TEXTS =
  "ces-bkr ekk-ebible fin-1938 hun-karoli ind-ags ita-riveduta nld-svv pol-gdanska rus-synodal tur-obt zul-ces".split(
    " ",
  );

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
  const [lender, unseen] = [new Lender(glossary.relatives), new Evidence(glossary.lemmas.texts.length)];
  return test.map(({ word, glosses }) => {
    const id = study.ids.get(word);
    if (id === undefined) describeUnseen(word, lender.lend(word), ranker, unseen);
    const evidence = id === undefined ? unseen : glossary.evidenceFor([id]);
    const ranked = ranker.best(evidence, Infinity);
    const written = new Map(id === undefined ? [] : writer.write([id], ranked).map(({ lemma, text }) => [lemma, text]));
    const right = new Set(glosses.map(foldInflection));
    return ranked.map(({ lemma }) => ({
      features: ranker.describer.describe(evidence, lemma).slice(),
      right: right.has(foldInflection((written.get(lemma) ?? glossary.lemmas.texts[lemma]).toLowerCase())),
    }));
  });
}

export async function run(bench: Bench): Promise<void> {
  const samples: Sample[] = [];
  for (const name of TEXTS) samples.push(...(await samplesOf(bench, name)).filter(({ length }) => length));
  const names = [...FEATURES, "bias", "score", "trust"];
  for (const [row, weights] of fitRanking(samples, 1).entries()) {
    console.log(`  ${names[row]}: [${Array.from(weights, (weight) => Number(weight.toFixed(3))).join(", ")}],`);
  }
}
