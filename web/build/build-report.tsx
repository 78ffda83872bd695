import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BuildState } from "../../src/server/builder.js";
import { Notices, Problem } from "../parts/feedback.js";
import { linkTo } from "../shell/route.js";

interface Props {
  build: BuildState;
  onCancel(): void;
  onInsist(): void;
}

/** How the latest build is going, or how it ended. */
export function BuildReport({ build, onCancel, onInsist }: Props): JSX.Element {
  const { state, progress, notices, error, doubts } = build;
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (state !== "cancelled") card.current?.scrollIntoView({ block: "nearest" });
  }, [state]);
  return (
    <section ref={card} class="card stack" aria-label="Progress">
      {state === "running" && (
        <>
          <div class="buttons spread">
            <h2>{progress?.step ?? "Starting"}…</h2>
            <button type="button" onClick={onCancel}>
              Cancel
            </button>
          </div>
          <progress value={progress?.fraction ?? 0} aria-label={progress?.step} />
        </>
      )}
      {state === "cancelled" && <h2>The build was cancelled.</h2>}
      {state === "doubted" && (
        <>
          <h2>Is this what you meant? Nothing has been changed yet.</h2>
          {doubts?.map((doubt) => (
            <Problem key={doubt} message={doubt} />
          ))}
          <div class="buttons">
            <button type="button" class="primary" onClick={onCancel}>
              Don't build
            </button>
            <button type="button" onClick={onInsist}>
              Build anyway
            </button>
          </div>
        </>
      )}
      {state === "failed" && (
        <>
          <h2>The build stopped.</h2>
          <Problem message={error} />
        </>
      )}
      {state === "done" && (
        <div class="buttons spread">
          <h2>The dictionary is ready.</h2>
          <span class="buttons">
            <a class="button" href={linkTo("dictionary")}>
              Browse it
            </a>
            <a class="button primary" href={linkTo("review")}>
              Start reviewing
            </a>
          </span>
        </div>
      )}
      <Notices notices={notices} />
    </section>
  );
}
