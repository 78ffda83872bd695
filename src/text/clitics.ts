/** Tells an apostrophe or hyphen that joins two words, as in `l'eau`, from one that is a letter, as in `ng'ombe`. */
import { inWordAt, runEnd, runStart } from "./characters.js";
import { lettersOf } from "./letters.js";

/** A clitic leans on many different words. */
const FEWEST_HOSTS = 8;
/** Shorter pieces are words by chance too often. */
const SHORTEST_HOST = 3;
/** The commonest hosts are enough to judge by, and are the likeliest to be seen alone. */
const HOSTS_TRIED = 24;
/** The share of its hosts that must also occur alone. Glottal stops stay far below, and French and English far above. */
const FREE_SHARE = 0.7;
/** Where clitics explain fewer of the words that have an apostrophe, it is a letter before or after an affix. */
const EXPLAINED_SHARE = 0.65;
/** More endings than this after an apostrophe are a paradigm of suffixes. */
const MOST_SUFFIXED = 3;
/** `lorsqu'` is about the longest. */
const LONGEST_CLITIC = 8;
const LONGEST_HOST = 40;
/** Bounds the work on a text that is all hyphens. */
const MOST_CANDIDATES = 100;

/** Which of these lower-case words occur in the text with a space before and a space or punctuation after. */
export function occurringAlone(words: Iterable<string>, text: string): Set<string> {
  const wanted = [...new Set(words)].filter((word) => word.length <= LONGEST_HOST);
  if (!wanted.length) return new Set();
  const found = new Set(text.match(new RegExp(`[ \n](?:${wanted.join("|")})(?=[ \n,.;:!?])`, "gi")));
  return new Set(Array.from(found, (word) => word.slice(1).toLowerCase()));
}

/** Whether nearly all of `hosts` are words in their own right. */
export function areFree(hosts: readonly string[], free: ReadonlySet<string>): boolean {
  return hosts.filter((host) => free.has(host)).length >= FREE_SHARE * hosts.length;
}

export function commonest(counts: ReadonlyMap<string, number>): string[] {
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, HOSTS_TRIED)
    .map(([word]) => word);
}

/** For each piece with its joining symbol, how often it is seen with each piece on the other side. */
type HostCounts = Map<string, Map<string, number>>;

function hostCounts(text: string): { counts: HostCounts; withApostrophe: Set<string> } {
  const counts: HostCounts = new Map();
  const withApostrophe = new Set<string>();
  const add = (clitic: string, host: string): void => {
    if (clitic.length > LONGEST_CLITIC || /\d/.test(clitic)) return;
    const hosts = counts.get(clitic) ?? new Map<string, number>();
    counts.set(clitic, hosts.set(host, (hosts.get(host) ?? 0) + 1));
  };
  for (const { index, 0: symbol } of text.matchAll(/['’-]/g)) {
    if (!inWordAt(text, index - 1) || !inWordAt(text, index + 1)) continue;
    const before = text.slice(runStart(text, index), index).toLowerCase();
    const after = text.slice(index + 1, runEnd(text, index + 1)).toLowerCase();
    if (symbol === "-") {
      add(`-${after}`, before);
    } else {
      add(`${before}'`, after);
      add(`'${after}`, before);
      withApostrophe.add(`${before}'${after}`);
    }
  }
  return { counts, withApostrophe };
}

/** The pieces that lean on many words which also occur alone. After a hyphen, the piece must occur alone too. */
function sureClitics(counts: HostCounts, text: string): string[] {
  const candidates = [...counts]
    .filter(([, hosts]) => hosts.size >= FEWEST_HOSTS)
    .sort((a, b) => b[1].size - a[1].size)
    .slice(0, MOST_CANDIDATES)
    .map(([clitic, hosts]) => ({
      clitic,
      hosts: commonest(new Map([...hosts].filter(([host]) => lettersOf(host).length >= SHORTEST_HOST))),
    }))
    .filter(({ hosts }) => hosts.length >= FEWEST_HOSTS);
  const free = occurringAlone(
    candidates.flatMap(({ clitic, hosts }) => (clitic.startsWith("-") ? [clitic.slice(1), ...hosts] : hosts)),
    text,
  );
  return candidates
    .filter(({ clitic, hosts }) => areFree(hosts, free) && (!clitic.startsWith("-") || free.has(clitic.slice(1))))
    .map(({ clitic }) => clitic);
}

/** In a language that elides, the rarer elisions: single letters, and pieces before the words that follow sure ones. */
function rarerElisions(counts: HostCounts, sure: readonly string[]): string[] {
  const hostsOf = (clitic: string): string[] => [...(counts.get(clitic)?.keys() ?? [])];
  const hosts = new Set(sure.flatMap(hostsOf));
  return [...counts.keys()].filter(
    (clitic) => clitic.endsWith("'") && (clitic.length === 2 || areFree(hostsOf(clitic), hosts)),
  );
}

/** Clitics such as `l'`, `'s` and `-il`. A language that also uses the apostrophe as a letter gets none with it. */
export function learnClitics(text: string): string[] {
  const { counts, withApostrophe } = hostCounts(text);
  const sure = sureClitics(counts, text);
  const hyphenated = sure.filter((clitic) => clitic.startsWith("-"));
  const [elided, suffixed] = [/'$/, /^'/].map((side) => sure.filter((clitic) => side.test(clitic)));
  const explained = (clitics: string[]): boolean =>
    clitics.reduce((sum, clitic) => sum + (counts.get(clitic)?.size ?? 0), 0) >= EXPLAINED_SHARE * withApostrophe.size;
  if (elided.length > 1 && explained(elided)) {
    return [...new Set([...elided, ...rarerElisions(counts, elided), ...hyphenated])];
  }
  return suffixed.length <= MOST_SUFFIXED && explained(suffixed) ? [...suffixed, ...hyphenated] : hyphenated;
}
