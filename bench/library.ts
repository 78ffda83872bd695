/** Timing a function of the built library in a fresh process. */
import type * as library from "../src/index.js";
import { median, timed } from "./measure.js";

type Library = typeof library;
type Arguments<Name extends keyof Library> = Library[Name] extends (...args: infer Given) => unknown ? Given : never;

const LIBRARY = new URL("../dist/index.js", import.meta.url).href;
const CALLS = 8;
const CALLER = `
  import { readFileSync } from "node:fs";
  const [name, args] = JSON.parse(readFileSync(0, "utf8"));
  const marks = [performance.now()];
  const library = await import(${JSON.stringify(LIBRARY)});
  for (let call = 0; call < ${CALLS}; call++) {
    await library[name](...args);
    marks.push(performance.now());
  }
  console.log(JSON.stringify(marks.slice(1).map((mark, call) => mark - marks[call])));`;

/** In ms: the import with the first call, and the median of later calls. */
export function timeCalls<Name extends keyof Library>(name: Name, ...args: Arguments<Name>): [number, number] {
  const { stdout } = timed(process.execPath, ["--input-type=module", "-e", CALLER], JSON.stringify([name, args]));
  const [first, ...later]: number[] = JSON.parse(stdout);
  return [first, median(later)];
}
