/** The inflected forms of an English lemma. */
import type { WordClass } from "../lexicon/categories.js";

export type VerbShape = "third" | "past" | "participle" | "gerund";

/** Each lemma with its past, and its participle if that differs. */
const IRREGULAR_VERBS = `
arise:arose:arisen awake:awoke:awoken be:was:been bear:bore:borne beat:beat:beaten become:became:become
beget:begot:begotten begin:began:begun behold:beheld bend:bent bid:bade:bidden bind:bound bite:bit:bitten bleed:bled
blow:blew:blown break:broke:broken bring:brought build:built burst:burst buy:bought cast:cast catch:caught
choose:chose:chosen cling:clung come:came:come cost:cost creep:crept cut:cut deal:dealt dig:dug do:did:done
draw:drew:drawn drink:drank:drunk drive:drove:driven dwell:dwelt eat:ate:eaten fall:fell:fallen feed:fed feel:felt
fight:fought find:found flee:fled fling:flung fly:flew:flown forbid:forbade:forbidden foresee:foresaw:foreseen
foretell:foretold forget:forgot:forgotten forgive:forgave:forgiven forsake:forsook:forsaken freeze:froze:frozen get:got
give:gave:given go:went:gone grind:ground grow:grew:grown hang:hung have:had hear:heard hide:hid:hidden hit:hit hold:held
hurt:hurt keep:kept kneel:knelt know:knew:known lay:laid lead:led leave:left lend:lent let:let lie:lay:lain light:lit
lose:lost make:made mean:meant meet:met mislead:misled overcome:overcame:overcome overtake:overtook:overtaken
overthrow:overthrew:overthrown pay:paid put:put read:read rebuild:rebuilt repay:repaid ride:rode:ridden ring:rang:rung
rise:rose:risen run:ran:run say:said see:saw:seen seek:sought sell:sold send:sent set:set shake:shook:shaken shed:shed
shine:shone shoot:shot show:showed:shown shrink:shrank:shrunk shut:shut sing:sang:sung sink:sank:sunk sit:sat
slay:slew:slain sleep:slept slide:slid smite:smote:smitten sow:sowed:sown speak:spoke:spoken spend:spent spin:spun
spit:spat split:split spread:spread spring:sprang:sprung stand:stood steal:stole:stolen stick:stuck sting:stung
strike:struck strive:strove:striven swear:swore:sworn sweep:swept swell:swelled:swollen swim:swam:swum swing:swung
take:took:taken teach:taught tear:tore:torn tell:told think:thought throw:threw:thrown thrust:thrust tread:trod:trodden
undergo:underwent:undergone understand:understood undertake:undertook:undertaken uphold:upheld wake:woke:woken
wear:wore:worn weave:wove:woven weep:wept win:won withdraw:withdrew:withdrawn withhold:withheld withstand:withstood
write:wrote:written`;

const IRREGULAR_NOUNS = `
calf:calves cattle:cattle cherub:cherubim child:children deer:deer fish:fish foot:feet goose:geese half:halves
knife:knives leaf:leaves life:lives loaf:loaves louse:lice mouse:mice offspring:offspring ox:oxen people:people
person:people self:selves sheaf:sheaves sheep:sheep swine:swine thief:thieves tooth:teeth wife:wives wolf:wolves`;

function tableOf(list: string): Map<string, string[]> {
  const rows = list.trim().split(/\s+/);
  return new Map(rows.map((row) => row.split(":")).map(([lemma, ...forms]) => [lemma, forms]));
}

const VERBS = tableOf(IRREGULAR_VERBS);
const NOUNS = tableOf(IRREGULAR_NOUNS);

function withS(lemma: string): string {
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h|^[dg]o|ergo)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
}

/** A stressed short syllable doubles its last letter, as in "stopped" and "admitted". */
const DOUBLES = /^[^aeiou]*[aeiou][bdglmnprt]$|(?:[bdmr]mit|omit|pel|[ne]fer|cur|trol|rebel|begin|[re]get|forbid)$/;

function withEnding(lemma: string, ending: "ed" | "ing"): string {
  if (DOUBLES.test(lemma)) return lemma + lemma.at(-1) + ending;
  if (ending === "ed") return `${lemma.replace(/(?<=[^aeiou])y$/, "i").replace(/e$/, "")}ed`;
  return `${lemma.replace(/ie$/, "y").replace(/(?<=.[^eoy])e$/, "")}ing`;
}

export function verbForm(lemma: string, shape: VerbShape): string {
  if (shape === "third") return lemma === "have" ? "has" : withS(lemma);
  if (shape === "gerund") return withEnding(lemma, "ing");
  return VERBS.get(lemma)?.at(shape === "past" ? 0 : -1) ?? withEnding(lemma, "ed");
}

export function pluralOf(lemma: string): string {
  if (/(?<!hu|Ro|Ger)man$/.test(lemma)) return lemma.replace(/man$/, "men");
  return NOUNS.get(lemma)?.[0] ?? (/[^su]s$/.test(lemma) ? lemma : withS(lemma));
}

/** A gloss with its other inflections. A verb is inflected at its first word, and a noun at its last. */
export function inflectionsOf(gloss: string, wordClass: WordClass | undefined): string[] {
  const words = gloss.split(" ");
  if (!/^[a-z]+(?: [a-z]+)*$/.test(gloss)) return [gloss];
  if (wordClass !== "VERB") return [gloss, words.with(-1, pluralOf(words[words.length - 1])).join(" ")];
  const shapes: VerbShape[] = ["past", "third", "gerund", "participle"];
  return [...new Set([gloss, ...shapes.map((shape) => words.with(0, verbForm(words[0], shape)).join(" "))])];
}

const CONTRACTED: Record<string, string> = { m: "am", re: "are", ll: "will", ve: "have", d: "would", s: "is" };
const BEFORE_NOT: Record<string, string> = { ca: "can", wo: "will", sha: "shall", ai: "is" };

/** The two words of a contraction such as "didn't", or the word alone. */
export function uncontracted(word: string): string[] {
  const [, auxiliary] = /^(\w+)n['’]t$/.exec(word) ?? [];
  if (auxiliary) return [Object.hasOwn(BEFORE_NOT, auxiliary) ? BEFORE_NOT[auxiliary] : auxiliary, "not"];
  const [, first, rest] = /^(i|you|s?he|it|we|they|there|that|who|what)['’](m|re|ll|ve|d|s)$/.exec(word) ?? [];
  return first ? [first, CONTRACTED[rest]] : [word];
}
