import { createUsfmStylesheet, parseUsfm, UsfmParserHandlerBase } from "@sillsdev/machine/corpora";
import { createTokenizer } from "../../src/text/tokenizer.js";

const tokenizer = createTokenizer({ inner: "'’-" });
export const TOKENIZERS = { source: tokenizer, target: tokenizer };

/** A draft with a phrase for each token. `reword` makes each word, and `reorder` may rearrange the tokens. */
export function linkedDraft(source: string, reword = (word) => word.toUpperCase(), reorder = (tokens) => tokens) {
  let text = "";
  const own = tokenizer.tokens(source);
  const phrases = reorder(own).map((token, place) => {
    const written = source.slice(token.start, token.end);
    if (place && source[own[place]?.start - 1] === " ") text += " ";
    const start = text.length;
    text += token.isWord ? reword(written) : written;
    return { source: token, target: { start, end: text.length }, confidence: 1, alternatives: [] };
  });
  return { text, phrases, confidence: 1, doubts: [], unknown: [] };
}

const stylesheet = await createUsfmStylesheet("usfm.sty");

/** What SIL's parser, which follows Paratext's, finds: the structure, each verse's words, and what it would complain of. */
export async function parsedBySil(usfm: string) {
  const found = { structure: [], verses: {}, faults: [] };
  const note = (...parts) => found.structure.push(parts.filter(Boolean).join(" "));
  const handler = Object.assign(new UsfmParserHandlerBase(), {
    startBook: (_, marker, code) => note(marker, code),
    chapter: (_, number, marker, other, printed) => note(marker, number, other, printed),
    verse(state, number, marker, other, printed) {
      if (!state.isVersePara || !state.paraTag) found.faults.push(`verse ${number} is in no paragraph`);
      note(marker, number, other, printed);
    },
    startPara: (_, marker, unknown) => (unknown ? found.faults.push(marker) : note(marker)),
    startChar: (_, marker, unknown) => (unknown ? found.faults.push(marker) : note(marker)),
    startCell: (_, marker) => note(marker),
    startNote: (_, marker, caller) => note(marker, caller),
    endNote: (_, marker, closed) => closed || found.faults.push(`${marker} is not closed`),
    milestone: (_, marker) => note(marker),
    unmatched: (_, marker) => found.faults.push(marker),
    text(state, text) {
      const verse = `${state.verseRef}`;
      if (state.isVerseText) found.verses[verse] = `${found.verses[verse] ?? ""}${text}`;
    },
  });
  await parseUsfm(usfm, handler, stylesheet);
  for (const verse in found.verses) found.verses[verse] = found.verses[verse].replace(/\s+/g, " ").trim();
  return found;
}

export const RUTH = String.raw`\id RUT A made-up edition
\usfm 3.0
\ide CP-1252
\rem Leave this be
\h Ruth
\toc3 Rut
\mt1 The book of Ruth
\ip This tells of one family.
\c 1
\s1 Naomi leaves home
\r (Judges 2:16; Matthew 1:5)
\p
\v 1 A man of \w Judah|strong="H3063"\w* went away,\f + \fr 1:1 \fq went: \ft or \+it fled\+it*, as in Genesis 12:10.\f* with his wife.
\v 2-3 They thanked the \nd Lord\nd* there.\x - \xo 1:2 \xt Gen 35:19\x*
\q1
\v 4 She sang to the hills,
\q2 and they sang back.
\s1 The road back
\p
\v 5 \qt-s |who="Naomi"\*Go home.\qt-e\* \fig A field|src="field.png" size="col"\fig*
\c 2
\cl The second chapter
\p
\v 1 \va 7\va* These were counted:
\tr \th1 Tribe \th2 Number
\tr \tc1 Judah \tc2 74,600
\m
\v 2 So it ends.
`;
