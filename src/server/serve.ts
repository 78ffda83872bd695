/** Serves the page for one project, to this computer only. */
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { checkProjectFolder } from "../store/folder.js";
import { createApp } from "./app.js";
import { Builder } from "./builder.js";
import { ServedFolder } from "./workspace.js";

export interface ServeOptions extends Pick<RunOptions, "threads" | "seed"> {
  /** 0 takes any free port. Default: 8417, or any free port when that is taken. */
  port?: number;
}

export interface Serving {
  /** The page's address, with the key without which the server gives out nothing of the project. */
  url: string;
  /** An address that leads to `url` only once, and so is safe among the arguments of a browser. */
  oneTimeUrl: string;
  /** Stops the server and any work that it started. */
  close(): Promise<void>;
}

/** The same port each time lets an open tab carry on after a restart, with the key that the new tab stores. */
const USUAL_PORT = 8417;
const LOOPBACK = "127.0.0.1";

function newSecret(): string {
  return randomBytes(12).toString("hex");
}

async function listen(server: Server, port: number | undefined): Promise<void> {
  try {
    await once(server.listen(port ?? USUAL_PORT, LOOPBACK), "listening");
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    const cause = (error as NodeJS.ErrnoException).code === "EADDRINUSE" ? "is in use" : "cannot be used";
    throw new ElakaError(`Port ${port} ${cause}. Choose another with --port.`);
  }
}

/** Starts the page for the project in `folder`, which may be new or empty. */
export async function serveProject(folder: string, options: ServeOptions = {}): Promise<Serving> {
  checkProjectFolder(folder);
  const workspace = new ServedFolder(folder);
  // A project that is damaged or too new is refused now, and not in the browser.
  workspace.status();
  const closing = new AbortController();
  const work = { threads: options.threads, seed: options.seed, signal: closing.signal };
  const builder = new Builder(work);
  const secrets = { key: newSecret(), ticket: newSecret() };
  const { fetch } = createApp(workspace, builder, secrets, work);
  const server = createServer(getRequestListener(fetch, { overrideGlobalObjects: false }));
  await listen(server, options.port);
  const origin = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${origin}/?key=${secrets.key}`,
    oneTimeUrl: `${origin}/open?ticket=${secrets.ticket}`,
    async close(): Promise<void> {
      builder.cancel();
      closing.abort();
      server.close().closeAllConnections();
      await once(server, "close");
      workspace.close();
    },
  };
}
