/** Where the user is, kept in the address so that Back, reloading and bookmarks work. */
import { useEffect, useState } from "preact/hooks";

export type PageName =
  "dictionary" | "review" | "grammar" | "read" | "gloss" | "translate" | "check" | "overview" | "exchange" | "build";

export function linkTo(page: PageName, ...parts: (string | number)[]): string {
  return `#/${[page, ...parts].map(encodeURIComponent).join("/")}`;
}

function currentRoute(): string[] {
  try {
    return location.hash.split("/").slice(1).map(decodeURIComponent);
  } catch {
    return [];
  }
}

/** The page's name, then what it shows. */
export function useRoute(): string[] {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
