/** The filters of the Check page and the place in its list, kept in the address as names and values in turn. */
import { useLayoutEffect } from "preact/hooks";
import { linkTo } from "../shell/route.js";

export type Place = Record<string, string | undefined>;

export function placeIn(parts: readonly string[]): Place {
  return Object.fromEntries(parts.flatMap((name, index) => (index % 2 ? [] : [[name, parts[index + 1]]])));
}

export function linkToPlace(place: Place): string {
  return linkTo("check", ...Object.entries(place).flatMap(([name, value]) => (value ? [name, value] : [])));
}

/** Changes the address without a step in the browser's history, so that Back leaves the list. */
export function goTo(place: Place): void {
  location.replace(linkToPlace(place));
}

/** Notes in the address which item the user is working on, for when she comes back to it. */
export function noteItem(place: Place, at: string): void {
  history.replaceState(null, "", linkToPlace({ ...place, at }));
}

/** Scrolls to the item that the address names, once the list has it. Items have a `data-item`. */
export function useReturn({ at }: Place, isReady: boolean): void {
  useLayoutEffect(() => {
    if (!at || !isReady) return;
    const item = document.querySelector(`[data-item="${CSS.escape(at)}"]`);
    const { top = 0, bottom = 0 } = item?.getBoundingClientRect() ?? {};
    if (top < 0 || bottom > innerHeight) item?.scrollIntoView({ block: "center" });
  }, [at, isReady]);
}

/** The value of `name` if it is one of `choices`. An address may have been typed, or kept from another release. */
export function chosen<Choice extends string>(
  place: Place,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice === place[name]);
}

/** How many items are shown: `step` at first, and as many more each time. */
export function shownIn({ shown }: Place, step: number): number {
  return /^\d{1,5}$/.test(shown ?? "") ? Math.max(step, Number(shown)) : step;
}
