import fc from "fast-check";
import { expect, test } from "vitest";
import { kernels, lineFields, roomFor } from "../../src/align/kernels.js";
import { JUMPS, MARGIN, REACH } from "../../src/align/shape.js";
import { allocate, withHeap } from "../../src/compute/heap.js";
import { Random } from "../../src/core/random.js";

/** Every way in which `words` words can each choose one of `positions`, or none (0). */
function* alignments(words, positions) {
  if (words === 0) return yield [];
  for (const rest of alignments(words - 1, positions))
    for (let choice = 0; choice <= positions; choice++) yield [...rest, choice];
}

test("forward-backward posteriors equal the sum over every alignment of three words", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), fc.nat(), (positions, seed) =>
      withHeap(() => {
        const random = new Random(seed);
        const [words, room, stride] = [3, roomFor(12), 4 * Math.ceil((positions + 2) / 4)];
        const [line, other] = [
          { ...lineFields(room), length: words + 2 },
          { ...lineFields(room), length: positions + 2 },
        ];
        for (let j = 1; j <= words; j++) {
          line.none[j] = random.uniform();
          for (let i = 1; i <= positions; i++) line.emissions[j * stride + i] = random.uniform();
        }
        line.emissions[(words + 1) * stride + positions + 1] = 1;
        for (let row = 0; row < JUMPS; row++)
          for (let i = 0; i < positions + 2; i++) other.jumps[row * room + MARGIN + i] = random.uniform();
        const jumpRow = (row, from) => other.jumps[row * room + MARGIN + from];
        const jump = (from, to) =>
          jumpRow(JUMPS - 1, from) + (Math.abs(to - from) <= REACH ? jumpRow(REACH + to - from, from) : 0);

        let total = 0;
        const expected = new Float64Array(line.posteriors.length);
        for (const choices of alignments(words, positions)) {
          let [weight, at] = [1, 0];
          choices.forEach((i, j) => {
            weight *= i ? jump(at, i) * line.emissions[(j + 1) * stride + i] : line.none[j + 1];
            at = i || at;
          });
          weight *= jump(at, positions + 1);
          total += weight;
          for (const [j, i] of choices.entries()) if (i) expected[(j + 1) * stride + i] += weight;
        }

        const logTotal = kernels.call.hmmPosteriors(
          kernels.record("Line", line),
          kernels.record("Line", other),
          allocate(Float32Array, 3 * room),
        );
        expect(logTotal).toBeCloseTo(Math.log(total), 4);
        for (let cell = stride; cell < (words + 1) * stride; cell++)
          expect(line.posteriors[cell]).toBeCloseTo(expected[cell] / total, 4);
      }),
    ),
    { numRuns: 30 },
  );
});
