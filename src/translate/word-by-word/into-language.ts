/** A draft in the order of the working language: each word as the headword of the entry that it glosses. */
import { citationOf, KNOWN_CONFIDENCE } from "../../lexicon/model.js";
import { spellsAt } from "../../lexicon/phrases.js";
import type { Dictionary } from "../../review/dictionary.js";
import type { Draft } from "../../text/draft.js";
import type { Tokenizer } from "../../text/tokenizer.js";
import { MOST_ALTERNATIVES } from "../drafts.js";
import { joinPieces, type Piece } from "./pieces.js";

/** In words. Longer glosses are definitions. */
const LONGEST_GLOSS = 4;

interface Rendering {
  text: string;
  confidence: number;
}

/** `tokenizer` cuts the working language. Words that gloss no entry stay as they are. */
export function wordByWordDrafter(dictionary: Dictionary, tokenizer: Tokenizer): (line: string) => Draft {
  const { lemmas, settings } = dictionary;
  const [language] = settings.glossLanguages;
  const known = new Map<string, Rendering[]>();

  function renderingsOf(text: string, isPhrase: boolean): Rendering[] {
    const key = lemmas.keyOf({ text, language });
    const found = dictionary.withGloss(text).flatMap((entry) => {
      const gloss = entry.glosses.find((one) => lemmas.keysOf(one).includes(key));
      if (!gloss || (isPhrase && gloss.confidence < KNOWN_CONFIDENCE)) return [];
      return { text: citationOf(entry), confidence: gloss.confidence };
    });
    return found.slice(0, 1 + MOST_ALTERNATIVES);
  }

  return (line) => {
    const tokens = tokenizer.tokens(line).filter(({ isWord }) => isWord);
    const pieces: Piece[] = [];
    for (let first = 0, length = 1; first < tokens.length; first += length) {
      let renderings: Rendering[] = [];
      for (length = Math.min(LONGEST_GLOSS, tokens.length - first); ; length--) {
        const words = tokens.slice(first, first + length).map(({ word }) => word);
        const text = words.join(" ");
        if (spellsAt(line, tokens, first, words) && /\p{L}/u.test(text)) {
          renderings = known.get(text) ?? renderingsOf(text, length > 1);
          known.set(text, renderings);
        }
        if (renderings.length || length === 1) break;
      }
      const [start, end] = [tokens[first].start, tokens[first + length - 1].end];
      const [best, ...others] = renderings;
      const written = line.slice(start, end);
      const confidence = best?.confidence ?? Number(!/\p{L}/u.test(written));
      const doubt = confidence >= KNOWN_CONFIDENCE ? undefined : best ? "guessed" : "unknown";
      const alternatives = others.map(({ text }) => text);
      pieces.push({ start, end, said: best?.text ?? written, confidence, alternatives, doubt });
    }
    return joinPieces(line, pieces, settings.text.rules.dotlessI);
  };
}
