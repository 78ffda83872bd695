/** This tab's decisions: saving them in order, saying so, and taking them back. */
import { useRef, useState } from "preact/hooks";
import type { Saved } from "../../src/server/review-routes.js";
import { post } from "./api.js";

interface Step {
  step: number;
  label: string;
  /** The address at which it was made, where an undo returns to. */
  place: string;
}

export interface Notice {
  text: string;
  kind: "saved" | "undone" | "failed";
}

export interface History {
  /** Waits for `send`, which stores one step, and says whether it was saved. */
  save(label: string, send: () => Promise<Saved>): Promise<boolean>;
  undo?: () => void;
  redo?: () => void;
  notice?: Notice;
}

export function useHistory(refresh: () => Promise<void>): History {
  const { current: stacks } = useRef({ done: [] as Step[], undone: [] as Step[], pending: Promise.resolve(true) });
  const [notice, setNotice] = useState<Notice>();

  function inTurn(work: () => Promise<Notice | undefined>): Promise<boolean> {
    stacks.pending = stacks.pending.then(work).then(
      async (outcome) => {
        await refresh();
        setNotice(outcome);
        return true;
      },
      (error: Error) => {
        setNotice({ kind: "failed", text: `Not saved. ${error.message}` });
        return false;
      },
    );
    return stacks.pending;
  }

  function save(label: string, send: () => Promise<Saved>): Promise<boolean> {
    const place = location.hash;
    return inTurn(async () => {
      stacks.done.push({ step: (await send()).step, label, place });
      stacks.undone.length = 0;
      return { kind: "saved", text: `Saved: ${label}` };
    });
  }

  function reverse(from: Step[], to: Step[], kind: Notice["kind"], verb: string): void {
    inTurn(async () => {
      const last = from.at(-1);
      if (!last) return undefined;
      const { step } = await post<Saved>("undo", { step: last.step });
      from.pop();
      to.push({ ...last, step });
      location.hash = last.place;
      return { kind, text: `${verb}: ${last.label}` };
    });
  }

  const { done, undone } = stacks;
  return {
    save,
    notice,
    undo: done.length ? () => reverse(done, undone, "undone", "Undone") : undefined,
    redo: undone.length ? () => reverse(undone, done, "saved", "Redone") : undefined,
  };
}
