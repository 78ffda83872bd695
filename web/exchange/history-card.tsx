/** Every step that anyone has saved in the project, the latest first, each with a button that takes it back. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Page } from "../../src/server/paging.js";
import type { Saved } from "../../src/server/review-routes.js";
import type { StepSummary } from "../../src/tasks/exchange/history.js";
import { Select, singleClicks } from "../parts/controls.js";
import { Pending } from "../parts/feedback.js";
import { Paged } from "../parts/paged.js";
import { post } from "../shell/api.js";
import { useProject, useQuery } from "../shell/project.js";

const FILTERS = [
  ["", "all steps"],
  ["imports", "only imports"],
] as const;

function StepRow({ step, time, file, description, state, by }: StepSummary): JSX.Element {
  const { save } = useProject();
  const [path, label, done] =
    state === "undone" ? ["redo", "Bring back", "brought back"] : ["undo", "Take back", "took back"];
  return (
    <li class={`step ${state}`}>
      <span class="muted">{step}</span>
      <div>
        <p>
          {file && (
            <strong>
              <bdi>{file}</bdi>:{" "}
            </strong>
          )}
          <bdi>{description}</bdi>
        </p>
        <small class="muted">
          {new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}
          {{ stands: "", undone: " · taken back", replaced: ` · replaced by step ${by}` }[state]}
        </small>
      </div>
      {state !== "replaced" && (
        <button
          type="button"
          class="quiet"
          aria-label={`${label} step ${step}`}
          onClick={() => save(`${done} step ${step}`, () => post<Saved>(path, { step }))}
        >
          {label}
        </button>
      )}
    </li>
  );
}

export function HistoryCard(): JSX.Element {
  const [only, setOnly] = useState<(typeof FILTERS)[number][0]>("");
  const loaded = useQuery<Page<StepSummary>>("steps", { only });
  return (
    <section class="card stack" aria-label="History" onClickCapture={singleClicks}>
      <h2>History</h2>
      <p class="muted">Taking a step back keeps all the others. If it replaced an earlier import, that counts again.</p>
      <Select label="Show" value={only} options={FILTERS} onChange={setOnly} />
      {!loaded.data && <Pending loaded={loaded} />}
      {loaded.data?.total === 0 && <p>Nothing yet.</p>}
      {loaded.data && (
        <ul>
          <Paged page={loaded.data} path="steps" parameters={{ only }}>
            {(step) => <StepRow key={step.step} {...step} />}
          </Paged>
        </ul>
      )}
    </section>
  );
}
