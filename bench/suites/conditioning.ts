/** Whether a translator that is told each language's vector does better on unseen relatives of its sources. */
import { join } from "node:path";
import { type Bench, elaka, printTable } from "../measure.js";
import { actsIn, projectedSide, scoresOf, trainingArguments, withoutActs } from "../translation-data.js";

const SOURCES = ["sna-ebible", "zul-ces", "ces-bkr", "pol-gdanska", "fin-1938", "tur-obt", "tgl-1905", "deu-1912"];
const UNSEEN = ["nde-ebible", "swh-onen", "hrv-ebible", "ekk-ebible", "ceb-pinadayag", "nld-svv"];
const STEPS = { languages: "2000", translator: "2000" };
/** Every so many of the verses of Acts are translated. */
const PERIOD = 2;

export function run(bench: Bench): void {
  const [world, plain, conditioned] = ["world", "plain", "conditioned"].map((name) => join(bench.scratch, name));
  const texts = [...SOURCES, ...UNSEEN].map((name) => withoutActs(bench, name, "testament"));
  elaka(["languages", "train", ...texts, "--steps", STEPS.languages, "--out", world]);
  const training = ["mt", "train", ...trainingArguments(bench, SOURCES, "testament"), "--steps", STEPS.translator];
  console.log(`\nPlain: ${elaka([...training, "--out", plain]).stdout.trim()}`);
  console.log(`Conditioned: ${elaka([...training, "--languages", world, "--out", conditioned]).stdout.trim()}`);
  const rows = UNSEEN.map((name) => {
    const { vectors } = projectedSide(bench, name, "testament");
    const [lines, references] = actsIn(bench, name).map((side) => side.filter((_, line) => line % PERIOD === 0));
    const chrF = (model: string, ...flags: string[]): number => {
      const { stdout } = elaka(["mt", "translate", model, "--vectors", vectors, ...flags], lines.join("\n"));
      return scoresOf(stdout.split("\n").slice(0, lines.length), references).chrF;
    };
    return {
      language: name,
      plain: chrF(plain),
      conditioned: chrF(conditioned, "--language", name),
      "conditioned, not told": chrF(conditioned),
    };
  });
  printTable("Zero-shot chrF on Acts", rows);
}
