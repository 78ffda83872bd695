/** The connection to a BullMQ queue on Redis or Valkey. No call waits for ever, and no message holds the password. */
import { unescape as unescapeComponent } from "node:querystring";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { ElakaError } from "../../core/errors.js";
import type { Job } from "./jobs.js";

export const QUEUE_NAME = "elaka";

export interface QueueOptions {
  /** The server's address: `redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE]`, or `rediss://` for TLS. */
  queue: string;
  /** How many seconds the server may stay silent before the work is given up. Default: 30. */
  patience?: number;
}

/** What goes through the queue. */
export interface Order {
  release: string;
  /** The run's folder, as the machine that runs `align-many` sees it. */
  folder: string;
  job: Job;
}

/** The key of the set of job ids that the run in `folder` waits for. It expires soon after the run stops renewing it. */
export function awaitedKey(folder: string): string {
  return `${QUEUE_NAME}:awaited:${folder}`;
}

const DEFAULT_PATIENCE = 30;
/** A server that is up answers at once, so a first connection gets less patience. */
const CONNECT_SECONDS = 5;
const RECONNECT_MS = 500;
const CLOSE_MS = 1000;
const TICK_MS = 100;

function parseAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname) || url.search || url.hash) {
    throw new ElakaError(
      "The queue's address is not of the form redis://HOST:PORT. Put a password in ELAKA_QUEUE_PASSWORD, or percent-encode it.",
    );
  }
  return url;
}

/** `work`, or `late` if that takes longer than `ms`. Ticks are counted, so time in which this process slept is not. */
function within<Result>(work: Promise<Result>, ms: number, late: () => Result): Promise<Result> {
  let timer: NodeJS.Timeout;
  let ticks = Math.ceil(ms / TICK_MS);
  const overdue = new Promise<void>((resolve) => {
    timer = setInterval(() => --ticks > 0 || resolve(), TICK_MS);
  });
  return Promise.race([work, overdue.then(late)]).finally(() => clearInterval(timer));
}

export class QueueConnection {
  /** The server's address without the user and the password. */
  readonly server: string;
  readonly client: Redis;
  private readonly patience: number;
  private lastError: Error | undefined;
  private isOpen = true;
  private madeQueue: Queue<Order> | undefined;

  private constructor({ queue, patience = DEFAULT_PATIENCE }: QueueOptions) {
    const url = parseAddress(queue);
    this.server = `${url.protocol}//${url.host}${url.pathname}`;
    this.patience = patience;
    this.client = new Redis({
      host: url.hostname.replace(/^\[|\]$/g, ""),
      port: Number(url.port) || undefined,
      db: Number(url.pathname.slice(1)),
      username: unescapeComponent(url.username) || undefined,
      password: unescapeComponent(url.password) || process.env.ELAKA_QUEUE_PASSWORD,
      tls: url.protocol === "rediss:" ? {} : undefined,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: () => (this.isOpen ? RECONNECT_MS : null),
    });
    this.client.on("error", this.noteError);
  }

  static async open(options: QueueOptions): Promise<QueueConnection> {
    const connection = new QueueConnection(options);
    try {
      await connection.ask(connection.client.connect(), Math.min(CONNECT_SECONDS, connection.patience));
      await connection.ask(connection.queue.waitUntilReady());
      return connection;
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  get queue(): Queue<Order> {
    this.madeQueue ??= new Queue<Order>(QUEUE_NAME, { connection: this.client }).on("error", this.noteError);
    return this.madeQueue;
  }

  /** A lost connection is tried again, so an error is only kept to explain a later silence. */
  readonly noteError = (error: Error): void => {
    this.lastError = error;
  };

  /** The server's answer, or an error that says why there is none. */
  async ask<Answer>(question: Promise<Answer>, seconds = this.patience): Promise<Answer> {
    try {
      const answer = await within(question, 1000 * seconds, () => {
        throw new Error(`no answer in ${seconds} s`);
      });
      this.lastError = undefined;
      return answer;
    } catch (error) {
      throw new ElakaError(`The queue at ${this.server} ${this.explain(this.lastError ?? (error as Error))}`);
    }
  }

  /** `users` are the BullMQ objects that were made on this connection. */
  async close(...users: Promise<unknown>[]): Promise<void> {
    this.isOpen = false;
    await within<unknown>(Promise.allSettled([...users, this.madeQueue?.close()]), CLOSE_MS, () => {});
    this.client.disconnect();
  }

  private explain(error: NodeJS.ErrnoException): string {
    if (/NOAUTH|WRONGPASS|invalid password/.test(error.message)) {
      return "refused the password. Give the right one in ELAKA_QUEUE_PASSWORD or in the address.";
    }
    const { password } = this.client.options;
    const cause = error.code ?? (password ? error.message.replaceAll(password, "***") : error.message);
    return `cannot be used (${cause}). Check that Redis or Valkey runs there, then run this again: finished jobs are kept.`;
  }
}
