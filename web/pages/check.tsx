import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FINDING_KINDS, FINDING_TITLES, type FindingKind } from "../../src/check/finding.js";
import type { Findings, ShownFinding } from "../../src/server/findings.js";
import { Empty, Pending } from "../parts/feedback.js";
import { formatCount } from "../parts/format.js";
import { Paged } from "../parts/paged.js";
import { VersePair, WordLink } from "../parts/text.js";
import { useProject, useQuery } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

const MOST_LINKS = 20;

function FindingCard({ finding }: { finding: ShownFinding }): JSX.Element {
  const { kind, message, words, examples, lines, labels } = finding;
  return (
    <li class="card stack">
      <p>
        <span class="badge">{FINDING_TITLES[kind]}</span> {message}
      </p>
      {words.length > 0 && (
        <p class="chips">
          {words.map((word) => (
            <WordLink key={word} word={word} />
          ))}
        </p>
      )}
      <ol>
        {examples.map((example) => (
          <VersePair key={example.line} example={example} />
        ))}
      </ol>
      {lines.length > examples.length && (
        <p class="chips">
          {lines.slice(examples.length, MOST_LINKS).map((line, index) => (
            <a key={line} class="reference" href={linkTo("read", line)}>
              {labels[examples.length + index]}
            </a>
          ))}
          {lines.length > MOST_LINKS && <small class="muted">and {formatCount(lines.length - MOST_LINKS)} more</small>}
        </p>
      )}
    </li>
  );
}

function FindingList(): JSX.Element {
  const [kind, setKind] = useState<FindingKind>();
  const loaded = useQuery<Findings>("findings", { kind });
  const findings = loaded.data;
  return (
    <>
      {!findings && <Pending loaded={loaded} label="Checking the text…" />}
      {findings && Object.keys(findings.counts).length === 0 && <Empty title="Nothing stands out" />}
      {findings && (
        <>
          <fieldset class="buttons" aria-label="Kind of finding">
            {FINDING_KINDS.filter((each) => findings.counts[each]).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === kind}
                onClick={() => setKind(each === kind ? undefined : each)}
              >
                {FINDING_TITLES[each]} <span class="muted">{formatCount(findings.counts[each] ?? 0)}</span>
              </button>
            ))}
          </fieldset>
          <ol class="stack">
            <Paged<ShownFinding> page={findings} path="findings" parameters={{ kind }}>
              {(finding) => <FindingCard key={`${finding.lines[0]} ${finding.message}`} finding={finding} />}
            </Paged>
          </ol>
        </>
      )}
    </>
  );
}

export function CheckPage(): JSX.Element {
  const { references } = useProject().settings;
  return (
    <div class="page wide">
      <h1>Check</h1>
      <p class="muted">
        Places where the text and its translation seem to part ways, and words that vary in rendering or spelling. They
        are worth a look, and not all are faults.
      </p>
      {references.length ? (
        <FindingList />
      ) : (
        <Empty title="There is no translation to check the text against">
          <p>
            Add one under <a href={linkTo("build")}>Build</a>.
          </p>
        </Empty>
      )}
    </div>
  );
}
