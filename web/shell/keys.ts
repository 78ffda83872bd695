/** Keyboard shortcuts. */
import { useLayoutEffect } from "preact/hooks";

/** Such as `a`, `Enter` or `Ctrl+Shift+z`. On a keyboard for another script, letters go by their place. */
function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isOtherScript = !/^[ -~]+$/.test(key) && code.startsWith("Key");
  const base = isOtherScript ? code.slice("Key".length) : key;
  const isLetter = /^[a-z]$/i.test(base);
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && isLetter && "Shift"];
  return [...modifiers.filter(Boolean), isLetter ? base.toLowerCase() : base].join("+");
}

/** Calls the handler of each key that is pressed, unless a field, a dialog or the focused control needs that key. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const name = nameOf(event);
      const keepers = `input, textarea, select, dialog${name === "Enter" ? ", a, button, summary" : ""}`;
      const handler = handlers[name];
      if (!handler || (event.target as Element).closest(keepers)) return;
      event.preventDefault();
      // A key that is held down may move, but must not decide again and again.
      if (!event.repeat || name.startsWith("Arrow")) handler();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [handlers]);
}
