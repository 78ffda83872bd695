import fc from "fast-check";
import { expect, test } from "vitest";
import { Tally } from "../../src/compute/sparse.js";

test("ranking a tally brings its largest sums to the front, and loses no key", () => {
  const cells = fc.array(fc.tuple(fc.nat(19), fc.integer({ min: 1, max: 50 })));
  fc.assert(
    fc.property(cells, fc.integer({ min: 1, max: 25 }), (added, most) => {
      const [tally, sums] = [new Tally(20), Array(20).fill(0)];
      for (const [key, amount] of added) {
        tally.add(key, amount);
        sums[key] += amount;
      }
      const front = Array.from(tally.keys.subarray(0, tally.rank(most)), (key) => sums[key]);
      expect(front).toEqual(
        sums
          .filter(Boolean)
          .sort((a, b) => b - a)
          .slice(0, most),
      );
      tally.clear();
      expect([...tally.sums]).toEqual(Array(20).fill(0));
    }),
  );
});
