/** Results go to standard output; notices and, on a terminal, one line of progress go to standard error. */
import type { ReadOptions } from "../core/read.js";
import type { Progress, RunOptions } from "../core/run.js";
import { batched, type Content, isClosedPipe } from "../core/write.js";
import { writeOutput } from "./standard-output.js";

const REDRAW_MS = 100;
const BAR_WIDTH = 20;
/** An estimate from less than this is mostly noise. */
const ESTIMATE_AFTER_MS = 2000;

let shown: { step: string; began: number; drawn: number } | undefined;

function clearProgress(): void {
  if (shown) process.stderr.write("\r\x1b[K");
  shown = undefined;
}
process.on("exit", clearProgress);
// The work goes on when notices cannot be written, since its files are still wanted.
process.stderr.on("error", (error) => {
  if (!isClosedPipe(error)) process.exitCode = 1;
});

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 90) return `${seconds} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function drawProgress({ step, fraction, detail }: Progress): void {
  if (!process.stderr.isTTY) return;
  const now = Date.now();
  if (shown?.step === step && now - shown.drawn < REDRAW_MS) return;
  shown = { step, began: shown?.step === step ? shown.began : now, drawn: now };
  const elapsed = now - shown.began;
  const bar = "#".repeat(Math.round(Math.min(1, fraction) * BAR_WIDTH)).padEnd(BAR_WIDTH, ".");
  const left = elapsed > ESTIMATE_AFTER_MS && fraction > 0 && `${duration(elapsed / fraction - elapsed)} left`;
  const line = [step, `[${bar}]`, detail, left].filter(Boolean).join("  ");
  process.stderr.write(`\r\x1b[K${line.slice(0, (process.stderr.columns || 80) - 1)}`);
}

export function notify(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

/** Writes to standard output, no faster than its reader takes it, and stops if the reader has left. Lines bring their own endings. */
export async function print(content: Content): Promise<void> {
  clearProgress();
  for (const piece of batched(content)) {
    if (!(await writeOutput(piece))) return;
  }
}

/** A command's options, with progress and notices sent to the terminal. */
export function onTerminal<Options extends object>(options: Options): Options & RunOptions {
  return { ...options, onProgress: drawProgress, onNotice: notify };
}

export function jsonLines(items: readonly unknown[]): string[] {
  return items.map((item) => `${JSON.stringify(item)}\n`);
}

/** Tells a person at the keyboard how to end standard input, if `path` stands for that. */
export function inviteTyping(path: string): void {
  if (path === "-" && process.stdin.isTTY) notify("Type some lines, then press Ctrl-D (Ctrl-Z and Enter on Windows).");
}

/** The lines of a file, or for `-` of standard input. */
export async function linesIn(path: string, options: ReadOptions): Promise<string[]> {
  inviteTyping(path);
  const { readLines } = await import("../core/read.js");
  return readLines(path, onTerminal(options));
}

/** A word from each line of standard input. */
export async function typedWords(options: ReadOptions): Promise<string[]> {
  return (await linesIn("-", options)).map((line) => line.trim()).filter(Boolean);
}

/** The file that an option names, or nothing for `-`, which asks for the result to be printed. */
export function unlessStandardOutput(path: string | undefined): string | undefined {
  return path === "-" ? undefined : path;
}
