/** Requests to the local server. */
import { useEffect, useState } from "preact/hooks";

export type Parameters = Record<string, string | number | boolean | undefined>;

const KEY = "elaka-key";
const UNREACHABLE = "Elaka is not answering. Start `elaka serve` again; everything marked as saved is safe.";

/** Keeps the key that `serve` put in the address for all tabs of this browser, and takes it out of sight. */
export function keepKey(): void {
  const key = new URLSearchParams(location.search).get("key");
  if (!key) return;
  localStorage.setItem(KEY, key);
  history.replaceState(null, "", `/${location.hash}`);
}

let project = "";

/** From now on, only a server of this folder answers the tab. */
export function keepToProject(folder: string): void {
  project = encodeURIComponent(folder);
}

export function addressOf(path: string, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined && value !== "");
  return `/api/${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** Throws an error whose message is fit to show. */
export async function request(address: string, init: RequestInit = {}): Promise<Response> {
  const headers = { "Elaka-Key": localStorage.getItem(KEY) ?? "", "Elaka-Project": project };
  const response = await fetch(address, { ...init, headers }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export async function get<Reply>(address: string): Promise<Reply> {
  return (await request(address)).json();
}

export async function post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
  return (await request(addressOf(path), { method: "POST", body: JSON.stringify(body), signal })).json();
}

export interface Loaded<Reply> {
  /** The latest reply, which stays while the next one is on its way. */
  data?: Reply;
  error?: string;
  /** Whether `data` answers what is being asked now. */
  isCurrent: boolean;
}

/** Loads `address`, and again whenever it or `revision` changes. */
export function useReply<Reply>(address: string | undefined, revision = ""): Loaded<Reply> {
  const asked = `${revision} ${address}`;
  const [loaded, setLoaded] = useState<{ data?: Reply; error?: string; asked?: string }>({});
  useEffect(() => {
    let wanted = true;
    if (address) {
      get<Reply>(address).then(
        (data) => wanted && setLoaded({ data, asked }),
        (error: Error) => wanted && setLoaded({ error: error.message, asked }),
      );
    }
    return () => {
      wanted = false;
    };
  }, [address, asked]);
  return { data: loaded.data, error: loaded.error, isCurrent: loaded.asked === asked };
}

export interface Action<Arguments extends unknown[]> {
  run(...args: Arguments): Promise<void>;
  isBusy: boolean;
  error?: string;
}

/** `work` with its progress and its failure as state. */
export function useAction<Arguments extends unknown[]>(work: (...args: Arguments) => Promise<void>): Action<Arguments> {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false });
  async function run(...args: Arguments): Promise<void> {
    setState({ isBusy: true });
    try {
      await work(...args);
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, error: (error as Error).message });
    }
  }
  return { run, ...state };
}
