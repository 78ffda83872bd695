/** What the page `copr.htm` in each of eBible.org's downloads says about its text. */
import { type About, tidy } from "./text.js";

const CREATIVE_COMMONS = /creativecommons\.org\/(?:licenses\/(by(?:-(?:nc|nd|sa))*)|publicdomain\/(zero))\/(\d\.\d)/gi;
const CREATIVE_COMMONS_NAME =
  /Creative Commons\b.{0,100}?(?:\d\.\d|licen[cs]e(?: \d\.\d)?)|\bCC[ -]BY(?:[ -](?:NC|ND|SA))*(?: \d\.\d)?/i;
const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  copy: "©",
  reg: "®",
};
const LONGEST_NOTICE = 300;
const HIGHEST_CODE_POINT = 0x10ffff;

function character(entity: string, name: string): string {
  const code = Number(name.replace(/^#x/i, "0x").replace("#", ""));
  return code <= HIGHEST_CODE_POINT ? String.fromCodePoint(code) : (ENTITIES[name] ?? entity);
}

/** The words of a piece of HTML, on one line. */
export function withoutTags(html: string): string {
  const text = html.replace(/<[^<>]*>/g, " ").replace(/&(#x?[\da-f]+|[a-z]+);/gi, character);
  return tidy(text).replace(/ (?=[.,])/g, "");
}

/** Each licence that the page links to, such as `CC BY-NC-ND 4.0` with its address. */
function linkedLicences(html: string): string[] {
  const names = Array.from(html.matchAll(CREATIVE_COMMONS), ([address, terms, , version]) => {
    const name = terms ? `CC ${terms.toUpperCase()}` : "CC0";
    return `${name} ${version} (https://${address.toLowerCase()}/)`;
  });
  return [...new Set(names)];
}

export function readCopyrightPage(html: string): About {
  const lines = html
    .slice(Math.max(0, html.search(/<body/i)))
    .split(/<\/?(?:p|br|h\d|li|div)\b[^<>]*>/i)
    .map(withoutTags);
  const notice =
    lines.find((line) => /^(?:copyright\b|©|public domain\b)/i.test(line)) ?? lines.find((line) => line.includes("©"));
  const text = lines.join(" ");
  const isFree = /^public domain/i.test(notice ?? "") || (!notice && /\bpublic domain\b/i.test(text));
  const stated = linkedLicences(html).join(" and ") || CREATIVE_COMMONS_NAME.exec(text)?.[0];
  const reserved = /all rights reserved/i.test(text) ? "all rights reserved" : "no open licence";
  const terms = stated ?? (isFree ? "Public domain" : `${reserved}; see copr.htm in the download`);
  const holder = isFree ? undefined : notice?.slice(0, LONGEST_NOTICE);
  const title = withoutTags(/<title>([^<]*)/i.exec(html)?.[1] ?? "") || undefined;
  return {
    title,
    language: /ethnologue\.\w+\/language\/([a-z]{3})\b/.exec(html)?.[1],
    credit: title && /ebible\.org/i.test(html) ? `${title}, from eBible.org` : title,
    licence: holder || stated || isFree ? [holder, terms].filter(Boolean).join("; ") : undefined,
  };
}

/** eBible.org's flag "redistributable" is no licence: it is also set on texts that may not be sold or changed. */
export function withoutRedistributionFlag(licence = ""): string | undefined {
  return licence.replace(/ \(may be redistributed\)$|^may be redistributed$/, "") || undefined;
}
