/** The run of 5 sources and 20 New Testaments that the suites on `align-many` share. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { biblePath } from "./bibles.js";
import type { Bench } from "./measure.js";

export const SOURCES = ["eng-bsb", "fra-lsg", "deu-1912", "fin-1938", "ind-ags"];
export const TARGETS =
  `alw-ebible amo-ebible arb-vandyck ceb-pinadayag chr-1860 dif-ebible ewe-ebible hau-ebible hin-irv isl-ebible
  kor-rv luo-ebible nno-1921 plt-1865 quc-tt swh-ulb tur-obt twi-asante vie-1934 zul-ces`.split(/\s+/);
export const PAIRS = SOURCES.length * TARGETS.length;
/** The run in Östling's slides. */
export const SLIDES = { sources: 168, targets: 1407 };

export function command(bench: Bench, out: string, withVectors: boolean): string[] {
  const sources = SOURCES.map((name) => biblePath(bench, name));
  if (withVectors) sources[0] += `=${join(bench.data, "vectors", "eng.vec.gz")}`;
  return [
    "align-many",
    "--source",
    ...sources,
    "--target",
    ...TARGETS.map((name) => biblePath(bench, name)),
    "--out",
    out,
  ];
}

export function filesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}
