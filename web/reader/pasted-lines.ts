/** Keeps each line of a free translation beside its line of the text. */

/** `translation` after the text has changed from `before` to `after`. Lines that came or went do so in it too. */
export function keptInStep(translation: string, before: string, after: string): string {
  const [old, now, lines] = [before, after, translation].map((text) => text.split("\n"));
  if (!before.trim() || !after.trim() || old.length === now.length) return translation;
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  // Nothing needs to move for a change at the end, and a translation may be typed ahead of its text.
  if (!tail) return translation;
  const changed = lines.slice(head, old.length - tail);
  const room = now.length - head - tail;
  // Lines that were joined have their translations joined.
  const joined = room
    ? [
        ...changed.slice(0, room - 1),
        changed
          .slice(room - 1)
          .join(" ")
          .trim(),
      ]
    : [];
  lines.splice(head, changed.length, ...Array.from({ length: room }, (_, place) => joined[place] ?? ""));
  return lines.join("\n").replace(/\n+$/, "");
}

/** `text` with `line` as the one at `index`. */
export function withLine(text: string, index: number, line: string): string {
  const lines = text.split("\n");
  return Array.from({ length: Math.max(lines.length, index + 1) }, (_, at) =>
    at === index ? line : (lines[at] ?? ""),
  ).join("\n");
}
