/** The server's state, polled so that another tab's decisions and a finished build show up by themselves. */
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Status } from "../../src/server/workspace.js";
import { addressOf, get, keepToProject } from "./api.js";

const POLL_MS = { building: 250, idle: 2000 };

export interface Polled {
  status?: Status;
  error?: string;
  /** How often the server has come back. What failed to load meanwhile is then asked for again. */
  returns: number;
  refresh(): Promise<void>;
}

export function useStatus(): Polled {
  const [state, setState] = useState<Omit<Polled, "refresh">>({ returns: 0 });
  const { current: turns } = useRef({ asked: 0, shown: 0 });
  const refresh = useCallback(async () => {
    const turn = ++turns.asked;
    try {
      const status = await get<Status>(addressOf("status"));
      // A reply that a later one has overtaken would bring back the state before a decision.
      if (turn < turns.shown) return;
      turns.shown = turn;
      keepToProject(status.folder);
      setState((earlier) => {
        if (earlier.error) return { status, returns: earlier.returns + 1 };
        return JSON.stringify(earlier.status) === JSON.stringify(status) ? earlier : { ...earlier, status };
      });
    } catch (error) {
      setState((earlier) => ({ ...earlier, error: (error as Error).message }));
    }
  }, [turns]);
  const isBuilding = state.status?.build?.state === "running";
  useEffect(() => {
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), isBuilding ? POLL_MS.building : POLL_MS.idle);
    return () => clearInterval(timer);
  }, [isBuilding, refresh]);
  return { ...state, refresh };
}
