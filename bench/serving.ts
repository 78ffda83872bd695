/** The page's server as a process, and calls to it as the page makes them. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { COMMAND } from "./measure.js";

/** Gets a path under /api, or posts `body` to it, and gives the answer's text. */
export type Call = (path: string, body?: object) => Promise<string>;

export async function withServer<Result>(
  folder: string,
  use: (call: Call, pid: number | undefined) => Promise<Result>,
): Promise<Result> {
  const server = spawn(process.execPath, [COMMAND, "serve", folder, "--port", "0"]);
  try {
    const { origin, searchParams } = new URL(String((await once(server.stdout, "data"))[0]));
    const headers = { "Elaka-Key": searchParams.get("key") ?? "" };
    const call: Call = async (path, body) => {
      const method = body ? "POST" : "GET";
      const response = await fetch(`${origin}/api/${path}`, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.text();
    };
    return await use(call, server.pid);
  } finally {
    server.kill();
  }
}
