import type { ComponentChildren, JSX } from "preact";
import type { ProjectInputs } from "../../src/lexicon/settings.js";

interface Props {
  inputs: ProjectInputs;
  /** The paths that the next build goes without. */
  without: string[];
  onChange(without: string[]): void;
  children?: ComponentChildren;
}

/** What the last build was given on the command line, besides its texts. */
export function FurtherSources({ inputs, without, onChange, children }: Props): JSX.Element | null {
  const sources = Object.entries({
    "Word list": inputs.wordlist,
    "Sister language": [inputs.related],
    Bridge: inputs.bridge,
    Vectors: [inputs.vectors],
    "Book kept out": inputs.excludeBook ?? [],
  }).flatMap(([kind, paths]) => paths.flatMap((path) => (path ? { kind, path } : [])));
  if (!sources.length) return null;
  const toggle = (path: string): void =>
    onChange(without.includes(path) ? without.filter((other) => other !== path) : [...without, path]);
  return (
    <section class="card stack">
      <h2>Other sources</h2>
      {sources.map(({ kind, path }) => (
        <label key={`${kind} ${path}`} class="path">
          <input type="checkbox" checked={!without.includes(path)} onChange={() => toggle(path)} /> {kind}:{" "}
          <bdi>{path}</bdi>
        </label>
      ))}
      {children}
    </section>
  );
}
