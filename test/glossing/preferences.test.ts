import { expect, test } from "vitest";
import { findPreferences } from "../../src/glossing/ranking/preferences.js";
import { Ranker } from "../../src/glossing/ranking/ranker.js";

const [TORRENT, RIVER] = [0, 1];

test("a gloss that a person put in the machine's place overtakes it for another word", () => {
  // One unit passes on the only feature, by which "torrent" has five times the odds of "river".
  const weights = {
    features: { odds: [1, 0, 0, 0] },
    bias: [0, 0, 0, 0],
    outputs: { score: [1, 0, 0, 0, 0], trust: [0, 0, 0, 0, 0] },
  };
  const describer = {
    candidates: { chosen: { keys: [TORRENT, RIVER] }, count: 2 },
    describe: (lemma) => Float64Array.of(lemma === TORRENT ? Math.log(5) : 0),
  };
  const wordHeads = {
    starts: Int32Array.of(0, 2),
    columns: Int32Array.of(TORRENT, RIVER),
    values: Float32Array.of(3, 3),
  };
  const best = (origin) => {
    const hintsOn = new Map([[0, [{ word: "mto", gloss: "river", belief: 1, origin, lemma: RIVER, links: 3 }]]]);
    return new Ranker(weights, ["odds"], findPreferences({ hintsOn, wordHeads }, 2)).best(describer, 1)[0].lemma;
  };
  expect([best("sister language"), best("decision")]).toEqual([TORRENT, RIVER]);
});
