/** Which tier of an ELAN file is which. Their names are free, so their places in the tree and their values count too. */
import type { Source } from "../formats/reading.js";
import { type Annotation, type ElanTier, familyOf, lastStartedBy } from "./elan-tree.js";
import { areLabels, areSentences, type Candidate, guessRoles } from "./guess-roles.js";
import type { Role } from "./passage.js";
import { chosenRole, roleNamed } from "./tiers.js";

/** The tiers of one speaker. */
export interface Voice {
  /** The tier that has an annotation for each passage. */
  head: ElanTier;
  /** For each of those: its own annotation, and all that belong to it on each tier. */
  passages: { head: Annotation; found: Map<ElanTier, Annotation[]> }[];
}

/** Two speakers seldom overlap by this much of an utterance, and a translation nearly always does. */
const SAME_TIME = 0.8;

const valuesOf = ({ annotations }: ElanTier): string[] => annotations.map(({ value }) => value);
const rootOf = (tier: ElanTier): ElanTier => (tier.parent ? rootOf(tier.parent) : tier);

export function speakerOf(tier: ElanTier): string | undefined {
  return (
    tier.participant ??
    /@([^@]+)$/.exec(tier.id)?.[1].replace(/^unknown$/i, "") ??
    (tier.parent && speakerOf(tier.parent))
  );
}

/** A tier's name without its speaker's. */
export function commonName(tier: ElanTier): string {
  const name = tier.id.replace(/@[^@]*$/, "");
  const words = name.split(/([-_ ])/).filter((word) => word !== speakerOf(tier));
  return words.join("").replace(/^[-_ ]+|[-_ ]+$/g, "") || name;
}

function usualRole(tier: ElanTier): Role | undefined {
  const [own, ofType] = [commonName(tier), tier.type].map((name) => {
    const role = roleNamed(name);
    return role === "speaker" || role === "start" || role === "end" ? undefined : role;
  });
  // Tiers of many kinds may share a type such as `text` or `note`, so a type speaks only for the analysis.
  const role = own ?? (ofType === "text" || ofType === "none" || ofType === "label" ? undefined : ofType);
  const isOfSentences = areSentences(valuesOf(tier));
  if (role === "text" && tier.isDivided && !isOfSentences) return "words";
  if (role === "label" && isOfSentences && !areLabels(valuesOf(tier))) return undefined;
  return (role === "words" && !tier.parent) || (role === "text" && areLabels(valuesOf(tier))) ? undefined : role;
}

/** The annotation of `hosts` that overlaps `guest` most, and the share of their time that they have in common. */
function hostOf({ times }: Annotation, hosts: readonly ElanTier[]): { host?: Annotation; share: number } {
  let best: { host?: Annotation; share: number } = { share: 0 };
  if (!times) return best;
  for (const { annotations } of hosts) {
    for (let at = lastStartedBy(annotations, times[1]); at >= 0; at--) {
      const [start, end] = annotations[at].times ?? [0, 0];
      if (end <= times[0]) break;
      const share =
        (Math.min(end, times[1]) - Math.max(start, times[0])) / (Math.max(end, times[1]) - Math.min(start, times[0]));
      if (share > best.share) best = { host: annotations[at], share };
    }
  }
  return best;
}

