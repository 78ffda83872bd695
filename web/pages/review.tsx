import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keyOf, type Passed, type Question, type QuestionKind } from "../../src/review/questions/question.js";
import type { Questions } from "../../src/server/question-routes.js";
import { Shortcuts } from "../entry/shortcuts.js";
import { usePosted } from "../grammar/posted.js";
import { Select } from "../parts/controls.js";
import { Empty, Pending } from "../parts/feedback.js";
import { counted, percent } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { KINDS } from "../review/kinds.js";
import { useKeys } from "../shell/keys.js";
import { linkTo } from "../shell/route.js";
import { followingAddress } from "../shell/type-ahead.js";

type Asked = Pick<Question, "kind" | "subject">;

const UPCOMING = 12;
const KIND_NAMES = Object.keys(KINDS) as QuestionKind[];
const TOPICS = [
  ["all", "Whatever teaches most"],
  ...KIND_NAMES.map((kind) => [kind, KINDS[kind].topic] as const),
] as const;

function kindNamed(name: string | undefined): QuestionKind | undefined {
  return KIND_NAMES.find((kind) => kind === name);
}

/** The address holds the kind of question that the user wants, or `all`, and then the open question's kind and subject. */
export function ReviewPage({ parts }: { parts: string[] }): JSX.Element {
  const [topic, kind, subject] = [kindNamed(parts[0]), kindNamed(parts[1]), parts.at(2)];
  const current = kind && subject ? { kind, subject } : undefined;
  const key = current && keyOf(current);
  const [passed, setPassed] = useState<Passed[]>([]);
  const others = passed.filter((one) => keyOf(one) !== key);
  const seen = new Set([key, ...others.map(keyOf)]);
  const loaded = usePosted<Questions>("questions", { kind: topic, passed: others, count: UPCOMING + 1 });
  const queue = loaded.data;
  const upcoming = (queue?.questions ?? []).filter(
    (question) => (topic ?? question.kind) === question.kind && !seen.has(keyOf(question)),
  );
  const addressOf = (asked?: Asked): string =>
    linkTo("review", topic ?? "all", ...(asked ? [asked.kind, asked.subject] : []));
  const first = loaded.isCurrent && upcoming.length ? addressOf(upcoming[0]) : undefined;
  const detail = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!key && first) location.replace(first);
  }, [key, first]);
  // Enter is meant for the question, and not for the link or button that led to it.
  useLayoutEffect(() => detail.current?.focus(), [key, !queue]);

  function goTo(asked: Asked | undefined): void {
    followingAddress(() => {
      location.hash = addressOf(asked);
    });
  }
  function leave(isAnswered: boolean): void {
    if (!current) return;
    setPassed([...others, { ...current, isAnswered }]);
    goTo(upcoming.at(0));
  }
  const next = (): void => leave(false);
  function previous(): void {
    const last = passed.at(-1);
    if (!last) return;
    setPassed(passed.slice(0, -1));
    goTo(last);
  }
  useKeys({ ArrowRight: next, ArrowLeft: previous });

  if (!queue) return <Pending loaded={loaded} label="Choosing questions…" />;
  const { View, keys = [] } = current ? KINDS[current.kind] : {};
  return (
    <div class="split review">
      <aside aria-label="Queue">
        <div class="stack list-controls">
          <Select
            label="Ask about"
            value={topic ?? "all"}
            options={TOPICS}
            onChange={(chosen) => {
              location.hash = linkTo("review", chosen);
            }}
          />
          <p>
            <strong>{counted(queue.accepted, "entry", "entries")} accepted</strong>, covering {percent(queue.coverage)}{" "}
            of the text
          </p>
          <progress value={queue.coverage} aria-label="Share of the text whose words are accepted" />
          {queue.unlearned > 0 && (
            <p class="note">
              <a href={linkTo("build")}>Build again</a>, and Elaka will learn about other words from{" "}
              {counted(queue.unlearned, "new decision")}.
            </p>
          )}
          <div class="buttons spread">
            <button type="button" disabled={!passed.length} onClick={previous}>
              ← Previous
            </button>
            <button type="button" disabled={!current} onClick={next}>
              Next word →
            </button>
          </div>
          <Shortcuts first={[...keys, [["←", "→"], "previous or next question"]]} isOfEntry={kind === "gloss"} />
        </div>
        <ol class="rows">
          <li class="muted tally">
            Up next: {topic ? KINDS[topic].order : "the answers that teach most about other words"}
          </li>
          {upcoming.slice(0, UPCOMING).map((question) => (
            <li key={keyOf(question)}>
              <a class="entry-row" href={addressOf(question)}>
                {!topic && <span class="muted kind">{question.kind}</span>}
                <strong>
                  <Vernacular>{question.name}</Vernacular>
                </strong>
                <bdi class="second">{question.gloss}</bdi>
              </a>
            </li>
          ))}
        </ol>
      </aside>
      <div class="detail" key={key} ref={detail} tabIndex={-1}>
        {current && View && <View subject={current.subject} onDone={() => leave(true)} />}
        {!current && !first && loaded.isCurrent && (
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
