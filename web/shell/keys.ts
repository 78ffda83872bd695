/** Keyboard shortcuts. */
import { useLayoutEffect } from "preact/hooks";
import { followingAddress } from "./type-ahead.js";

/** Such as `a`, `Enter` or `Ctrl+Shift+z`. On a keyboard for another script, letters go by their place. */
function nameOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const isOtherScript = !/^[ -~]+$/.test(key) && code.startsWith("Key");
  const base = isOtherScript ? code.slice("Key".length) : key;
  const isLetter = /^[a-z]$/i.test(base);
  const modifiers = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && isLetter && "Shift"];
  return [...modifiers.filter(Boolean), isLetter ? base.toLowerCase() : base].join("+");
}

const CONTROLS = "a, button, summary";

/** A control keeps the focus after it is clicked, and a link after it is followed. Enter is then not meant for it. */
let spent: Element | null = null;
addEventListener(
  "click",
  ({ target, detail }) => {
    const control = (target as Element).closest(CONTROLS);
    spent = detail > 0 || control?.matches("a") ? control : null;
  },
  { capture: true },
);
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") spent = null;
});

function isKept(name: string, target: Element): boolean {
  const control = name === "Enter" ? target.closest(CONTROLS) : null;
  return !!target.closest("input, textarea, select, dialog") || (control !== null && control !== spent);
}

/** Calls the handler of each key that is pressed, unless a field, a dialog or the focused control needs that key. */
export function useKeys(handlers: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const name = nameOf(event);
      const handler = handlers[name];
      if (!handler || isKept(name, event.target as Element)) return;
      event.preventDefault();
      // A key that is held down may move, but must not decide again and again.
      if (!event.repeat || name.startsWith("Arrow")) followingAddress(handler);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [handlers]);
}
