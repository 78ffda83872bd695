/** The first `shown` items and a count of the rest, as in `MAT, MRK and 25 more`. */
export function firstFew(items: readonly (string | number)[], shown: number): string {
  const more = items.length - shown;
  return items.slice(0, shown).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
