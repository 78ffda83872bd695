import type { JSX } from "preact";
import { FindingList } from "../check/finding-list.js";
import { linkToPlace, placeIn } from "../check/place.js";
import { TermTable } from "../check/term-table.js";
import { Segments } from "../parts/controls.js";
import { Empty } from "../parts/feedback.js";
import { useProject } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

const VIEWS = [
  ["", "Findings"],
  ["terms", "Key terms"],
] as const;

export function CheckPage({ parts }: { parts: string[] }): JSX.Element {
  const { references } = useProject().settings;
  const place = placeIn(parts);
  const view = place.view === "terms" ? "terms" : "";
  if (!references.length) {
    return (
      <div class="page wide">
        <h1>Check</h1>
        <Empty title="There is no translation to check the text against">
          <p>
            Add one under <a href={linkTo("build")}>Build</a>.
          </p>
        </Empty>
      </div>
    );
  }
  const names = <bdi>{references.map(({ name }) => name).join(" and ")}</bdi>;
  return (
    <div class="page wide">
      <div class="buttons spread check-views">
        <h1>Check</h1>
        <Segments
          label="View"
          value={view}
          options={VIEWS}
          onChange={(to) => location.assign(linkToPlace({ view: to }))}
        />
      </div>
      {view ? (
        <p class="muted">
          How the text renders each name and noun of the translation, and the verses that do otherwise.
        </p>
      ) : (
        <p class="muted">
          Where the text seems to differ from {references.length > 1 && "each of "}
          {names}. Not all are faults. A finding that you mark comes back only if its verse changes.
        </p>
      )}
      {view ? <TermTable place={place} /> : <FindingList place={place} />}
    </div>
  );
}
