/** Glossed passages whose words are corrected one after another, from the keyboard. */
import { type ComponentChildren, Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type TypedAnalysis, typedLines } from "../../src/review/typed-analysis.js";
import type { PassageSource, ShownPassage } from "../../src/server/passages.js";
import type { CorrectionScope } from "../../src/tasks/dictionary/word-corrections.js";
import { quoted } from "../parts/format.js";
import { post } from "../shell/api.js";
import { useProject } from "../shell/project.js";
import { Interlinear } from "./interlinear.js";
import { WordEditor } from "./word-editor.js";

interface Props {
  source: PassageSource;
  passages: ShownPassage[];
  /** The label of the passage to mark. */
  current?: string;
  onVisit?(passage: ShownPassage): void;
  /** What stands before the passage with this index. It is also asked for what comes after the last. */
  before?(index: number): ComponentChildren;
  /** What stands under a passage's words. */
  under(passage: ShownPassage): ComponentChildren;
}

/** The word that is being corrected. It is no longer so once its passage has other words. */
interface Choice {
  passage: number;
  text: string;
  start: number;
  unsaved?: TypedAnalysis;
}

const SCOPE_NAMES: Record<CorrectionScope, string> = { token: "this", spelling: "every", lexeme: "the lexeme of" };

/** Minutes and seconds, such as `1:05`. */
function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Arrows move from word to word as they stand on the page, and from passage to passage. */
function moveFocus(event: KeyboardEvent): void {
  const { key, target, currentTarget, altKey, ctrlKey, metaKey } = event;
  const word = (target as Element).closest<HTMLElement>(".glossed");
  if (!word || !key.startsWith("Arrow") || altKey || ctrlKey || metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  const isVertical = key === "ArrowUp" || key === "ArrowDown";
  const all = [
    ...(currentTarget as Element).querySelectorAll<HTMLElement>(isVertical ? ".verse:has(.glossed)" : ".glossed"),
  ];
  const isForward = key === "ArrowDown" || key === (word.closest("[dir=rtl]") ? "ArrowLeft" : "ArrowRight");
  const next = all[all.findIndex((one) => one.contains(word)) + (isForward ? 1 : -1)];
  (isVertical ? next?.querySelector<HTMLElement>(".glossed") : next)?.focus();
}

export function GlossedPassages({ source, passages, current, onVisit, before, under }: Props): JSX.Element {
  const { save } = useProject();
  const list = useRef<HTMLOListElement>(null);
  const [choice, setChoice] = useState<Choice>();
  const all = passages.flatMap(({ text, words }, passage) =>
    words.map((word, place) => ({ passage, place, text, word })),
  );
  const at = all.findIndex(
    ({ passage, text, word }) => passage === choice?.passage && text === choice.text && word.start === choice.start,
  );
  const open = all[at] as (typeof all)[number] | undefined;
  const openButton = (): HTMLElement | undefined => list.current?.querySelectorAll<HTMLElement>(".glossed")[at];
  useLayoutEffect(() => openButton()?.scrollIntoView({ block: "nearest" }), [choice]);

  function choose(index: number, unsaved?: TypedAnalysis): void {
    const { passage, text, word } = all[index];
    onVisit?.(passages[passage]);
    setChoice({ passage, text, start: word.start, unsaved });
  }
  function close(): void {
    openButton()?.focus();
    setChoice(undefined);
  }
  const move = (step: number): void => (all[at + step] ? choose(at + step) : close());

  function editor({ passage, text, word }: (typeof all)[number]): JSX.Element {
    const chosen = { source, passage, start: word.start, end: word.end };
    const written = text.slice(word.start, word.end);
    // The next word opens at once, so that no typing is lost while the server saves. A failure comes back to this one.
    async function correct(scope: CorrectionScope, analysis?: TypedAnalysis): Promise<void> {
      const label = analysis
        ? `${quoted(typedLines(analysis).glosses)} for ${SCOPE_NAMES[scope]} ${quoted(written)}`
        : `removed the correction of ${quoted(written)}`;
      const saving = save(label, () => post("word-corrections", { ...chosen, scope, analysis }));
      if (analysis) move(1);
      else close();
      if (!(await saving)) choose(at, analysis);
    }
    return (
      <WordEditor
        key={`${passage} ${word.start} ${text} ${!choice?.unsaved}`}
        {...{ chosen, word, written }}
        unsaved={choice?.unsaved}
        onSave={correct}
        onMove={move}
        onClose={close}
      />
    );
  }

  return (
    <>
      <ol ref={list} onKeyDown={moveFocus}>
        {passages.map((passage, index) => {
          const { label, speaker, times } = passage;
          const own = open?.passage === index ? open : undefined;
          return (
            <Fragment key={index}>
              {before?.(index)}
              <li class="verse" aria-label={label} aria-current={label === current}>
                <span class="reference">
                  <bdi>{label}</bdi>
                  {speaker && (
                    <>
                      {" "}
                      · <bdi>{speaker}</bdi>
                    </>
                  )}
                  {times && ` · ${times.map(clockTime).join("–")}`}
                </span>
                <Interlinear
                  passage={passage}
                  chosen={own?.place}
                  onChoose={(place) => choose(all.findIndex((one) => one.passage === index) + place)}
                />
                {under(passage)}
              </li>
            </Fragment>
          );
        })}
        {before?.(passages.length)}
      </ol>
      {open && editor(open)}
    </>
  );
}
