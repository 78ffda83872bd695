import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf } from "../../src/server/address.js";
import type { Queue } from "../../src/server/catalog.js";
import { EntryRow } from "../entry/entry-row.js";
import { EntryView } from "../entry/entry-view.js";
import { type Shortcut, Shortcuts } from "../entry/shortcuts.js";
import { Empty, Pending } from "../parts/feedback.js";
import { counted, percent } from "../parts/format.js";
import { useKeys } from "../shell/keys.js";
import { useQuery } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

const UPCOMING = 12;
const KEYS: Shortcut[] = [
  [["Enter"], "accept and go on"],
  [["↑", "↓"], "choose a gloss"],
  [["←", "→"], "previous or next word"],
];

export function ReviewPage({ parts: [word] }: { parts: string[] }): JSX.Element {
  /** The words that were left behind, with a verdict or without. */
  const [passed, setPassed] = useState<string[]>([]);
  const loaded = useQuery<Queue>("queue", { count: passed.length + UPCOMING + 1 });
  const queue = loaded.data;
  const upcoming = queue?.rows.filter((row) => ![word, ...passed].includes(addressOf(row))) ?? [];
  const first = upcoming.slice(0, 1).map(addressOf).at(0);
  useLayoutEffect(() => {
    if (!word && first) location.replace(linkTo("review", first));
  }, [word, first]);

  function next(): void {
    if (!word) return;
    setPassed([...passed.filter((other) => other !== word), word]);
    location.hash = first ? linkTo("review", first) : linkTo("review");
  }
  function previous(): void {
    const last = passed.at(-1);
    if (!last) return;
    setPassed(passed.slice(0, -1));
    location.hash = linkTo("review", last);
  }
  useKeys({ ArrowRight: next, ArrowLeft: previous });

  if (!queue) return <Pending loaded={loaded} />;
  return (
    <div class="split review">
      <aside aria-label="Queue">
        <div class="stack list-controls">
          <p>
            <strong>{counted(queue.accepted, "entry", "entries")} accepted</strong>, covering {percent(queue.coverage)}{" "}
            of the text
          </p>
          <progress value={queue.coverage} aria-label="Share of the text whose words are accepted" />
          <div class="buttons spread">
            <button type="button" disabled={!passed.length} onClick={previous}>
              ← Previous
            </button>
            <button type="button" disabled={!word} onClick={next}>
              Next word →
            </button>
          </div>
          <Shortcuts first={KEYS} />
        </div>
        <ol class="rows">
          <li class="muted tally">Up next: common words that Elaka is least sure of</li>
          {upcoming.slice(0, UPCOMING).map((row) => (
            <EntryRow key={row.id} row={row} href={linkTo("review", addressOf(row))} />
          ))}
        </ol>
      </aside>
      <div class="detail" key={word}>
        {word && <EntryView word={word} onSettled={next} />}
        {!word && !first && (
          <Empty title="Nothing is left to review">
            <p>
              <a href={linkTo("build")}>Build again</a> so that Elaka learns from your decisions, or{" "}
              <a href={linkTo("exchange")}>export the dictionary</a>.
            </p>
          </Empty>
        )}
      </div>
    </div>
  );
}
