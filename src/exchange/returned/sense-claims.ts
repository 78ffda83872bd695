/** What the senses of a returning record say, against what they said when they were exported or last imported. */
import { glossKey } from "../../review/decision-kind.js";
import type { Entry } from "../../review/entry.js";
import { glossesOf, itemsOf, type Meaning } from "../../review/record.js";
import type { ForeignSense } from "../record.js";
import { exportedGlosses, isMovedAway } from "../source-notes.js";
import type { GlossClaim, Standing } from "./merger.js";

type Judged = Meaning & { standing: Standing };

/** A sense of the file, with the one that it was in the last import and the id of the entry's sense that it is. */
export interface PairedSense {
  sense: ForeignSense;
  former?: ForeignSense;
  id?: string;
  claims: GlossClaim[];
}

export interface Pairing {
  entry: Entry;
  /** The project's tag for each of the file's languages that it takes. */
  languages: ReadonlyMap<string, string>;
  /** Whether anyone has ever judged a gloss of the entry. */
  wasJudged(gloss: Meaning): boolean;
}

const isSame = (a: Meaning, b: Meaning): boolean => a.text === b.text && a.language === b.language;

function judgedIn(sense: ForeignSense, languages: Pairing["languages"]): Judged[] {
  const { status, replaced, note } = sense;
  if (status === "draft" && isMovedAway(note)) return [];
  const split = (glosses: Meaning[], by: (text: string) => string[]): Meaning[] =>
    glosses.flatMap(({ text, language }) => by(text).map((item) => ({ text: item, language })));
  const own = status === "draft" ? split(sense.glosses, itemsOf) : glossesOf(sense);
  const lost = split(replaced ? [replaced] : [], (text) => text.split("; ")).filter(
    (one) => !own.some((gloss) => isSame(gloss, one)),
  );
  const standing = status === "draft" ? "open" : status;
  return [
    ...own.map((one): Judged => ({ ...one, standing })),
    ...lost.map((one): Judged => ({ ...one, standing: "rejected" })),
  ].flatMap((one) => {
    const language = languages.get(one.language);
    return language ? { ...one, language } : [];
  });
}

/** A note does not name the language of its glosses, but the entry knows them. */
function notedIn(note: string, { entry, languages }: Pairing): Judged[] {
  const known = [...entry.glosses, ...entry.rejected].filter(({ language }) =>
    [...languages.values()].includes(language),
  );
  return Object.entries(exportedGlosses(note)).flatMap(([standing, texts]) =>
    texts.flatMap((text) => {
      const tags = known.filter((gloss) => gloss.text === text).map(({ language }) => language);
      return [...new Set(tags.length ? tags : languages.values())].map((language) => ({
        text,
        language,
        standing: standing as Standing,
      }));
    }),
  );
}

/** MDF has no ids for senses. There a sense is known by its note, by a gloss, or else by its place. */
function formerOf(
  sense: ForeignSense,
  all: readonly ForeignSense[],
  formers: readonly ForeignSense[],
): ForeignSense | undefined {
  if (sense.id && formers.some(({ id }) => id)) return formers.find(({ id }) => id === sense.id);
  const shares = (a: ForeignSense, b: ForeignSense): boolean =>
    glossesOf(a).some(({ text }) => glossesOf(b).some((other) => glossKey(other.text) === glossKey(text)));
  const inPlace = formers.at(all.indexOf(sense));
  return (
    formers.find(({ note }) => note && note === sense.note) ??
    formers.find((former) => shares(former, sense)) ??
    (inPlace && !sense.note && !all.some((other) => shares(other, inPlace)) ? inPlace : undefined)
  );
}

function paired(sense: ForeignSense, former: ForeignSense | undefined, pairing: Pairing): PairedSense {
  const { entry, languages } = pairing;
  const now = judgedIn(sense, languages);
  // A note that was there at the last import is older than that import.
  const isNoted = sense.note !== undefined && sense.note !== former?.note;
  let before = isNoted ? notedIn(sense.note ?? "", pairing) : former ? judgedIn(former, languages) : [];
  const holds = ({ glosses }: Entry["senses"][number]): boolean =>
    glosses.some((gloss) => before.some((one) => isSame(one, gloss)));
  const host = entry.senses.find(({ id }) => id === sense.id) ?? entry.senses.find(holds);
  // Where nothing says what the sense was, a gloss that is new to the project was typed over the accepted ones.
  const isKnown = (gloss: Meaning): boolean =>
    pairing.wasJudged(gloss) || entry.glosses.some((one) => isSame(one, gloss));
  if (host && !before.some(isKnown) && now.some((one) => one.standing === "accepted" && !isKnown(one))) {
    before = host.glosses.flatMap((gloss) => (gloss.status === "accepted" ? { ...gloss, standing: "accepted" } : []));
  }
  const id = host?.id ?? entry.rejected.find((gloss) => before.some((one) => isSame(one, gloss)))?.sense ?? sense.id;
  const claims = now.map(({ text, language, standing }): GlossClaim => {
    const was = before.find((one) => isSame(one, { text, language }))?.standing ?? "open";
    return { text, language, was, now: standing, sense: standing === "accepted" ? id : undefined };
  });
  const lost = before.filter((one) => one.standing === "accepted" && !now.some((gloss) => isSame(gloss, one)));
  const replaced = lost.map(({ text, language }): GlossClaim => ({ text, language, was: "accepted", now: "replaced" }));
  return { sense, former, id, claims: [...claims, ...replaced] };
}

export function pairSenses(
  senses: readonly ForeignSense[],
  formers: readonly ForeignSense[],
  pairing: Pairing,
): PairedSense[] {
  return senses.map((sense) => paired(sense, formerOf(sense, senses, formers), pairing));
}

/** One claim for each gloss. Where two senses disagree, an acceptance outranks the rest. */
export function claimsOf(senses: readonly PairedSense[]): GlossClaim[] {
  const rank = ({ now }: GlossClaim): number => ["accepted", "rejected", "replaced", "open"].indexOf(now);
  const all = senses.flatMap(({ claims }) => claims);
  return all.filter(
    (claim) => all.filter((other) => isSame(other, claim)).sort((a, b) => rank(a) - rank(b))[0] === claim,
  );
}
