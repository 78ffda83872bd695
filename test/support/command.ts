import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/elaka.js", import.meta.url));

/** Runs the built command to its end. */
export function elaka(args: string[], options: { input?: string; cwd?: string; env?: NodeJS.ProcessEnv } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}

/** A child process, with all that it has printed and its exit status to come. `env` is added to this process's. */
export function started(command: string, args: string[], { cwd = undefined, env = {} } = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env } });
  const run = { child, ended: once(child, "close").then(([status]) => status), output: "" };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (piece) => (run.output += piece));
  return run;
}

/** The address of a module, for Node's `--import`. */
export const moduleOf = (source: string) => `data:text/javascript,${encodeURIComponent(source)}`;
