/** The grammatical labels in glosses, which are set in small capitals and listed after the examples. */
import { LABEL_NAMES } from "../../lexicon/leipzig.js";
import type { InterlinearText } from "./text.js";

/** The standard abbreviations of the Leipzig Glossing Rules, beyond those that a build gives. */
const STANDARD: Readonly<Record<string, string>> = {
  ...{ 1: "first person", 2: "second person", 3: "third person", A: "agent", ABS: "absolutive", ADJ: "adjective" },
  ...{ ADV: "adverbial", AGR: "agreement", ALL: "allative", ANTIP: "antipassive", APPL: "applicative", ART: "article" },
  ...{ AUX: "auxiliary", BEN: "benefactive", CAUS: "causative", CLF: "classifier", COM: "comitative", COP: "copula" },
  ...{ COMP: "complementiser", COMPL: "completive", CVB: "converb", DECL: "declarative", DEM: "demonstrative" },
  ...{ DET: "determiner", DIST: "distal", DISTR: "distributive", DU: "dual", DUR: "durative", ERG: "ergative" },
  ...{ EXCL: "exclusive", F: "feminine", FOC: "focus", INCL: "inclusive", IND: "indicative", INDF: "indefinite" },
  ...{ INTR: "intransitive", IPFV: "imperfective", IRR: "irrealis", M: "masculine", N: "neuter", NOM: "nominative" },
  ...{ NMLZ: "nominaliser", OBL: "oblique", P: "patient", PFV: "perfective", PRED: "predicative", PROH: "prohibitive" },
  ...{ PROX: "proximal", PURP: "purposive", Q: "question", QUOT: "quotative", RECP: "reciprocal", RES: "resultative" },
  ...{ S: "single argument", SBJ: "subject", TOP: "topic", TR: "transitive" },
};

/** A run of capitals and digits with a capital in it. A lone `I` that is a whole gloss is the English pronoun. */
const LABEL = /(?!^I\??$)(?<![\p{L}\p{N}'’])(\d*\p{Lu}[\p{Lu}\d]*)(?![\p{L}\p{N}'’])/u;

/** The pieces of a gloss. Those at odd places are labels. */
export function cutAtLabels(gloss: string): string[] {
  return gloss.split(LABEL);
}

/** A number tells like categories apart, as in `GEN2`, and an `N` in front means "non-". */
function meaningOf(label: string): string {
  const listed = (name: string): string => LABEL_NAMES[name] ?? STANDARD[name] ?? "";
  const [, name = label, number = ""] = /^(\p{Lu}{2,})(\d*)$/u.exec(label) ?? [];
  const opposite = /^N\p{Lu}{2}/u.test(name) && listed(name.slice(1));
  const meaning = listed(name) || (opposite ? `non-${opposite}` : "");
  return meaning && `${meaning} ${number}`.trim();
}

/** Each label once, in alphabetical order. A linguist's own label has no meaning here, for her to fill in. */
export function abbreviationsOf({ passages }: InterlinearText): [label: string, meaning: string][] {
  const labels = passages
    .flatMap(({ words }) => words.flatMap(({ gloss }) => cutAtLabels(gloss).filter((_, place) => place % 2)))
    .flatMap((label) => /^([123])(SG|DU|PL)$/.exec(label)?.slice(1) ?? label);
  return [...new Set(labels)].sort().map((label) => [label, meaningOf(label)]);
}
