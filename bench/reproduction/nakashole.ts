/** Table 4 of Nakashole (2018) on our data, with Elaka's defaults beside the paper's recipe. */
import type { DictionaryScores, TestWord } from "../../src/score/dictionary.js";
import { readWordTest } from "../../src/tasks/score/score-dictionary.js";
import { embed } from "../../src/tasks/vectors/embed.js";
import { type MapOptions, map } from "../../src/tasks/vectors/map.js";
import { transfer } from "../../src/tasks/vectors/transfer.js";
import type { TransferMethod } from "../../src/vectors/methods.js";
import type { WordVectors } from "../../src/vectors/word-vectors.js";
import { biblePath, testamentPath } from "../bibles.js";
import type { Bench } from "../measure.js";
import {
  englishPath,
  output,
  percent,
  type Row,
  scoreVectors,
  splitByHeadword,
  wordListPath,
  wordTest,
} from "./testing.js";

/** Deep enough for the k at which chance reaches 10%. */
const DEPTH = 1800;

function row(label: string, paper: string, { all }: DictionaryScores): Row {
  const ours = percent(all.at1.value, all.at5.value, all.at10.value, all.atChanceTenth.value);
  return { "Our data and method": label, Words: all.words, Elaka: ours, Paper: paper };
}

function chanceRow(label: string, paper: string, { chance, all }: DictionaryScores): Row {
  if (chance.kForTenth > DEPTH) throw new Error(`Chance reaches 10% only at k = ${chance.kForTenth}.`);
  return {
    "Our data and method": `${label}, at random`,
    Words: all.words,
    Elaka: percent(chance.at1, chance.at5, chance.at10, 10),
    Paper: paper,
  };
}

interface Language {
  label: string;
  bible: string;
  wordlist: string;
  test: TestWord[];
  /** The paper's row and its figures. */
  paper: [name: string, figures: string];
}

async function mappingRows(
  bench: Bench,
  english: WordVectors,
  { label, bible, wordlist, test, paper }: Language,
): Promise<Row[]> {
  const [words, subwords] = [output(bench, "words"), output(bench, "subwords")];
  await embed(biblePath(bench, bible), { ...words, subwords: false });
  await embed(biblePath(bench, bible), subwords);
  const score = async (source: string, method?: MapOptions["method"]): Promise<DictionaryScores> =>
    scoreVectors(
      await map(source, englishPath(bench), { ...output(bench, "mapped"), wordlist, method }),
      english,
      test,
      { top: DEPTH },
    );
  const published = await score(words.out, "ridge");
  return [
    row(`${label}, whole words and \`ridge\``, paper.join(": "), published),
    chanceRow(label, `${paper[0]} (RD): 0 / 0 / 0 / 10`, published),
    row(`${label}, subwords and \`orthogonal\``, "", await score(subwords.out, "orthogonal")),
    row(`${label}, subwords and \`self-learning\``, "", await score(subwords.out, "self-learning")),
    row(`**${label}, defaults**`, "", await score(subwords.out)),
  ];
}

async function transferRows(bench: Bench, english: WordVectors): Promise<Row[]> {
  const score = async (name: string, sister: string, method?: TransferMethod): Promise<DictionaryScores> => {
    const inputs = {
      related: testamentPath(bench, sister),
      wordlist: wordListPath(bench, sister),
      vectors: englishPath(bench),
    };
    const vectors = await transfer(testamentPath(bench, name), { ...inputs, ...output(bench, "transferred"), method });
    return scoreVectors(vectors, english, await wordTest(bench, name), { top: DEPTH });
  };
  const joint = await score("nde-ebible", "zul-ces", "joint");
  return [
    row(
      "Ndebele from Italian, `joint`",
      "EN-ND (J-IT): 0 / 0 / 0 / 39",
      await score("nde-ebible", "ita-riveduta", "joint"),
    ),
    row("Ndebele from Zulu, `joint`", "EN-ND (J-KW): 7 / 16 / 18 / 63", joint),
    row(
      "Ndebele from Zulu, `replace`",
      "EN-ND (J-KW-R): 10 / 18 / 20 / 60",
      await score("nde-ebible", "zul-ces", "replace"),
    ),
    chanceRow("Ndebele", "EN-ND (RD): 0 / 0 / 0 / 10", joint),
    row("**Ndebele from Zulu, default**", "", await score("nde-ebible", "zul-ces")),
    row("**Swedish from Danish, default**", "", await score("swe-1917", "dan-1931")),
    row("**Swedish from Russian, default**", "", await score("swe-1917", "rus-synodal")),
  ];
}

export async function nakasholeTable(bench: Bench, english: WordVectors): Promise<Row[]> {
  const swahili = { wordlist: wordListPath(bench, "swh"), test: await wordTest(bench, "mapping/swh-onen") };
  const italian = splitByHeadword(bench, await readWordTest(wordListPath(bench, "ita")), 5);
  return [
    ...(await mappingRows(bench, english, {
      ...swahili,
      label: "Swahili",
      bible: "swh-onen",
      paper: ["EN-KW", "30 / 56 / 58 / 86"],
    })),
    ...(await mappingRows(bench, english, {
      ...italian,
      label: "Italian",
      bible: "ita-riveduta",
      paper: ["EN-IT", "34 / 48 / 54 / 94"],
    })),
    ...(await transferRows(bench, english)),
  ];
}
