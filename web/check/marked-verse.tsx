import type { JSX } from "preact";
import type { MarkedText, MarkedVerse } from "../../src/check/finding.js";
import { cutAt } from "../../src/lexicon/verse.js";
import { useProject } from "../shell/project.js";
import { linkTo } from "../shell/route.js";

function marked({ text, marks }: MarkedText): (JSX.Element | string)[] {
  return cutAt(text, marks).map((piece, place) => (place % 2 ? <mark key={place}>{piece}</mark> : piece));
}

export function VerseLink({ label }: { label: string }): JSX.Element {
  return (
    <a class="reference" href={linkTo("read", label)}>
      <bdi>{label}</bdi>
    </a>
  );
}

/** A verse beside each reference that it was compared with. */
export function ComparedVerse({ verse }: { verse: MarkedVerse }): JSX.Element {
  const { text, references } = useProject().settings;
  return (
    <li class="verse-pair">
      <VerseLink label={verse.label} />
      <p class="vernacular" dir="auto" lang={text.language}>
        {marked(verse)}
      </p>
      <div>
        {verse.translations.map((one) => (
          <p key={one.reference} class="translation" dir="auto" lang={one.language}>
            {marked(one)} {references.length > 1 && <bdi class="badge">{one.reference}</bdi>}
          </p>
        ))}
      </div>
    </li>
  );
}
