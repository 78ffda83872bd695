/** Swahili verbs with dictated cuts, among which are a false affix, one that is several, two variants and two stray entries. */
import { featuresOfGloss } from "../../src/lexicon/categories.js";
import { lexiconOf } from "./lexicon.js";

export const prefix = (form, slot, gloss, wordClass = "VERB", count = 10) => {
  return { form, type: "prefix", slot, classes: [wordClass], gloss, features: featuresOfGloss(gloss), count };
};

const AFFIXES = [
  prefix("a", -3, "3SG"),
  prefix("wa", -3, "3PL"),
  prefix("ku", -3, "INF"),
  prefix("walio", -3, "3PL.PST.REL"),
  prefix("li", -2, "PST"),
  prefix("m", -1, "3SG.OBJ", "VERB", 20),
  prefix("mw", -1, "3SG.OBJ"),
  prefix("b", -1, "", "NOUN"),
];

const VERBS = {
  ...{ sem: "say", pend: "love", fuat: "follow", tum: "send", let: "bring", pig: "hit" },
  ...{ on: "see", it: "call", omb: "beg", ach: "leave", andik: "write", elez: "explain" },
};

const LEXEMES = [
  ...Object.entries(VERBS).map(([stem, gloss], place) => {
    const object = /^[aeiou]/.test(stem) ? "mw" : "m";
    const forms = [
      `ku-[${stem}]-a*${15 - place}`,
      ...["a-li", "wa-li", "walio", `a-li-${object}`].map((run) => `${run}-[${stem}]-a*2`),
    ];
    return `ku${stem}a VERB: ${forms.join(" ")}; ${gloss}`;
  }),
  "asemaye VERB: a-[sem]-aye*3; say",
  "apendaye VERB: a-[pend]-aye*2; love",
  "baraka NOUN: b-[araka]*3; blessing",
  "bahari NOUN: b-[ahari]*2; sea",
];

export const conjugated = (options = {}) => lexiconOf(LEXEMES, { affixes: AFFIXES, ...options });
