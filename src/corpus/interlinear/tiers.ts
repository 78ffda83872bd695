/** Which tier or marker is which: what its name says, what the user says, and the report of it. */
import { ElakaError, located } from "../../core/errors.js";
import { firstFew } from "../../core/wording.js";
import type { Source } from "../formats/reading.js";
import { ROLES, type Role, type TierLayout } from "./passage.js";

const NAMES_SHOWN = 20;

/** The names that projects use. A name of several words has the first of these roles that one of its words has. */
const USUAL_NAMES: [Role, string][] = [
  ["none", "nt note notes nq com cmt comment comments commentaire notas lit literal cf hn type title dt date sound"],
  ["start", "elanbegin begin start"],
  ["end", "elanend end"],
  ["label", "ref rf segnum reference id"],
  [
    "translation",
    `ft l f fte ftn ftr fe fn tr te tn free transl translation translations trad traduction traduccion traducao
    ubersetzung terjemahan tafsiri перевод`,
  ],
  ["classes", "ps p pos msa cat class rx"],
  ["word-glosses", "wg we"],
  ["glosses", "ge g gl gls gloss glosses glose glosse glosa mg gn gr gf gs"],
  ["morphs", "mb m mr mor morph morphs morphem morpheme morphemes morfema mph mp mo seg"],
  ["words", "wd w word words wort mot mots palabra palabras token tokens"],
  [
    "text",
    `tx t txt text tex texte texto trs transcription transcript transcripcion transkription utterance utt orth
    orthography sentence phrase spch speech`,
  ],
  ["speaker", "elanparticipant sp spk spkr speaker participant"],
];

const NAMED = USUAL_NAMES.map(([role, names]) => ({ role, names: names.split(/\s+/) }));

/** The role that a name suggests. One letter counts only as the whole name: in `M-Word` it is a speaker. */
export function roleNamed(name: string): Role | undefined {
  const bare = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = [bare, ...(bare.match(/\p{L}{2,}/gu) ?? [])];
  // FLEx calls every kind of meaning `gls`.
  if (words.includes("gls") && words.includes("phrase")) return "translation";
  const role = NAMED.find(({ names }) => words.some((word) => names.includes(word)))?.role;
  return role === "glosses" && words.includes("word") ? "word-glosses" : role;
}

/** The place of a name among the usual ones. Of `\ge` and `\gn` in one file, the earlier is the gloss. */
export function rankOfName(name: string): number {
  return NAMED.flatMap(({ names }) => names).indexOf(name);
}

function keyOf(name: string): string {
  return name.trim().replace(/^\\/, "").normalize("NFC").toLowerCase();
}

/** What the user said, as `NAME=ROLE`. A role may be typed in the singular or plural. */
function parseChoice(choice: string): [name: string, role: Role] {
  const [, name = "", typed = ""] = /^(.+)=([^=]*)$/s.exec(choice) ?? [];
  const wanted = typed.trim().toLowerCase().replace(/[ _]/g, "-");
  const role = ROLES.find((one) => [wanted, `${wanted}s`, `${wanted}es`, wanted.replace(/s$/, "")].includes(one));
  if (role && keyOf(name)) return [keyOf(name), role];
  throw new ElakaError(`"${choice}" is not NAME=ROLE, as in --tier ft=translation. The roles are ${ROLES.join(", ")}.`);
}

/** `tx` names `tx@A` and `tx@B` too. */
function isNamed(tier: string, key: string): boolean {
  return keyOf(tier) === key || keyOf(tier.replace(/@[^@]*$/, "")) === key;
}

/** The role that the user gave a tier. The last choice counts. */
export function chosenRole(tier: string, { tier: choices = [] }: Source): Role | undefined {
  return choices.map(parseChoice).findLast(([key]) => isNamed(tier, key))?.[1];
}

/** Refuses a choice that names no tier of any of the texts. */
export function checkTierChoices(choices: readonly string[] = [], texts: readonly { layout?: TierLayout }[]): void {
  const names = [...new Set(texts.flatMap(({ layout }) => layout?.tiers.map(({ name }) => name) ?? []))];
  const unknown = choices.find((choice) => !names.some((name) => isNamed(name, parseChoice(choice)[0])));
  if (unknown === undefined) return;
  const way = names.length
    ? `Those with anything in them are ${firstFew(names, NAMES_SHOWN)}.`
    : "Only ELAN, FLExText and Toolbox files have them.";
  throw new ElakaError(`"${unknown}" names no tier or marker. ${way}`);
}

function namesOf({ format, tiers }: TierLayout, role?: Role): string[] {
  const wanted = tiers.filter((tier) => role === undefined || tier.role === role);
  return wanted.map(({ name }) => (format === "toolbox" ? `\\${name}` : name));
}

export function reportLayout(layout: TierLayout, { file, onNotice }: Source): void {
  const read = ROLES.filter((role) => role !== "none" && namesOf(layout, role).length).map(
    (role) => `${namesOf(layout, role).join(" and ")} as ${role}`,
  );
  const unread = namesOf(layout, "none");
  const rest = unread.length ? ` Not read: ${firstFew(unread, NAMES_SHOWN)}.` : "";
  onNotice?.(located(`read ${read.join(", ")}.${rest} To change this, give --tier NAME=ROLE.`, { file }));
}

function whyNoText(layout: TierLayout): string {
  const names = namesOf(layout);
  if (!names.length) return "nothing has been transcribed in this file.";
  return `none of ${firstFew(names, NAMES_SHOWN)} seems to be the text. To say which is, give --tier NAME=text.`;
}

/** No tier was taken for the text. It carries the tiers, so that the user can choose one. */
export class NoTextError extends ElakaError {
  constructor(
    readonly layout: TierLayout,
    { file }: Source,
  ) {
    super(whyNoText(layout), { file });
  }
}