/** One tier for each speaker: the text, or the tier whose annotations the words divide. */
function headsOf(tiers: readonly ElanTier[], roles: Map<ElanTier, Role | undefined>, source: Source): ElanTier[] {
  const chosen = tiers.filter((tier) => chosenRole(tier.id, source) === "text");
  const trees = [...new Set(tiers.map(rootOf))].map((root) => tiers.filter((tier) => rootOf(tier) === root));
  const heads = new Set(chosen);
  const isEcho = (tier: ElanTier): boolean => {
    const hosts = [...heads].map(rootOf);
    const { annotations } = rootOf(tier);
    return 2 * annotations.filter((one) => hostOf(one, hosts).share > SAME_TIME).length > annotations.length;
  };
  const finders: ((tier: ElanTier) => boolean)[] = [
    (tier) => roles.get(tier) === "text",
    (tier) => tiers.some((child) => child.parent === tier && roles.get(child) === "words"),
    (tier) => !roles.get(tier) && areSentences(valuesOf(tier)),
    (tier) => !heads.size && !roles.get(tier) && !areLabels(valuesOf(tier)) && valuesOf(tier).some(Boolean),
  ];
  for (const isHead of finders) {
    for (const tree of trees.filter((one) => !one.some((tier) => heads.has(tier)))) {
      const found = tree.filter(isHead);
      // Speakers may share a root, such as the title that FLEx's texts hang from.
      const firsts = found.filter((tier) => tier === found.find((other) => speakerOf(other) === speakerOf(tier)));
      if (firsts.length && !isEcho(firsts[0])) for (const head of firsts) heads.add(head);
    }
  }
  for (const tier of tiers) {
    if (heads.has(tier)) roles.set(tier, roles.get(tier) ?? (areLabels(valuesOf(tier)) ? "label" : "text"));
    else if (roles.get(tier) === "text") roles.set(tier, undefined);
  }
  return tiers.filter((tier) => heads.has(tier));
}

/** Hangs the annotations of tiers that stand alone from the passages that they share their time with. */
function attachByTime(tiers: readonly ElanTier[], heads: readonly ElanTier[]): void {
  for (const tier of tiers.filter((one) => !one.parent && !heads.some((head) => rootOf(head) === one))) {
    const own = heads.filter((head) => speakerOf(tier) && speakerOf(head) === speakerOf(tier));
    const hosts = (own.length ? own : heads).map(alignedAbove);
    for (const annotation of tier.annotations) hostOf(annotation, hosts).host?.children.push(annotation);
  }
}

function alignedAbove(tier: ElanTier): ElanTier {
  return tier.parent && !tier.annotations.some(({ times }) => times) ? alignedAbove(tier.parent) : tier;
}

/** What hangs from an annotation, or from one above it that has no other of its tier. */
function passageAt(head: Annotation): Voice["passages"][number] {
  let top = head;
  while (top.parent && !top.tier.isDivided) top = top.parent;
  const found = new Map<ElanTier, Annotation[]>();
  for (const annotation of familyOf(top))
    found.get(annotation.tier)?.push(annotation) ?? found.set(annotation.tier, [annotation]);
  return { head, found };
}

export function proposeRoles(
  tiers: readonly ElanTier[],
  source: Source,
): { voices: Voice[]; roles: Map<ElanTier, Role> } {
  const roles = new Map(tiers.map((tier) => [tier, chosenRole(tier.id, source) ?? usualRole(tier)]));
  const heads = headsOf(tiers, roles, source);
  attachByTime(tiers, heads);
  const voices = heads.map((head) => ({ head, passages: head.annotations.map(passageAt) }));
  for (const { head, passages } of voices) {
    const own = tiers.filter((tier) => passages.some(({ found }) => found.get(tier)?.some(({ value }) => value)));
    const isBelow = (tier: ElanTier): boolean =>
      tier !== head && (tier.isDivided || (!!tier.parent && isBelow(tier.parent)));
    const candidates = own.map((tier): Candidate => {
      const item = ({ value }: Annotation): string => (isBelow(tier) ? value.replaceAll(" ", "_") : value);
      const values = passages.map(({ found }) => found.get(tier)?.map(item).join(" ") ?? "");
      const role = roles.get(tier);
      const rival =
        own.find((other) => roles.get(other) === role && chosenRole(other.id, source)) ??
        own.find((other) => roles.get(other) === role);
      const isSecond = role && role !== "translation" && role !== "classes" && rival !== tier;
      return { values, isDivided: isBelow(tier), role: isSecond ? "none" : role };
    });
    const text = candidates.find(({ role }) => role === "text") ?? candidates.find(({ role }) => role === "words");
    if (text) guessRoles(text, candidates);
    for (const [at, tier] of own.entries()) roles.set(tier, candidates[at].role);
  }
  return { voices, roles: new Map(tiers.map((tier) => [tier, roles.get(tier) ?? "none"])) };
}
