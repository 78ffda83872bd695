import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type CitationRule, FEWEST_EXAMPLES } from "../../src/grammar/teaching.js";
import type { HeadwordChange } from "../../src/review/grammar/citation-preview.js";
import { wordsOfClass } from "../../src/review/grammar-decisions.js";
import type { RulePreview } from "../../src/server/grammar-routes.js";
import type { CitedClass } from "../../src/server/grammar-view.js";
import { Dialog, submitting } from "../parts/controls.js";
import { Pending, Waiting } from "../parts/feedback.js";
import { counted, formatCount } from "../parts/format.js";
import { Vernacular } from "../parts/text.js";
import { usePosted } from "./posted.js";
import { useSave } from "./saving.js";

/** An entry, by one of its forms, and the citation form that is typed for it. */
interface Example {
  word: string;
  headword: string;
  gloss: string;
  citation: string;
}

function Changes({
  preview,
  onCorrect,
}: {
  preview: RulePreview;
  onCorrect(change: HeadwordChange): void;
}): JSX.Element {
  const { changed, entries, unattested, changes } = preview;
  return (
    <>
      <p>
        <strong>
          {formatCount(changed)} of {counted(entries, "headword")} will change
        </strong>
        {unattested > 0 &&
          `, ${formatCount(unattested)} of them to a form that the entry does not have in the text (*)`}
        .{changes.length < changed && " Here are the commonest, and then a sample of the rest."}
      </p>
      <ul class="recited">
        {changes.map((change) => (
          <li key={change.word + change.gloss}>
            <span>
              <Vernacular>{change.before}</Vernacular> →{" "}
              <strong>
                <Vernacular>{change.after}</Vernacular>
              </strong>
              {!change.isAttested && "*"} <bdi class="muted">{change.gloss}</bdi>
            </span>
            <button type="button" class="quiet" aria-label={`Edit ${change.after}`} onClick={() => onCorrect(change)}>
              Edit
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

interface Props {
  of: CitedClass;
  /** The cell that was chosen. Without one, the rule is set by example. */
  cell?: string;
  onClose(): void;
}

function firstExamples({ entries, rule }: CitedClass, cell: string | undefined): Example[] {
  const given = rule && rule.cell === cell ? rule.examples : [];
  const kept = given.map(([word, citation]) => {
    return { headword: word, gloss: "", ...entries.find((entry) => entry.word === word), word, citation };
  });
  const offered = cell ? [] : entries.filter(({ word }) => !kept.some((example) => example.word === word));
  return [...kept, ...offered.map((entry) => ({ ...entry, citation: "" }))];
}

/** Sets how a class is cited, with a preview of the headwords that change. Any of those can be corrected, and so become an example. */
export function RuleDialog({ of, cell, onClose }: Props): JSX.Element {
  const save = useSave();
  const words = wordsOfClass(of.wordClass);
  const [examples, setExamples] = useState(() => firstExamples(of, cell));
  const typed = examples.filter(({ citation }) => citation.trim());
  const rule: CitationRule = {
    wordClass: of.wordClass,
    cell,
    examples: typed.map(({ word, citation }) => [word, citation]),
  };
  const isComplete = cell !== undefined || typed.length >= FEWEST_EXAMPLES;
  const [tried, setTried] = useState(isComplete ? rule : undefined);
  const preview = usePosted<RulePreview>("grammar/rules/preview", tried);
  const isTried = JSON.stringify(tried) === JSON.stringify(rule);

  const type = (word: string, citation: string): void =>
    setExamples(examples.map((example) => (example.word === word ? { ...example, citation } : example)));
  function correct({ word, before, after, gloss }: HeadwordChange): void {
    setExamples([...examples.filter((one) => one.word !== word), { word, headword: before, gloss, citation: after }]);
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".rule-examples label:last-child input")?.focus());
  }
  async function apply(): Promise<void> {
    const model = cell ?? typed.map(({ citation }) => citation.trim()).join(", ");
    if (await save(`${words} are cited as ${model}`, "grammar/rules", rule)) onClose();
  }
  return (
    <Dialog title={cell ? `Cite ${words} by their ${cell} form` : `Cite ${words} by example`} onClose={onClose}>
      <form class="stack" onSubmit={submitting(() => isComplete && setTried(rule))}>
        {!cell && (
          <p class="muted">Type the citation form of {FEWEST_EXAMPLES} or more. The others will follow them.</p>
        )}
        <div class="rule-examples">
          {examples.map(({ word, headword, gloss, citation }) => (
            <label key={word}>
              <span>
                <Vernacular>{headword}</Vernacular> <bdi class="muted">{gloss}</bdi>
              </span>
              <input
                type="text"
                dir="auto"
                class="vernacular"
                autocomplete="off"
                spellcheck={false}
                value={citation}
                onInput={({ currentTarget }) => type(word, currentTarget.value)}
              />
            </label>
          ))}
        </div>
        <div class="buttons">
          <button type="submit" class={isTried ? "" : "primary"} disabled={!isComplete}>
            Preview
          </button>
          <button
            type="button"
            class={isTried ? "primary" : ""}
            disabled={!isTried || !preview.isCurrent || !preview.data}
            onClick={apply}
          >
            Set the rule
          </button>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
        </div>
        {tried && (
          <div class="stack" role="status" aria-label="What will change">
            {!preview.isCurrent && <Waiting>Working out the headwords…</Waiting>}
            {preview.isCurrent &&
              (preview.data ? <Changes preview={preview.data} onCorrect={correct} /> : <Pending loaded={preview} />)}
          </div>
        )}
      </form>
    </Dialog>
  );
}
