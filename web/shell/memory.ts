/** What the browser remembers and the project does not: where the user was, and what she has typed and not kept. */
import { useMemo, useState } from "preact/hooks";
import { useProject } from "./project.js";

/** A browser has room for a few million in all. A text as long as this is refused by the server, which says so. */
const MOST_CHARACTERS = 500_000;

export interface Memory<Value> {
  get(): Value | undefined;
  set(value: Value | undefined): void;
}

function memoryIn<Value>(storage: Storage, key: string): Memory<Value> {
  return {
    get: () => JSON.parse(storage.getItem(key) ?? "null") ?? undefined,
    set(value) {
      storage.removeItem(key);
      const stored = JSON.stringify(value);
      if (stored?.length <= MOST_CHARACTERS) storage.setItem(key, stored);
    },
  };
}

/** What is remembered of this project from one visit to the next. */
export function useMemory<Value>(name: string): Memory<Value> {
  const key = `elaka ${useProject().settings.text.name} ${name}`;
  return useMemo(() => memoryIn(localStorage, key), [key]);
}

/** State that outlasts a reload and a visit to another page, and goes with the tab. */
export function useTabState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const memory = memoryIn<Value>(sessionStorage, `elaka ${name}`);
  const [value, setValue] = useState<Value>(() => memory.get() ?? initial);
  function keep(next: Value): void {
    memory.set(next);
    setValue(next);
  }
  return [value, keep];
}
