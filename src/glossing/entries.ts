/** Chooses the glosses of a lexeme's senses, which are fewer than those of its forms, since people read them. */
import type { ScoredGloss } from "../lexicon/learned.js";
import { LEAST_IN_ENTRY } from "../lexicon/regroup.js";
import type { RankedGloss } from "./ranking/writer.js";

/** A further gloss is a synonym if it has this many links of its own, and this share of those of the best linked gloss. */
const [FEWEST_LINKS, LEAST_SHARE] = [1.5, 0.08];
/** A name has a second gloss, and a word one of the other sort (function word or content word), only at this share. */
const LEAST_ODD_SHARE = 0.4;
/** A gloss that the links do not bear out is kept at this share of the best one's confidence. */
const LEAST_RIVALRY = 0.6;
const MOST_GLOSSES = 5;

export function scored({ text, language, confidence }: RankedGloss): ScoredGloss {
  return { text, language, confidence };
}

function worthShowing(glosses: readonly RankedGloss[], isName: boolean): RankedGloss[] {
  const mostLinks = Math.max(...glosses.map(({ links }) => links));
  return glosses.filter((gloss, place, [best]) => {
    if (!place || gloss.isVouched) return true;
    if (place >= MOST_GLOSSES || gloss.confidence < LEAST_IN_ENTRY) return false;
    const isOdd = isName || gloss.isGrammar !== best.isGrammar;
    const isBorneOut = gloss.ownLinks >= Math.max(FEWEST_LINKS, (isOdd ? LEAST_ODD_SHARE : LEAST_SHARE) * mostLinks);
    return isBorneOut || (!isOdd && gloss.confidence >= LEAST_RIVALRY * best.confidence);
  });
}

/**
 * The glosses of each sense in one language, from those ranked for its tokens. A gloss stays only in the sense that has
 * most links to it. `shares` is [senses]: a lesser sense's glosses are that much less likely for a token of the lexeme.
 */
export function senseGlosses(
  ranked: readonly RankedGloss[][],
  shares: readonly number[],
  isName: boolean,
): ScoredGloss[][] {
  const isElsewhere = ({ text, links }: RankedGloss, sense: number): boolean =>
    ranked.some((others, other) =>
      others.some((one) => one.text === text && (one.links > links || (one.links === links && other < sense))),
    );
  return ranked.map((glosses, sense) => {
    const own = ranked.length > 1 ? glosses.filter((gloss) => !isElsewhere(gloss, sense)) : glosses;
    return worthShowing(own, isName).map((gloss) => ({
      ...scored(gloss),
      confidence: gloss.confidence * (gloss.isVouched ? 1 : Math.sqrt(shares[sense])),
    }));
  });
}
