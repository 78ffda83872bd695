import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../../src/core/random.js";
import { beamSearch } from "../../../src/neural/translator/beam.js";
import { RENDERINGS } from "../../../src/neural/translator/source-words.js";
import { UNLISTED } from "../../../src/neural/translator/vocabulary.js";

const [A, B, C, RARE] = [2, 3, 4, 99];

/** A source word. Without letters or a rendering it earns no bonus, so that a search goes by probability alone. */
const token = (rendering = UNLISTED, letters = 0) => ({
  letters,
  renderings: new Int32Array(RENDERINGS).fill(UNLISTED).fill(rendering, 0, 1),
  probabilities: new Float32Array(RENDERINGS).fill(1, 0, 1),
});
const PLAIN = [token(), token()];

/** A decoder whose prediction depends on the words so far. `model` gives the chances of the end, A, B, C and a copy. */
function decoderOf(...models) {
  const goingAt = [];
  const step = async (paths) => {
    goingAt.push(paths.map(({ length }) => length));
    return paths.map((ofRow, row) =>
      ofRow.map(({ words }) => {
        const [end, a, b, c, copy = 0] = models[row](words);
        return { generated: Float32Array.of(end, 0, a, b, c), copied: Float32Array.of(0, copy, 0) };
      }),
    );
  };
  return { step, goingAt };
}

async function search(model, width, sentence = PLAIN) {
  const [found] = await beamSearch(decoderOf(model).step, [sentence], width, () => 1);
  return found;
}

const END = [1, 0, 0, 0];
const gardenPath = ([first, second]) => {
  if (second) return END;
  if (!first) return [0, 0.6, 0.4, 0];
  return first === A ? [0, 0.3, 0.3, 0.4] : [0, 0, 0.1, 0.9];
};

test("a wider beam finds the sentence whose first word is not the likeliest", async () => {
  expect((await search(gardenPath, 1))[0].words).toEqual([A, C]);
  const [best, second] = await search(gardenPath, 2);
  expect([best.words, second.words]).toEqual([
    [B, C],
    [A, C],
  ]);
  expect(best.probabilities).toEqual([expect.closeTo(0.4), expect.closeTo(0.9)]);
});

test("a beam that holds every hypothesis finds the likeliest of all sentences of up to three words", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const model = (words) => {
        const random = new Random(seed + Number(words.join("")));
        const weights = [0.2, 1, 1, 1].map((most) => 0.01 + most * random.uniform() ** 3);
        return words.length === 3 ? END : weights.map((weight) => weight / weights.reduce((a, b) => a + b));
      };
      const chanceOf = (words) =>
        words.reduce((chance, word, at) => chance * model(words.slice(0, at))[word - 1], model(words)[0]);
      const longer = (all) => all.flatMap((words) => [A, B, C].map((word) => [...words, word]));
      const all = [longer([[]]), longer(longer([[]])), longer(longer(longer([[]])))].flat();
      const [{ words }] = await search(model, 27);
      expect(chanceOf(words)).toBeCloseTo(Math.max(...all.map(chanceOf)), 6);
    }),
  ));

test("a sentence that has ended is asked for no more, and the others are not affected", async () => {
  const counting = (length) => (words) => (words.length < length ? [0, 0, 0, 0].with(1 + (words.length % 3), 1) : END);
  const { step, goingAt } = decoderOf(counting(1), counting(3));
  const found = await beamSearch(step, [PLAIN, PLAIN], 2, () => 1);
  expect(found.map(([{ words }]) => words)).toEqual([[A], [A, B, C]]);
  expect(goingAt).toEqual([
    [1, 1],
    [1, 1],
    [0, 1],
    [0, 1],
  ]);
});

test("a model that never ends is stopped, and the translation is not empty even where that is likeliest", async () => {
  const { step, goingAt } = decoderOf(() => [1e-9, 0.5, 0.5, 0]);
  await beamSearch(step, [PLAIN], 2, () => 1);
  expect(goingAt.length).toBeLessThan(15);
  expect((await search(() => [0.99, 0.01, 0, 0], 2))[0].words).toEqual([A]);
});

test("a source word is rendered although ending without it is a little likelier", async () => {
  const model = ({ length }) => [[0, 1, 0, 0], [0.6, 0, 0, 0, 0.4], END][length];
  expect((await search(model, 2, [token(), token(RARE, 4), token()]))[0].words).toEqual([A, RARE]);
});
