/** Tells a widely read language from its commonest words, by comparison with the built-in declarations. */
import { readFileSync } from "node:fs";
import { isSameLanguage } from "../text/language-tag.js";
import { sampleWords, shareFound, type WordSample } from "../text/word-sample.js";
import { declarationPath } from "./declaration-file.js";

/**
 * The code of each language's declaration. These are working languages, and relatives that would be taken for them.
 * Among all 500 declarations, a small language would often be taken for its neighbour.
 */
// biome-ignore format: a table
const DECLARATIONS: Record<string, string> = {
  en: "eng", fr: "fra", es: "spa", af: "afr", am: "amh", ar: "arb", bi: "bis", bn: "ben", ca: "cat", ceb: "ceb",
  cs: "ces", da: "dan", de: "deu_1996", el: "ell_monotonic", fa: "pes_1", fi: "fin", fil: "tgl", gl: "glg",
  ha: "hau_NG", he: "heb", hi: "hin", ht: "hat_kreyol", hu: "hun", id: "ind", it: "ita", ja: "jpn", ko: "kor",
  la: "lat", ln: "lin", mg: "plt", ms: "mly_latn", my: "mya", nb: "nob", ne: "nep", nl: "nld", nn: "nno", pcm: "pcm",
  pis: "pis", pl: "pol", pt: "por_PT", ro: "ron_2006", ru: "rus", sco: "sco", sk: "slk", sv: "swe", sw: "swh",
  th: "tha", tpi: "tpi", tr: "tur", uk: "ukr", ur: "urd", vi: "vie", zh: "cmn_hans",
};

export const IDENTIFIABLE = Object.keys(DECLARATIONS);
/** Most references are in one of these, and so need no comparison with the rest. */
const LIKELIEST = ["en", "fr", "es"];

/** Likeness to a declaration. New Testaments in its language reach 0.55 to 0.9, and those in others stay lower. */
const LEAST_LIKENESS = 0.55;
/** No relative of the likeliest languages comes this near. */
const SURE_LIKENESS = 0.7;
/** Enough to bear out a name. Korean, which has few grammatical words, reaches no more. */
const PLAUSIBLE_LIKENESS = 0.35;
/** With this many different words, a text under this likeness is in some other language. */
const AMPLE_WORDS = 500;
const CHANCE_LIKENESS = 0.2;

/** From 0 to 1: how many of the commonest words of the sample and of the language's declaration the other has. */
function likeness(sample: WordSample, tag: string): number {
  const page = readFileSync(declarationPath(DECLARATIONS[tag]), "utf8");
  const text = page
    .slice(page.indexOf("<body"))
    .replace(/<[^>]*>/g, " ")
    .normalize("NFC");
  // This spares splitting the declarations that are in other scripts.
  if (!sample.commonest.some((word) => word.length > 1 && text.includes(word))) return 0;
  const declaration = sampleWords([text]);
  return (shareFound(sample, declaration) + shareFound(declaration, sample)) / 2;
}

/** The tag of the sample's language, if it is one of the identifiable ones and the sample is large enough to show it. */
export function identifyLanguage(sample: WordSample): string | undefined {
  const sure = LIKELIEST.find((tag) => likeness(sample, tag) >= SURE_LIKENESS);
  if (sure) return sure;
  const scores = IDENTIFIABLE.map((tag) => likeness(sample, tag));
  const best = Math.max(...scores);
  return best >= LEAST_LIKENESS ? IDENTIFIABLE[scores.indexOf(best)] : undefined;
}

/** Whether a text's words show that it is not in `language`. `sample` is called only if that is an identifiable one. */
export function isRuledOut(language: string, sample: () => WordSample): boolean {
  const tag = IDENTIFIABLE.find((other) => isSameLanguage(other, language));
  const score = tag ? likeness(sample(), tag) : 1;
  if (score >= PLAUSIBLE_LIKENESS) return false;
  return (score < CHANCE_LIKENESS && sample().words.size >= AMPLE_WORDS) || identifyLanguage(sample()) !== undefined;
}
