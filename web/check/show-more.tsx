import type { JSX } from "preact";
import type { Page } from "../../src/server/paging.js";
import { formatCount } from "../parts/format.js";
import { goTo, type Place } from "./place.js";

/** Lengthens a list by `step`, in the address, so that it is as long after Back. */
export function ShowMore({
  page,
  place,
  step,
}: {
  page: Page<unknown>;
  place: Place;
  step: number;
}): JSX.Element | null {
  const { next, total = 0 } = page;
  if (next === undefined) return null;
  return (
    <p class="more">
      <button type="button" onClick={() => goTo({ ...place, shown: `${next + step}`, at: undefined })}>
        Show more ({formatCount(total - next)} left)
      </button>
    </p>
  );
}
