/** The two Swedish tables of Östling (2018) on our data. */
import { readText } from "../../src/corpus/read-text.js";
import type { TestWord } from "../../src/score/dictionary.js";
import { embed } from "../../src/tasks/vectors/embed.js";
import { type MapOptions, map } from "../../src/tasks/vectors/map.js";
import { project } from "../../src/tasks/vectors/project.js";
import { alignTokenized, type TokenizedText, tokenize } from "../../src/tasks/vectors/tokenized.js";
import { indexLines } from "../../src/text/indexed.js";
import type { ProjectionMethod } from "../../src/vectors/methods.js";
import type { ProjectionSource } from "../../src/vectors/projection/evidence.js";
import { projectVectors } from "../../src/vectors/projection/project.js";
import type { WordVectors } from "../../src/vectors/word-vectors.js";
import { biblePath, testamentPath } from "../bibles.js";
import type { Bench } from "../measure.js";
import { distanceProperties } from "./distances.js";
import {
  commonestGloss,
  englishPath,
  output,
  percent,
  type Row,
  scoreVectors,
  splitByHeadword,
  wordListPath,
  wordTest,
} from "./testing.js";

/** Each source in the order in which it is added, with the slides' figures once it is. */
const UNRELATED = {
  "ind-ags": "13.7 / 34.4 / 17.3 / 33.5",
  "fin-1938": "23.1 / 46.2 / 22.3 / 39.4",
  "hun-karoli": "25.5 / 49.3 / 23.4 / 39.9",
  "tur-obt": "26.9 / 50.1 / 23.5 / 40.0",
  "ekk-ebible": "26.7 / 50.4 / 23.6 / 39.5",
};
const RELATED = {
  "nob-1930": "27.5 / 49.3 / 34.4 / 52.1",
  "nld-svv": "34.4 / 58.2 / 38.1 / 56.2",
  "dan-1931": "36.8 / 60.5 / 38.6 / 56.9",
  "fin-1938": "38.9 / 61.5 / 37.3 / 55.2",
  "pol-gdanska": "40.0 / 62.3 / 37.2 / 55.6",
};
const SMITH = "50.1 / 68.6 / 52.5 / 72.2";

/** One source's alignment with Swedish, under its two kinds of vectors. */
type Source = Record<"projected" | "mapped", ProjectionSource>;

async function embedAndMap(
  bench: Bench,
  name: string,
  options: Pick<MapOptions, "wordlist" | "method">,
): Promise<WordVectors> {
  const embedded = output(bench, "embedded");
  await embed(biblePath(bench, name), embedded);
  return map(embedded.out, englishPath(bench), { ...options, ...output(bench, "mapped") });
}

async function prepareSource(bench: Bench, swedish: TokenizedText, name: string): Promise<Source> {
  const text = testamentPath(bench, name);
  const english = { text: testamentPath(bench, "eng-bsb"), vectors: englishPath(bench) };
  const projected = await project(text, { source: [english], ...output(bench, "projected") });
  const mapped = await embedAndMap(bench, name, { wordlist: wordListPath(bench, name) });
  const aligned = alignTokenized(swedish, await readText(text), projected.forms.tokenizer, {});
  return { projected: { ...aligned, vectors: projected }, mapped: { ...aligned, vectors: mapped } };
}

/** The commonest gloss of each test word, with all the test words that have it. */
function reversed(test: readonly TestWord[], english: WordVectors): TestWord[] {
  const wordsOf = new Map<string, string[]>();
  for (const { word, glosses } of test) {
    for (const gloss of glosses) wordsOf.set(gloss, [...(wordsOf.get(gloss) ?? []), word]);
  }
  const asked = new Set(test.flatMap((word) => commonestGloss(word, english) ?? []));
  return Array.from(asked, (word) => ({ word, glosses: wordsOf.get(word) ?? [] }));
}

export async function ostlingTables(
  bench: Bench,
  english: WordVectors,
): Promise<Record<"unrelated" | "related" | "filters" | "distances", Row[]>> {
  const { test, wordlist } = splitByHeadword(bench, await wordTest(bench, "swe-1917"), 3);
  const reverseTest = reversed(test, english);
  const bothWays = (vectors: WordVectors): string => {
    const directions = [
      scoreVectors(english, vectors, reverseTest, { exact: true }),
      scoreVectors(vectors, english, test),
    ];
    return percent(...directions.flatMap(({ all }) => [all.at1.value, all.at5.value]));
  };

  const swedish = tokenize(await readText(testamentPath(bench, "swe-1917")));
  const vocabulary = indexLines(swedish.lines);
  const sources: Record<string, Source> = {};
  for (const name of Object.keys({ ...UNRELATED, ...RELATED }))
    sources[name] = await prepareSource(bench, swedish, name);
  const from = (names: string[], kind: keyof Source, method?: ProjectionMethod): WordVectors =>
    projectVectors(
      vocabulary,
      names.map((name) => sources[name][kind]),
      { method },
    );
  const smith = await embedAndMap(bench, "swe-1917", { wordlist, method: "orthogonal" });
  const baseline = { Sources: "Smith et al. (2017)", Slides: SMITH, "Whole chain": bothWays(smith) };

  const labelOf = (names: string[]): string => names.map((name) => name.slice(0, 3)).join("+");
  const addedInTurn = (figures: Record<string, string>): Row[] =>
    Object.values(figures).map((slides, index) => {
      const names = Object.keys(figures).slice(0, index + 1);
      return {
        Sources: labelOf(names),
        Slides: slides,
        "Whole chain": bothWays(from(names, "mapped")),
        "Via English, `coherent-links`": bothWays(from(names, "projected", "coherent-links")),
        "Via English, default": bothWays(from(names, "projected")),
      };
    });
  const three = Object.keys(RELATED).slice(0, 3);
  const methods = ["mean", "coherent-links", "coherent-types", "consensus"] as const;
  const spaces = {
    "Mapped (`orthogonal`)": smith,
    "Projected, whole chain": from(three, "mapped"),
    "Projected via English": from(three, "projected"),
  };
  return {
    unrelated: [...addedInTurn(UNRELATED), baseline],
    related: [...addedInTurn(RELATED), baseline],
    filters: methods.map((method) => ({
      Method: `\`${method}\``,
      [labelOf(three)]: bothWays(from(three, "projected", method)),
    })),
    distances: Object.entries(spaces).map(([name, vectors]) => ({
      "Swedish vectors": name,
      ...distanceProperties(vectors, english, test),
    })),
  };
}
