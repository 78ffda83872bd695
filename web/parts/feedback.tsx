/** Waiting, failure and emptiness, shown the same way on every page. */
import type { ComponentChildren, JSX } from "preact";
import { isolated } from "../../src/text/direction.js";
import type { Loaded } from "../shell/api.js";
import { forThePage } from "./options.js";

export function Problem({ message }: { message?: string }): JSX.Element | null {
  return message ? (
    <p class="problem" role="alert">
      {isolated(forThePage(message))}
    </p>
  ) : null;
}

export function Waiting({ children = "Loading…" }: { children?: string }): JSX.Element {
  return (
    <p class="waiting">
      <span class="spinner" /> {children}
    </p>
  );
}

/** What stands in the place of a reply that has not come. */
export function Pending({ loaded, label }: { loaded: Loaded<unknown>; label?: string }): JSX.Element {
  return loaded.error ? <Problem message={loaded.error} /> : <Waiting>{label}</Waiting>;
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Notices({ notices }: { notices: string[] }): JSX.Element {
  return (
    <ul class="notices" hidden={!notices.length}>
      {notices.map((notice, index) => (
        <li key={index}>{isolated(forThePage(notice))}</li>
      ))}
    </ul>
  );
}
