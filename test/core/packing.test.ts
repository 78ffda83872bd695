import fc from "fast-check";
import { expect, test } from "vitest";
import { pack, unpack } from "../../src/core/packing.js";

test("data with typed arrays, also views of larger ones, comes back as it was", () => {
  const part = fc.record(
    { text: fc.string({ unit: "grapheme" }), ids: fc.int32Array(), weights: fc.float32Array() },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(part), (parts) => {
      const data = { parts: parts.map((one) => ({ ...one, ids: one.ids.subarray(1) })), none: null };
      expect(unpack(pack(data))).toEqual(data);
    }),
  );
});

test("a block that is cut anywhere is refused, even where other bytes follow it in memory", () => {
  const packed = pack({ ids: Int32Array.of(1, 2), weights: Float32Array.of(0.5) });
  for (let length = 0; length < packed.length; length++) expect(() => unpack(packed.subarray(0, length))).toThrow();
});
