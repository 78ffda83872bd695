/** Timing whole processes, and printing what was measured. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** What a suite is given. Each file in suites/ exports `run(bench)`. */
export interface Bench {
  /** The folder of public data that the user named. */
  data: string;
  /** A folder for files that the suite makes. */
  scratch: string;
}

export interface Measurement {
  seconds: number;
  stdout: string;
}

export const COMMAND = fileURLToPath(new URL("../dist/elaka.js", import.meta.url));

/** Runs a process to its end, and throws if it fails. */
export function timed(command: string, args: string[], input?: string): Measurement {
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(command, args, { input, encoding: "utf8", maxBuffer: 2 ** 29 });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} failed: ${error?.message ?? stderr.slice(-500)}`);
  return { seconds, stdout };
}

export function elaka(args: string[], input?: string): Measurement {
  return timed(process.execPath, [COMMAND, ...args], input);
}

/** Like `elaka`, with the process's peak resident memory. */
export function elakaWithMemory(bench: Bench, args: string[], input?: string): Measurement & { megabytes: number } {
  const file = join(bench.scratch, "peak-memory");
  // On Linux a child's `maxRSS` starts at its parent's, but the peak in /proc does not.
  const probe = `import { readFileSync, writeFileSync } from "node:fs";
    const peak = () => process.platform === "linux"
      ? /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]
      : String(process.resourceUsage().maxRSS);
    process.on("exit", () => writeFileSync(${JSON.stringify(file)}, peak()));`;
  const flags = ["--import", `data:text/javascript,${encodeURIComponent(probe)}`];
  const measurement = timed(process.execPath, [...flags, COMMAND, ...args], input);
  return { ...measurement, megabytes: Number(readFileSync(file, "utf8")) / 1024 };
}

/** Whether `python3` can import a peer. */
export function hasPeer(module: string): boolean {
  const found = spawnSync("python3", ["-c", `import ${module}`]).status === 0;
  if (!found) console.log(`python3 cannot import ${module}, so it is left out.`);
  return found;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Rows as a Markdown table, with numbers to three significant digits. */
export function markdownTable(rows: Record<string, string | number>[]): string {
  const columns = [...new Set(rows.flatMap((row) => Object.keys(row)))];
  const cell = (value: string | number = ""): string =>
    typeof value === "string"
      ? value
      : value.toLocaleString("en", value < 1000 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
  const lines = [columns, columns.map(() => "---"), ...rows.map((row) => columns.map((column) => cell(row[column])))];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function printTable(title: string, rows: Record<string, string | number>[]): void {
  console.log(`\n${title}\n\n${markdownTable(rows)}`);
}
