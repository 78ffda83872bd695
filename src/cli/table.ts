/** Lining text up in a terminal's columns. */

export const GAP = "  ";

/** How many columns a terminal gives the text: none for a mark, and two for a character of Chinese, Japanese or Korean. */
export function widthOf(text: string): number {
  if (!/[\u0300-\uffff]/.test(text)) return text.length;
  const wide = text.match(/[\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{20000}-\u{3ffff}]/gu)?.length ?? 0;
  return [...text.replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")].length + wide;
}

export function padded(text: string, width: number): string {
  return text + " ".repeat(width - widthOf(text));
}

/** Rows of cells as indented lines, with each column as wide as its widest cell. */
export function table(rows: readonly string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  return rows.map(
    (row) =>
      GAP +
      row
        .map((cell, column) => padded(cell, widths[column]))
        .join(GAP)
        .trimEnd(),
  );
}

/** Running text as lines of at most `width` columns, where its spaces allow, each opening with `indent`. */
export function wrapped(text: string, width: number, indent = ""): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(indent + word);
  }
  return lines;
}
