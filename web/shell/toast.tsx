import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Notice } from "./history.js";

const SHOWN_MS = 4000;

/** Says what was just saved. A failure stays until it is dismissed. */
export function Toast({ notice }: { notice?: Notice }): JSX.Element {
  const [dismissed, setDismissed] = useState<Notice>();
  useEffect(() => {
    const timer = notice?.kind === "failed" ? undefined : setTimeout(() => setDismissed(notice), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div role="status">
      {notice && notice !== dismissed && (
        <p class={`toast ${notice.kind}`}>
          {notice.text}
          {notice.kind === "failed" && (
            <button type="button" onClick={() => setDismissed(notice)}>
              Close
            </button>
          )}
        </p>
      )}
    </div>
  );
}
