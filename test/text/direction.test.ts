import { expect, test } from "vitest";
import { isolated } from "../../src/text/direction.js";

test("each right-to-left phrase of a message is isolated, without the punctuation and numbers around it", () => {
  expect(isolated("moved “عبد الله”, “كتاب” (3) to שלום.")).toBe(
    "moved “\u2067عبد الله\u2069”, “\u2067كتاب\u2069” (3) to \u2067שלום\u2069.",
  );
  expect(isolated("Saved: “water”")).toBe("Saved: “water”");
});
