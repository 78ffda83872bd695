import { expect, test } from "vitest";
import { Random } from "../../src/core/random.js";
import { confidenceOf, fitCalibration } from "../../src/glossing/ranking/calibration.js";

test("merits that overstate the odds fourfold are brought down to the truth", () => {
  const random = new Random(1);
  const trials = Array.from({ length: 20_000 }, () => {
    const merit = 0.01 + 0.98 * random.uniform();
    return { merit, right: random.uniform() < merit / (merit + 4 * (1 - merit)) };
  });
  const calibration = fitCalibration(trials);
  expect(confidenceOf(0.5, calibration)).toBeCloseTo(0.2, 1);
  expect(confidenceOf(0.8, calibration)).toBeCloseTo(0.5, 1);
});

test("no trials leave merits as they are, and contrary trials do not turn their order round", () => {
  expect(confidenceOf(0.3, fitCalibration([]))).toBeCloseTo(0.3);
  const contrary = fitCalibration(
    Array.from({ length: 500 }, (_, n) => ({ merit: n % 2 ? 0.9 : 0.1, right: n % 2 === 0 })),
  );
  expect(confidenceOf(0.9, contrary)).toBeGreaterThan(confidenceOf(0.1, contrary));
});
