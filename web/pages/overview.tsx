import type { JSX } from "preact";
import type { PairingReport } from "../../src/corpus/pairing-report.js";
import type { Overview } from "../../src/server/overview.js";
import { Figure } from "../overview/figure.js";
import { Pending } from "../parts/feedback.js";
import { counted, formatCount, percent } from "../parts/format.js";
import { useProject, useQuery } from "../shell/project.js";

function LeftOut({ pairing: { other, unit, paired, merged, leftOut } }: { pairing: PairingReport }): JSX.Element {
  const parts = [
    ...leftOut.map(({ from, reason, count, places }) => ({
      summary: `Left out of ${from}: ${counted(count, unit)} ${reason}`,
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
        <Figure
          title="Coverage"
          caption="How much of the running text the commonest entries account for."
          legend={[
            ["sure", "has a gloss"],
            ["unsure", "unknown"],
          ]}
          drawing="coverage"
          overview={overview}
        />
        <Figure
          title="Confidence"
          caption="How sure Elaka is of the entries that you have not accepted yet."
          legend={[
            ["unsure", "unknown"],
            ["likely", "worth a look"],
            ["sure", "probably right"],
          ]}
          drawing="confidence"
          overview={overview}
        />
        <Figure
          title="Review progress"
          caption="Entries, by how often they occur in the text."
          legend={[
            ["accepted", "accepted"],
            ["sure", "has a gloss"],
            ["unsure", "unknown"],
          ]}
          drawing="review"
          overview={overview}
        />
        {references.length > 0 && (
          <Figure
            title="Pairing"
            caption="Elaka learns only from verses that both the text and a translation have."
            legend={[
              ["sure", "paired"],
              ["likely", "left out"],
            ]}
            drawing="pairing"
            overview={overview}
          >
            {references.map((reference, index) => (
              <LeftOut key={index} pairing={reference.pairing} />
            ))}
          </Figure>
        )}
      </div>
    </div>
  );
}
