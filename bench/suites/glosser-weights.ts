/**
 * Moves the weights from which the glosser starts to the mean of those that it learns from each language's training
 * sentences, and writes them. A feature that those never show, such as a dictionary's hint, keeps its weight.
 */
import { writeFileSync } from "node:fs";
import { readText } from "../../src/corpus/read-text.js";
import { itemsOfPassage } from "../../src/glossing/interlinear/items.js";
import { generalSlots } from "../../src/glossing/interlinear/ranker.js";
import STARTING_WEIGHTS from "../../src/glossing/interlinear/starting-weights.json" with { type: "json" };
import { trainGlosser } from "../../src/glossing/interlinear/train.js";
import { saveLines } from "../bibles.js";
import { GLOSSED_LANGUAGES, recordsOf, withMarkers } from "../glossed-texts.js";
import type { Bench } from "../measure.js";

const PATH = "src/glossing/interlinear/starting-weights.json";
/** The start matters most to a project that has few sentences. */
const SENTENCES = 400;

async function learnedWeights(bench: Bench, language: string): Promise<Float32Array> {
  const records = recordsOf(bench.data, language, "train").slice(0, SENTENCES);
  const { segments } = await readText(saveLines(bench, "glossed.txt", [withMarkers(records, "tmgl")]));
  const sentences = segments.map((passage, index) => ({
    items: itemsOfPassage(passage),
    translation: /^\\l (.*)/m.exec(records[index])?.[1] ?? "",
  }));
  return trainGlosser(sentences).weights;
}

export async function run(bench: Bench): Promise<void> {
  const learned: Float32Array[] = [];
  for (const language of Object.keys(GLOSSED_LANGUAGES)) learned.push(await learnedWeights(bench, language));
  const means = Object.keys(STARTING_WEIGHTS).map((name) => {
    const total = learned.reduce((sum, weights) => sum + weights[generalSlots.at(name)], 0);
    return [name, Number((total / learned.length).toFixed(2))];
  });
  writeFileSync(PATH, `${JSON.stringify(Object.fromEntries(means), null, 2)}\n`);
  console.log(`Wrote ${PATH}`);
}
