/** The server's state, polled so that another tab's decisions and a finished build show up by themselves. */
import { useCallback, useEffect, useState } from "preact/hooks";
import type { Status } from "../../src/server/workspace.js";
import { addressOf, get } from "./api.js";

const POLL_MS = { building: 250, idle: 2000 };

export interface Polled {
  status?: Status;
  error?: string;
  refresh(): Promise<void>;
}

export function useStatus(): Polled {
  const [state, setState] = useState<Omit<Polled, "refresh">>({});
  const refresh = useCallback(async () => {
    try {
      const status = await get<Status>(addressOf("status"));
      setState((earlier) => (JSON.stringify(earlier) === JSON.stringify({ status }) ? earlier : { status }));
    } catch (error) {
      setState(({ status }) => ({ status, error: (error as Error).message }));
    }
  }, []);
  const isBuilding = state.status?.build?.state === "running";
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), isBuilding ? POLL_MS.building : POLL_MS.idle);
    return () => clearInterval(timer);
  }, [isBuilding, refresh]);
  return { ...state, refresh };
}
