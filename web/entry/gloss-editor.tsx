import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { submitting } from "../parts/controls.js";

interface Props {
  label: string;
  initial: string;
  /** Says whether it was saved. If not, the typing stays. */
  onSave(text: string): Promise<boolean>;
  onClose(): void;
  /** Controls beside the box. */
  children?: ComponentChildren;
}

export function GlossEditor({ label, initial, onSave, onClose, children }: Props): JSX.Element {
  const [text, setText] = useState(initial);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  async function submit(): Promise<void> {
    if (!text.trim() || (await onSave(text.trim()))) onClose();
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
        onInput={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      />
      {children}
      <button type="submit" class="primary">
        Save
      </button>
      <button type="button" onClick={onClose}>
        Cancel
      </button>
    </form>
  );
}
