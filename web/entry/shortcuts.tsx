import type { JSX } from "preact";

export type Shortcut = [keys: string[], action: string];

const IN_ANY_ENTRY: Shortcut[] = [
  [["A"], "accept, or reopen"],
  [["R"], "reject"],
  [["E"], "edit"],
  [["N"], "add a new gloss"],
  [["S"], "define or move a sense"],
  [["C"], "citation form and class"],
  [["M"], "move a form"],
  [["U"], "undo"],
];

/** The keys of one page, then those that work wherever an entry is open. */
export function Shortcuts({ first, isOfEntry = true }: { first: Shortcut[]; isOfEntry?: boolean }): JSX.Element {
  return (
    <dl class="shortcuts" aria-label="Keyboard shortcuts">
      {[...first, ...(isOfEntry ? IN_ANY_ENTRY : [])].map(([keys, action]) => (
        <div key={action}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{action}</dd>
        </div>
      ))}
    </dl>
  );
}
