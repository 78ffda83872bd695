/** Links as text: `0-0 1-2 3?3`, source first. `?` or `p` marks a link that a gold standard calls only possible. */
import { ElakaError, type Place } from "../core/errors.js";
import type { Link } from "./alignment.js";

export interface LinkLine {
  sure: Link[];
  possible: Link[];
}

const LINK = /^(\d{1,6})([-?pP])(\d{1,6})$/;

export function parseLinks(line: string, place: Place): LinkLine {
  const links: LinkLine = { sure: [], possible: [] };
  for (const written of line.match(/\S+/g) ?? []) {
    const match = LINK.exec(written);
    if (!match) {
      throw new ElakaError(`"${written.slice(0, 40)}" is not a link. Write links as 0-0 1-2, source first.`, place);
    }
    links[match[2] === "-" ? "sure" : "possible"].push([Number(match[1]), Number(match[3])]);
  }
  return links;
}

export function formatLinks(links: readonly Link[], mark = "-"): string {
  let line = "";
  for (const link of links) line += `${line && " "}${link[0]}${mark}${link[1]}`;
  return line;
}
