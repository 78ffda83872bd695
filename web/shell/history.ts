/** This tab's decisions: saving them in order, saying so, and taking them back. */
import { useRef, useState } from "preact/hooks";
import type { Saved } from "../../src/server/review-routes.js";
import { post } from "./api.js";
import { dropWaitingKeys, followingAddress, holdKeys } from "./type-ahead.js";

interface Step {
  step: number;
  label: string;
  /** The address at which it was made, where an undo returns to. */
  place: string;
}

export interface Notice {
  text: string;
  kind: "saved" | "undone" | "failed";
  /** What others' decisions have to do with it. */
  note?: string;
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
    const release = holdKeys();
    stacks.pending = stacks.pending.then(work).then(
      async (outcome) => {
        await refresh();
        setNotice(outcome);
        return true;
      },
      (error: Error) => {
        dropWaitingKeys();
        setNotice({ kind: "failed", text: `Not saved. ${error.message}` });
        return false;
      },
    );
    return stacks.pending.finally(release);
  }

  function save(label: string, send: () => Promise<Saved>): Promise<boolean> {
    const place = location.hash;
    return inTurn(async () => {
      const { step, note } = await send();
      stacks.done.push({ step, label, place });
      stacks.undone.length = 0;
      return { kind: "saved", text: `Saved: ${label}`, note };
    });
  }

  function reverse(from: Step[], to: Step[], kind: Notice["kind"], verb: string): void {
    inTurn(async () => {
      const last = from.at(-1);
      if (!last) return undefined;
      const { step, note } = await post<Saved>("undo", { step: last.step });
      from.pop();
      to.push({ ...last, step });
      followingAddress(() => {
        location.hash = last.place;
      });
      return { kind, text: `${verb}: ${last.label}`, note };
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
