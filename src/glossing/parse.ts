import type { Morph, Parse, Segmentation } from "../lexicon/model.js";

/** A segmenter's cuts as morphs, which mark no features. */
export function parseOf({ prefixes, stem, suffixes }: Segmentation): Parse {
  const typed = (forms: string[], type: Morph["type"]): Morph[] => forms.map((form) => ({ form, type }));
  return {
    morphs: [...typed(prefixes, "prefix"), ...typed([stem], "stem"), ...typed(suffixes, "suffix")],
    features: {},
  };
}
