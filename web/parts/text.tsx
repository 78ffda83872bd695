/** The user's languages on the page, each with its tag and its own direction. */
import type { JSX } from "preact";
import { CLASS_NAMES } from "../../src/lexicon/categories.js";
import { citationOf, type EntrySummary, KNOWN_CONFIDENCE } from "../../src/lexicon/model.js";
import { cutAt, type Example, type Span } from "../../src/lexicon/verse.js";
import { useProject } from "../shell/project.js";
import { linkTo } from "../shell/route.js";
import { percent } from "./format.js";

/** From here up, a gloss is right far more often than not. */
const SURE_CONFIDENCE = 0.7;

export type Certainty = "accepted" | "sure" | "likely" | "unsure";

export function certaintyOf(confidence: number, isAccepted: boolean): Certainty {
  if (isAccepted) return "accepted";
  if (confidence < KNOWN_CONFIDENCE) return "unsure";
  return confidence < SURE_CONFIDENCE ? "likely" : "sure";
}

/** Words of the language under study. */
export function Vernacular({ children }: { children: string }): JSX.Element {
  return (
    <bdi class="vernacular" lang={useProject().settings.text.language}>
      {children}
    </bdi>
  );
}

type Named = Pick<EntrySummary, "headword" | "written" | "isName" | "homograph" | "wordClass">;

/** A headword with its homograph number. */
export function Headword({ of }: { of: Named }): JSX.Element {
  return (
    <>
      <Vernacular>{citationOf(of)}</Vernacular>
      {of.homograph && <sub class="homograph">{of.homograph}</sub>}
    </>
  );
}

export function ClassLabel({ of: { wordClass } }: { of: Named }): JSX.Element | null {
  if (!wordClass) return null;
  const { name, abbreviation } = CLASS_NAMES[wordClass];
  return (
    <abbr class="word-class" title={name}>
      {abbreviation}
    </abbr>
  );
}

export function WordLink({ word, shown = word }: { word: string; shown?: string }): JSX.Element {
  return (
    <a href={linkTo("dictionary", word)}>
      <Vernacular>{shown}</Vernacular>
    </a>
  );
}

export function Confidence({ value }: { value: number }): JSX.Element {
  return (
    <span class={`confidence ${certaintyOf(value, false)}`} title="How likely this gloss is to be right">
      <span class="gauge">
        <span style={{ inlineSize: percent(value) }} />
      </span>
      {percent(value)}
    </span>
  );
}

function marked(text: string, marks: Span[]): (JSX.Element | string)[] {
  return cutAt(text, marks).map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}

/** A verse beside its translation. Its label opens it in the reader. */
export function VersePair({ example, children }: { example: Example; children?: JSX.Element }): JSX.Element {
  const { label, text, marks, translation } = example;
  return (
    <li class="verse-pair">
      <span>
        <a class="reference" href={linkTo("read", label)}>
          {label}
        </a>
        {children}
      </span>
      <p class="vernacular" dir="auto" lang={useProject().settings.text.language}>
        {marked(text, marks)}
      </p>
      {translation && (
        <p class="translation" dir="auto" lang={translation.language}>
          {marked(translation.text, translation.marks)}
        </p>
      )}
    </li>
  );
}
