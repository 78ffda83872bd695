/** Downloading over a poor connection. No other file reaches the network for the user. */
import { setTimeout as sleep } from "node:timers/promises";
import manifest from "../../package.json" with { type: "json" };
import { ElakaError } from "./errors.js";
import { checkSize } from "./limits.js";
import type { RunOptions } from "./run.js";

export interface DownloadOptions extends RunOptions {
  /** Seconds of silence from the server after which an attempt is given up. Default: 30. */
  timeout?: number;
}

/** Takes in a response's body. `size` is its length in bytes, if the server told it. */
export type Receiver<Result> = (body: AsyncIterable<Buffer>, size?: number) => Promise<Result>;

const ATTEMPTS = 4;
/** The first pause between attempts, as a share of the time-out. Each later one is twice as long. */
const FIRST_PAUSE = 1 / 30;
/** Time-outs and too many requests: worth another try, like the server's own errors. */
const PASSING_STATUSES = [408, 429];

/** Some servers refuse a program that does not name itself. */
const HEADERS = { "User-Agent": `Elaka/${manifest.version}` };

/** What a status that is not worth another try means for the user. */
function meaningOf(status: number): string {
  if (status === 404 || status === 410) return "so it does not have this. Check the name.";
  const way = "Open this address in a browser, and give Elaka the file that it saves.";
  const isRefusal = [401, 403, 407, 451].includes(status);
  return `${isRefusal ? "so it, or something on this network, refuses the request" : "and sent no file"}. ${way}`;
}

async function attempt<Result>(
  url: string,
  receive: Receiver<Result>,
  ms: number,
  signal?: AbortSignal,
): Promise<Result> {
  const request = new AbortController();
  const cancel = (): void => request.abort();
  const silence = setTimeout(() => request.abort(new Error("the server went silent")), ms);
  signal?.addEventListener("abort", cancel);
  try {
    const { ok, status, headers, body } = await fetch(url, { headers: HEADERS, signal: request.signal });
    if (status >= 500 || PASSING_STATUSES.includes(status)) throw new Error(`the server answered ${status}`);
    if (!ok || !body) {
      throw new ElakaError(`the server answered ${status}, ${meaningOf(status)}`, { file: url });
    }
    const reader = body.getReader();
    async function* pieces(): AsyncGenerator<Buffer> {
      for (let next = await reader.read(); !next.done; next = await reader.read()) {
        silence.refresh();
        yield Buffer.from(next.value.buffer, next.value.byteOffset, next.value.length);
      }
    }
    return await receive(pieces(), Number(headers.get("content-length")) || undefined);
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", cancel);
    request.abort();
  }
}

/** Calls `receive` on the body, and again from the start if the connection fails. An `ElakaError` is final. */
export async function download<Result>(
  url: string,
  receive: Receiver<Result>,
  options: DownloadOptions,
): Promise<Result> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new ElakaError("this is not a web address. Give one that starts with https://.", { file: url });
  }
  const { signal, timeout = 30 } = options;
  for (let tried = 1; ; tried++) {
    try {
      signal?.throwIfAborted();
      return await attempt(url, receive, timeout * 1000, signal);
    } catch (error) {
      signal?.throwIfAborted();
      if (error instanceof ElakaError) throw error;
      const { message, cause } = error as Error & { cause?: Error };
      const reason = cause?.message || message;
      if (tried === ATTEMPTS) {
        const advice = "Check the connection and try again.";
        throw new ElakaError(`the download failed ${ATTEMPTS} times (${reason}). ${advice}`, { file: url });
      }
      options.onNotice?.(`${url}: ${reason}. Trying again.`);
      await sleep(1000 * timeout * FIRST_PAUSE * 2 ** (tried - 1), undefined, { signal });
    }
  }
}

/** The whole of a file, with progress under the name `step`. */
export function downloadBytes(url: string, step: string, options: DownloadOptions): Promise<Buffer> {
  const receive: Receiver<Buffer> = async (body, size) => {
    checkSize(size ?? 0, url);
    const pieces: Buffer[] = [];
    let received = 0;
    for await (const piece of body) {
      pieces.push(piece);
      received += piece.length;
      checkSize(received, url);
      options.onProgress?.({ step, fraction: size ? received / size : 0, detail: `${(received / 1e6).toFixed(1)} MB` });
    }
    return Buffer.concat(pieces);
  };
  return download(url, receive, options);
}
