/** `npm run bench -- DATA [SUITE...]` runs the suites, or all of them, on a folder of public data. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import type { Bench } from "./measure.js";

const suites = readdirSync(new URL("suites", import.meta.url)).map((name) => basename(name, ".ts"));
const [data, ...chosen] = process.argv.slice(2);
if (!data || chosen.some((suite) => !suites.includes(suite))) {
  console.error(
    `Usage: npm run bench -- DATA [SUITE...]\nSuites: ${suites.join(", ")}\ndocs/benchmarks.md describes DATA.`,
  );
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const suite of chosen.length ? chosen : suites) {
  const bench: Bench = { data: resolve(data), scratch: mkdtempSync(join(tmpdir(), "elaka-bench-")) };
  try {
    await (await import(`./suites/${suite}.js`)).run(bench);
  } finally {
    rmSync(bench.scratch, { recursive: true, force: true });
  }
}
