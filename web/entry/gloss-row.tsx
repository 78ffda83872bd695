/** One gloss in an entry, and what stands under a sense. */
import type { JSX } from "preact";
import type { NamedGloss } from "../../src/lexicon/lemmas.js";
import type { Gloss, Sense } from "../../src/lexicon/model.js";
import type { EntryDetails } from "../../src/server/entry-details.js";
import { counted } from "../parts/format.js";
import { Confidence, VersePair } from "../parts/text.js";
import { useProject } from "../shell/project.js";
import type { VerseFilter } from "./concordance.js";
import { keyOf } from "./entry-actions.js";

interface Props {
  gloss: Gloss;
  senses: Sense[];
  /** The sense of which it is the first gloss. */
  led?: Sense;
  /** False for a gloss that a form has only from its entry. */
  isAccepted: boolean;
  onToggle(): void;
  onReject(): void;
  onEdit(): void;
  onSense(): void;
  onEvidence(filter: VerseFilter): void;
}

export function LanguageBadge({ of: { language } }: { of: NamedGloss }): JSX.Element | null {
  return useProject().settings.glossLanguages.some((other) => other !== language) ? (
    <span class="badge">{language}</span>
  ) : null;
}

function Standing({ gloss, isAccepted }: Pick<Props, "gloss" | "isAccepted">): JSX.Element {
  if (gloss.status === "accepted") return <span class="tick">{isAccepted ? "✓ accepted" : "✓ in the entry"}</span>;
  return gloss.isTyped ? <span class="confidence muted">unchecked</span> : <Confidence value={gloss.confidence} />;
}

export function GlossRow({
  gloss,
  senses,
  led,
  isAccepted,
  onToggle,
  onReject,
  onEdit,
  onSense,
  onEvidence,
}: Props): JSX.Element {
  return (
    <>
      {senses.length > 1 && <span class="sense-number">{led && senses.indexOf(led) + 1}</span>}
      <bdi class="gloss-text" lang={gloss.language}>
        {gloss.text}
      </bdi>
      <LanguageBadge of={gloss} />
      {senses.length > 1 && led && led.count > 0 && (
        <button
          type="button"
          class="quiet"
          title="Show the verses that have this sense"
          onClick={() => onEvidence({ sense: led.id })}
        >
          {counted(led.count, "time")}
        </button>
      )}
      {led && (
        <button type="button" class="quiet" title="Define, reorder, merge or split this sense (S)" onClick={onSense}>
          Sense…
        </button>
      )}
      <span class="evidence">
        {gloss.links > 0 && (
          <button
            type="button"
            class="quiet"
            title="Show the verses behind this gloss"
            onClick={() => onEvidence({ gloss: keyOf(gloss) })}
          >
            {counted(gloss.links, "link")}
          </button>
        )}
        <Standing gloss={gloss} isAccepted={isAccepted} />
      </span>
      <span class="buttons">
        <button type="button" class={isAccepted ? "" : "accept"} onClick={onToggle}>
          {isAccepted ? "Reopen" : "Accept"}
        </button>
        <button type="button" class="reject" onClick={onReject}>
          Reject
        </button>
        <button type="button" onClick={onEdit}>
          Edit
        </button>
      </span>
    </>
  );
}

/** The definitions of a sense, and the examples that a person chose for it. */
export function SenseNotes({
  sense,
  examples,
}: {
  sense: Sense;
  examples: EntryDetails["examples"];
}): JSX.Element | null {
  const definitions = sense.definitions?.filter(({ text }) => text) ?? [];
  const own = examples.filter((example) => example.sense === sense.id);
  if (!definitions.length && !own.length) return null;
  return (
    <div class="sense-notes">
      {definitions.map(({ text, language }) => (
        <p key={language} class="definition" dir="auto" lang={language}>
          {text}
        </p>
      ))}
      <ol aria-label="Examples">
        {own.map((example) => (
          <VersePair key={example.line} example={example} />
        ))}
      </ol>
    </div>
  );
}
