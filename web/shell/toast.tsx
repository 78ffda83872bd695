import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolated } from "../../src/text/direction.js";
import type { Notice } from "./history.js";

const SHOWN_MS = 4000;

/** Says what was just saved. A failure or a conflict stays until it is dismissed. */
export function Toast({ notice }: { notice?: Notice }): JSX.Element {
  const [dismissed, setDismissed] = useState<Notice>();
  const stays = notice?.kind === "failed" || notice?.note !== undefined;
  useEffect(() => {
    const timer = stays ? undefined : setTimeout(() => setDismissed(notice), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice, stays]);
  return (
    <div role="status">
      {notice && notice !== dismissed && (
        <p class={`toast ${notice.note ? "conflict" : notice.kind}`}>
          {isolated(notice.note ? `${notice.text}. ${notice.note}` : notice.text)}
          {stays && (
            <button type="button" onClick={() => setDismissed(notice)}>
              Close
            </button>
          )}
        </p>
      )}
    </div>
  );
}
