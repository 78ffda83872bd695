import { useState } from "preact/hooks";

/** State that outlasts a reload and a visit to another page. It goes with the tab, so no text is left in the browser. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? initial);
  const keep = (next: Value): void => {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // A text that is too long for the browser's store is also refused by the server, which says so.
      sessionStorage.removeItem(key);
    }
  };
  return [value, keep];
}
