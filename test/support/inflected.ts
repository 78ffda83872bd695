/** A few Swahili words whose morphs and features are dictated. */
import { featuresOfGloss } from "../../src/lexicon/categories.js";
import { lexiconOf } from "./lexicon.js";

const affix = (form, slot, wordClass, gloss) => ({
  form,
  type: "prefix",
  slot,
  classes: [wordClass],
  gloss,
  features: featuresOfGloss(gloss),
  count: 1,
});

const AFFIXES = [
  affix("ha", -3, "VERB", "NEG"),
  affix("a", -3, "VERB", "3SG"),
  affix("u", -3, "VERB", "2SG"),
  affix("tu", -3, "VERB", "1PL"),
  affix("si", -2, "VERB", "NEG"),
  affix("ku", -2, "VERB", "PST"),
  affix("li", -2, "VERB", "PST"),
  affix("ta", -2, "VERB", "FUT"),
  affix("wa", -1, "NOUN", "PL"),
  affix("m", -1, "NOUN", ""),
];

const LEXEMES = [
  "taka VERB: a-li-[tak]-a*3 ha-ku-[tak]-a*2 tu-ta-[tak]-a*2 a-ta-[tak]-a=need; want/wish need",
  "ua VERB: u-si-[u]-e*2 a-li-[u]-a*2; kill",
  "mtu NOUN: m-[tu]*3 wa-[tu]*2; person",
  "roho_mtakatifu NOUN: roho_mtakatifu; spirit",
  "roho NOUN: roho; spirit",
  "mtakatifu ADJ: mtakatifu; holy",
];

/** The features that no affix shows. */
const LABELS = { hakutaka: "3SG", usiue: "IMP", mtu: "SG" };

/** The folder of the project. Its first verse is "alitaka". */
export function inflectedProject(options = {}) {
  return lexiconOf(LEXEMES, { affixes: AFFIXES, labels: LABELS, verses: ["roho mtakatifu"], ...options }).folder;
}
