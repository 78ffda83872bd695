/** What this browser remembers of a project between visits: where the user was, and what she has typed and not kept. */
import { useMemo } from "preact/hooks";
import { useProject } from "../shell/project.js";

/** A browser has room for a few million in all. A text as long as this is refused by the server, which says so. */
const MOST_CHARACTERS = 500_000;

export interface Memory<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

export function useMemory<Value>(name: string): Memory<Value> {
  const key = `elaka ${useProject().settings.text.name} ${name}`;
  return useMemo(
    () => ({
      get: () => JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined,
      set(value) {
        localStorage.removeItem(key);
        const stored = JSON.stringify(value);
        if (stored?.length <= MOST_CHARACTERS) localStorage.setItem(key, stored);
      },
    }),
    [key],
  );
}
