/**
 * Keys that are pressed while an entry is being saved or loaded wait for it, and then act once and in order.
 * Otherwise they would act on what the page still shows, and not on what the user expects to be there.
 */
import { useLayoutEffect } from "preact/hooks";

const NAMED_KEYS = /^(?:Enter|Escape|Backspace|Arrow\w+)$/;

const waiting: KeyboardEvent[] = [];
let [holds, entriesOpen] = [0, 0];
/** Whether the last key was an Enter that served as a shortcut. */
let followsEnter = false;

function isTextBox(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && target.type !== "checkbox" && !target.readOnly;
}

/** A browser does nothing itself for an event that a script sends. */
function typeInto(box: HTMLInputElement, key: string): void {
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  if (key === "Enter") box.form?.requestSubmit();
  else if (key === "Backspace") box.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if (!NAMED_KEYS.test(key)) box.setRangeText(key, start, end, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Each key gets a task of its own, so that the page has been redrawn after the one before. */
function replaySoon(): void {
  setTimeout(() => {
    const pressed = holds ? undefined : waiting.shift();
    if (!pressed) return;
    const target = document.activeElement ?? document.body;
    const isUnhandled = target.dispatchEvent(new KeyboardEvent("keydown", pressed));
    if (isUnhandled && isTextBox(target) && !pressed.ctrlKey && !pressed.metaKey) typeInto(target, pressed.key);
    replaySoon();
  });
}

function onKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey } = event;
  const isUndo = /^[zy]$/i.test(key);
  const isForPage = NAMED_KEYS.test(key) || ([...key].length === 1 && (isUndo || !(ctrlKey || metaKey)));
  if (!event.isTrusted || event.isComposing || !isForPage) return;
  const isTyping = isTextBox(target) || target instanceof HTMLTextAreaElement;
  const isSecondEnter = key === "Enter" && followsEnter;
  followsEnter = key === "Enter" && !isTyping && !waiting.length;
  if (!waiting.length && (!holds || !entriesOpen || isTyping)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  // A second Enter would accept a gloss of the next word, which the user has not seen yet.
  if (!isSecondEnter && !event.repeat) waiting.push(event);
}
addEventListener("keydown", onKey, { capture: true });

/** Makes keys wait until the function that this returns is called. */
export function holdKeys(): () => void {
  holds++;
  return () => {
    holds--;
    replaySoon();
  };
}

/** After a failure, the keys that are waiting were meant for a state that has not come about. */
export function dropWaitingKeys(): void {
  waiting.length = 0;
}

/** Does `work`. If that changes the address, keys wait until the page has followed. */
export function followingAddress(work: () => void): void {
  const before = location.hash;
  work();
  if (location.hash === before) return;
  const release = holdKeys();
  // Setting the hash queues its event, and that comes before a timer.
  setTimeout(() => setTimeout(release));
}

/** For the view of an entry. Keys wait while it is not `isCurrent`, and while anything is being saved. */
export function useTypeAhead(isCurrent: boolean): void {
  useLayoutEffect(() => {
    entriesOpen++;
    const release = isCurrent ? undefined : holdKeys();
    return () => {
      entriesOpen--;
      release?.();
    };
  }, [isCurrent]);
}
