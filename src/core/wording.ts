/** The first `shown` items and a count of the rest, as in `MAT, MRK and 25 more`. */
export function firstFew(items: readonly (string | number)[], shown: number): string {
  const more = items.length - shown;
  return items.slice(0, shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** With commas between the thousands. `toLocaleString` would add the loading of a locale to a command's start-up. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** Only the whole is 100%. */
export function percent(share: number): string {
  return `${Math.min(share < 1 ? 99 : 100, Math.round(100 * share))}%`;
}
