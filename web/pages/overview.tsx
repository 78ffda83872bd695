import type { JSX } from "preact";
import type { PairingReport } from "../../src/corpus/pairing-report.js";
import type { Overview } from "../../src/server/overview.js";
import { Figure } from "../overview/figure.js";
import { Pending } from "../parts/feedback.js";
import { counted, formatCount, percent } from "../parts/format.js";
import { useProject, useQuery } from "../shell/project.js";

function LeftOut({ pairing: { other, unit, paired, merged, leftOut } }: { pairing: PairingReport }): JSX.Element {
  const parts = [
    ...leftOut.map(({ from, reason, count, places, isKept }) => ({
      summary: `${isKept ? "Kept unpaired in" : "Left out of"} ${from}: ${counted(count, unit)} ${reason}`,
      places,
    })),
    { summary: `Merged into ranges: ${formatCount(merged.length)}`, places: merged },
  ].filter(({ places }) => places.length);
  return (
    <div>
      <strong>
        {counted(paired, unit)} paired with {other}
      </strong>
      {parts.map(({ summary, places }) => (
        <details key={summary}>
          <summary>{summary}</summary>
          <p class="muted">{places.join(", ")}</p>
        </details>
      ))}
    </div>
  );
}

export function OverviewPage(): JSX.Element {
  const { text, references } = useProject().settings;
  const loaded = useQuery<Overview>("overview");
  const overview = loaded.data;
  if (!overview) return <Pending loaded={loaded} />;
  const totals = [
    [formatCount(text.verses), "verses"],
    [formatCount(text.tokens), "running words"],
    [formatCount(overview.entries), "entries"],
    [percent(overview.curve.at(-1)?.known ?? 0), "of the text has a gloss"],
    [formatCount(overview.accepted), "entries accepted"],
  ];
  return (
    <div class="page wide">
      <h1>Overview</h1>
      <ul class="totals">
        {totals.map(([figure, meaning]) => (
          <li key={meaning} class="card">
            <strong>{figure}</strong> {meaning}
          </li>
        ))}
      </ul>
      <div class="cards">
        <Figure name="coverage" overview={overview} />
        <Figure name="confidence" overview={overview} />
        <Figure name="review" overview={overview} />
        {references.length > 0 && (
          <Figure name="pairing" overview={overview}>
            {references.map((reference, index) => (
              <LeftOut key={index} pairing={reference.pairing} />
            ))}
          </Figure>
        )}
      </div>
    </div>
  );
}
