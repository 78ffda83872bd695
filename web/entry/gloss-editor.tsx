import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { submitting } from "../parts/controls.js";
import { quoted } from "../parts/format.js";

interface Props {
  label: string;
  initial: string;
  /** Says whether it was saved. If not, the typing stays. */
  onSave(text: string): Promise<boolean>;
  onClose(): void;
  /** Controls beside the box. */
  children?: ComponentChildren;
}

/** Asks before `text` is lost, when the user goes elsewhere without having settled it with Save or Cancel. */
function useUnsaved(text: string, onSave: Props["onSave"]): { isSettled: boolean } {
  const { current: unsaved } = useRef({ text, onSave, isSettled: false });
  Object.assign(unsaved, { text, onSave });
  useLayoutEffect(() => {
    const isAtRisk = (): boolean => unsaved.text !== "" && !unsaved.isSettled;
    function onLeave(event: Event): void {
      if (isAtRisk()) event.preventDefault();
    }
    addEventListener("beforeunload", onLeave);
    return () => {
      removeEventListener("beforeunload", onLeave);
      if (isAtRisk() && confirm(`Save the gloss ${quoted(unsaved.text)} that you typed?`)) unsaved.onSave(unsaved.text);
    };
  }, [unsaved]);
  return unsaved;
}

export function GlossEditor({ label, initial, onSave, onClose, children }: Props): JSX.Element {
  const [text, setText] = useState(initial);
  const [isSaving, setIsSaving] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const unsaved = useUnsaved(text.trim() === initial ? "" : text.trim(), onSave);
  function cancel(): void {
    unsaved.isSettled = true;
    onClose();
  }
  async function submit(): Promise<void> {
    if (unsaved.isSettled) return;
    unsaved.isSettled = true;
    setIsSaving(true);
    if (!text.trim() || (await onSave(text.trim()))) onClose();
    else unsaved.isSettled = false;
    setIsSaving(false);
  }
  return (
    <form class="buttons gloss-editor" onSubmit={submitting(submit)}>
      <input
        ref={box}
        type="text"
        dir="auto"
        aria-label={label}
        placeholder={label}
        value={text}
        readOnly={isSaving}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && cancel()}
      />
      {children}
      <button type="submit" class="primary">
        Save
      </button>
      <button type="button" onClick={cancel}>
        Cancel
      </button>
    </form>
  );
}
