/** The form in which one word is cut and glossed. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  analysisOfLines,
  areSameLines,
  recut,
  stemPlace,
  type TypedAnalysis,
  typedLines,
  typedMorphs,
} from "../../src/review/typed-analysis.js";
import type { ChosenWord, WordChoices } from "../../src/server/gloss-routes.js";
import type { ShownWord } from "../../src/server/passages.js";
import type { CorrectionScope } from "../../src/tasks/dictionary/word-corrections.js";
import { directionOf } from "../../src/text/direction.js";
import { Problem } from "../parts/feedback.js";
import { Vernacular } from "../parts/text.js";
import { useProject } from "../shell/project.js";
import { linkTo } from "../shell/route.js";
import { usePosted } from "./posted.js";

interface Props {
  chosen: ChosenWord;
  word: ShownWord;
  written: string;
  /** What was typed for it and could not be saved. */
  unsaved?: TypedAnalysis;
  /** Without an analysis, the word's correction is removed. */
  onSave(scope: CorrectionScope, analysis?: TypedAnalysis): void;
  onMove(step: 1 | -1): void;
  onClose(): void;
}

const BOX = { type: "text", dir: "auto", autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

const times = (count?: number): string => (count ? ` (${count.toLocaleString("en")})` : "");

export function WordEditor({ chosen, word, written, unsaved, onSave, onMove, onClose }: Props): JSX.Element {
  const { language } = useProject().settings.text;
  const { answer, error } = usePosted<ChosenWord, WordChoices>("word-choices", chosen);
  const { alternatives = [], lexeme, count, address } = answer?.data ?? {};
  // While the cut is being typed, the glosses are taken afresh from those before, so that none is lost on the way.
  const [draft, setDraft] = useState(unsaved && { base: unsaved, cut: unsaved.cut, isPicked: true });
  const shown = word.given ?? analysisOfLines(word, word.meaning);
  const { base, cut } = draft ?? { base: shown, cut: shown.cut };
  const analysis = cut === base.cut ? base : recut(base, cut);
  const lines = typedLines(analysis);
  const picked = alternatives.findIndex((one) => areSameLines(typedLines(one), lines));
  const form = useRef<HTMLFormElement>(null);
  const offered = draft && !draft.isPicked ? undefined : JSON.stringify(analysis);
  useLayoutEffect(() => {
    if (!offered) return;
    const box = form.current?.querySelectorAll<HTMLInputElement>(".morphs input")[stemPlace(JSON.parse(offered))];
    box?.focus({ preventScroll: true });
    box?.select();
  }, [offered]);

  const pick = (one?: TypedAnalysis): void => one && setDraft({ base: one, cut: one.cut, isPicked: true });
  const save = (scope: CorrectionScope): unknown => form.current?.reportValidity() && onSave(scope, analysis);
  function onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, repeat, isComposing, target } = event;
    const actions: Record<string, (() => unknown) | false> = {
      Escape: onClose,
      ArrowDown: () => pick(alternatives.at((picked + 1) % alternatives.length)),
      ArrowUp: () => pick(alternatives.at(Math.max(picked, 0) - 1)),
      PageDown: () => onMove(1),
      PageUp: () => onMove(-1),
      // A key that is held down must not confirm word after word.
      Enter:
        target instanceof HTMLInputElement &&
        (() => repeat || save(ctrlKey || metaKey ? "lexeme" : shiftKey ? "spelling" : "token")),
    };
    const action = !isComposing && actions[key];
    // The page's own shortcuts are not meant here, even on a button.
    event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <form
      ref={form}
      class="word-editor stack"
      dir="ltr"
      aria-label={`Analysis of ${written}`}
      onKeyDown={onKeyDown}
      onSubmit={(event) => event.preventDefault()}
    >
      <div class="analysis">
        <label class="stack">
          <small>Morphs</small>
          <input
            {...BOX}
            class="vernacular"
            lang={language}
            required
            pattern=".*\S.*"
            value={analysis.cut}
            onInput={({ currentTarget }) => setDraft({ base, cut: currentTarget.value, isPicked: false })}
          />
        </label>
        <div class="morphs" dir={directionOf(written)}>
          {typedMorphs(analysis).map(({ form: morph, type }, place) => (
            <label key={place} class="stack">
              <small>
                <Vernacular>{morph}</Vernacular>
              </small>
              <input
                {...BOX}
                aria-label={`Gloss of ${morph}`}
                size={Math.max(type === "stem" ? 12 : 4, analysis.glosses[place].length + 1)}
                value={analysis.glosses[place]}
                onInput={({ currentTarget }) => {
                  const glosses = analysis.glosses.with(place, currentTarget.value);
                  setDraft({ base: { cut, glosses }, cut, isPicked: false });
                }}
              />
            </label>
          ))}
        </div>
      </div>
      <div class="buttons">
        <span class="muted">Save for</span>
        <button type="button" class="primary" onClick={() => save("token")}>
          This token <kbd>Enter</kbd>
        </button>
        <button type="button" onClick={() => save("spelling")}>
          Every <Vernacular>{written}</Vernacular>
          {times(count)} <kbd>Shift Enter</kbd>
        </button>
        <button type="button" disabled={answer && !lexeme} onClick={() => save("lexeme")}>
          The lexeme {lexeme && <Vernacular>{lexeme.headword}</Vernacular>}
          {times(lexeme?.count)} <kbd>Ctrl Enter</kbd>
        </button>
        {(word.vouched === "token" || word.vouched === "spelling") && (
          <button type="button" class="quiet" onClick={() => onSave("token")}>
            Remove the correction of this {word.vouched}
          </button>
        )}
        {address && <a href={linkTo("dictionary", ...address)}>Open the entry</a>}
        <button type="button" class="quiet" onClick={onClose}>
          Close <kbd>Esc</kbd>
        </button>
      </div>
      <fieldset class="suggestions" aria-label="Suggestions" aria-busy={!answer}>
        {alternatives.map((one, place) => (
          <button key={place} type="button" tabIndex={-1} aria-pressed={place === picked} onClick={() => pick(one)}>
            <Vernacular>{one.cut}</Vernacular>
            <small dir="auto">{typedLines(one).glosses}</small>
          </button>
        ))}
      </fieldset>
      <small class="muted">
        <kbd>↑</kbd> <kbd>↓</kbd> choose a suggestion. <kbd>PgUp</kbd> <kbd>PgDn</kbd> go to another word without
        saving.
      </small>
      <Problem message={error} />
    </form>
  );
}
