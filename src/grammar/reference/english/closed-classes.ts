/** The English words whose class or features are listed, because a tagger of modern news gets them wrong or has none. */
import { parseFeatures } from "../../../corpus/sentence.js";
import type { Features } from "../../../lexicon/categories.js";

export interface ListedWord {
  tag: string;
  features: Features;
  /** Where it is not the word itself. */
  lemma?: string;
}

/** Each row has a tag, features as CoNLL-U writes them, and words, some with their lemma after a colon. */
const ROWS = `
PRON Case=Nom|Number=Sing|Person=1 i
PRON Case=Acc|Number=Sing|Person=1 me
PRON Case=Nom|Number=Plur|Person=1 we
PRON Case=Acc|Number=Plur|Person=1 us
PRON Person=2 you
PRON Case=Nom|Number=Sing|Person=2 thou
PRON Case=Acc|Number=Sing|Person=2 thee
PRON Case=Nom|Number=Plur|Person=2 ye
PRON Case=Nom|Number=Sing|Person=3 he she
PRON Case=Acc|Number=Sing|Person=3 him
PRON Number=Sing|Person=3 it
PRON Case=Nom|Number=Plur|Person=3 they
PRON Case=Acc|Number=Plur|Person=3 them
PRON Number=Sing|Person=1|Poss=Yes my mine
PRON Number=Plur|Person=1|Poss=Yes our ours
PRON Person=2|Poss=Yes your yours
PRON Number=Sing|Person=2|Poss=Yes thy thine
PRON Number=Sing|Person=3|Poss=Yes his her hers its
PRON Number=Plur|Person=3|Poss=Yes their theirs
PRON Number=Sing|Person=1|Reflex=Yes myself
PRON Number=Plur|Person=1|Reflex=Yes ourselves
PRON Number=Sing|Person=2|Reflex=Yes yourself thyself
PRON Number=Plur|Person=2|Reflex=Yes yourselves
PRON Number=Sing|Person=3|Reflex=Yes himself herself itself
PRON Number=Plur|Person=3|Reflex=Yes themselves
PRON PronType=Rel who whom which what whatever whatsoever
PRON Number=Sing|PronType=Rel whoever whosoever whoso whomever whomsoever
PRON Poss=Yes|PronType=Rel whose
PRON Number=Sing everyone everybody everything anyone anybody anything someone somebody something
PRON Number=Sing|PronType=Neg nobody nothing none
DET Definite=Def the
DET Definite=Ind|Number=Sing a an:a
DET Number=Sing this each every another
DET Number=Plur these those both
DET PronType=Neg no
ADJ PronType=Ind other same such own many few several certain
ADJ NumType=Ord second third fourth fifth sixth seventh eighth ninth tenth
ADP _ according
ADV Polarity=Neg never nowhere
PART Polarity=Neg not
CCONJ Polarity=Neg nor neither
CCONJ Clause=And and
CCONJ _ but or
SCONJ Clause=When when whenever while
SCONJ Mood=Cnd if
SCONJ Mood=Cnd|Polarity=Neg unless
SCONJ Mood=Sub|Polarity=Neg lest
SCONJ _ because although though whether
ADP Case=Gen of
ADP Case=Dat unto into toward towards onto
ADP Case=Loc in on at upon among amongst within
ADP Case=Abl from
ADP Case=Ins with
ADP Polarity=Neg without
INTJ _ o oh lo yea nay yes amen alas hallelujah hosanna
ADV _ verily thence hence hither thither whence whither wherefore therefore thereof therein whereby wherein
AUX Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin am:be
AUX Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin is:be has:have hath:have does:do doth:do doeth:do
AUX Mood=Ind|Tense=Pres|VerbForm=Fin are:be
AUX Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin hast:have dost:do doest:do
AUX Mood=Ind|Number=Sing|Tense=Past|VerbForm=Fin was:be wast:be wert:be
AUX Mood=Ind|Tense=Past|VerbForm=Fin were:be had:have hadst:have did:do didst:do
AUX VerbForm=Inf be have do
AUX Tense=Past|VerbForm=Part been:be
AUX Tense=Pres|VerbForm=Part being:be having:have
AUX Mood=Ind|Tense=Fut|VerbForm=Fin will wilt:will shall shalt:shall
AUX Mood=Cnd|VerbForm=Fin would wouldest:would
AUX Mood=Pot|Tense=Pres|VerbForm=Fin can canst:can
AUX Mood=Pot|Tense=Past|VerbForm=Fin could couldest:could
AUX Mood=Sub|VerbForm=Fin may mayest:may might mightest:might should shouldest:should must
`;

export const LISTED_WORDS: ReadonlyMap<string, ListedWord> = new Map(
  ROWS.trim()
    .split("\n")
    .flatMap((row) => {
      const [tag, written, ...words] = row.split(" ");
      const features = parseFeatures(written);
      return words.map((item) => item.split(":")).map(([word, lemma]) => [word, { tag, features, lemma }] as const);
    }),
);

const pairsIn = (list: string): Map<string, string> =>
  new Map(list.split(/\s+/).map((pair) => pair.split(":") as [string, string]));

/** What the tagger is shown in place of a word of the King James Version. Regular -eth and -est are found by rule. */
export const MODERN_WORDS: ReadonlyMap<string, string> = pairsIn(
  `thou:you thee:you ye:you thy:your thine:your thyself:yourself unto:to hath:has hast:have doth:does doeth:does dost:do
  doest:do didst:did hadst:had wast:were wert:were wilt:will shalt:shall canst:can couldest:could wouldest:would
  shouldest:should mayest:may mightest:might saith:says spake:spoke brake:broke sware:swore gat:got begat:fathered
  wist:knew wot:know durst:dared shew:show shewed:showed shewing:showing shewn:shown brethren:brothers verily:truly
  whosoever:whoever whoso:whoever whatsoever:whatever whomsoever:whomever wherefore:therefore`,
);

/** The lemmas of those that do not share one with their modern word. */
export const ARCHAIC_LEMMAS: ReadonlyMap<string, string> = pairsIn(
  "begat:beget wist:wit wot:wit slew:slay shew:shew shewed:shew shewing:shew shewn:shew sheweth:shew shewest:shew",
);

/** The words that a contraction stands for, by its part before "n't" or after the apostrophe. */
export const CONTRACTED: ReadonlyMap<string, string> = pairsIn(
  "wo:will ca:can sha:shall ai:is n't:not 'll:will 're:are 've:have 'm:am 'd:would",
);

export const PLURAL_NOUNS: ReadonlySet<string> = new Set([
  "people",
  "cattle",
  "police",
  "clothes",
  "riches",
  "thanks",
  "goods",
]);
/** Their form does not show their number. */
export const INVARIANT_NOUNS: ReadonlySet<string> = new Set(["sheep", "fish", "deer", "swine", "offspring"]);
/** Their object, or the phrase after "to", is the one who hears what follows. */
export const SPEECH_VERBS: ReadonlySet<string> = new Set(
  "say tell ask answer reply speak command order warn urge beg rebuke instruct declare address write".split(" "),
);
/** Their past is spelled as their base form. */
export const UNCHANGING_VERBS: ReadonlySet<string> = new Set(
  "put set let cut cast shut read spread hit hurt beat burst cost shed split thrust spit".split(" "),
);
/** Their participle is spelled as their base form, and their past is not. */
export const BASE_PARTICIPLES: ReadonlySet<string> = new Set(["come", "become", "overcome", "run"]);
