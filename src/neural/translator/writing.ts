/** The model works on lower-case tokens. This learns a text's capitals and spaces, and puts them back. */
import type { Span } from "../../text/draft.js";
import { capitalized } from "../../text/letter-case.js";
import type { Token } from "../../text/tokenizer.js";

export interface WrittenForm {
  word: string;
  /** Its usual spelling inside a sentence. */
  written: string;
  count: number;
  /** Set where there is usually no space. */
  joinsLeft?: boolean;
  joinsRight?: boolean;
}

interface Habits {
  count: number;
  /** Occurrences straight after another word, and how many of those were not in lower case. */
  inside: number;
  capitalized: number;
  /** Its commonest spelling with capitals, by a running majority vote, and that spelling's lead. */
  capitalSpelling: string;
  lead: number;
  /** Occurrences with no space on that side, less those with one. */
  left: number;
  right: number;
}

export class WritingHabits {
  private readonly habits = new Map<string, Habits>();

  observe(line: string, tokens: readonly Token[]): void {
    for (const [index, { word, start, end, isWord }] of tokens.entries()) {
      const habits = this.habits.get(word) ?? {
        count: 0,
        inside: 0,
        capitalized: 0,
        capitalSpelling: word,
        lead: 0,
        left: 0,
        right: 0,
      };
      if (!habits.count++) this.habits.set(word, habits);
      const [before, after, spelling] = [tokens[index - 1], tokens[index + 1], line.slice(start, end)];
      if (spelling !== word) {
        if (!habits.lead) habits.capitalSpelling = spelling;
        habits.lead += spelling === habits.capitalSpelling ? 1 : -1;
      }
      if (before?.isWord) habits.inside++;
      if (before?.isWord && spelling !== word) habits.capitalized++;
      // A comma that touches a word says something about the comma, and nothing about the word.
      if (before && (before.isWord || !isWord)) habits.left += before.end === start ? 1 : -1;
      if (after?.isWord) habits.right += after.start === end ? 1 : -1;
    }
  }

  /** Whether capitals are used at all. */
  get capitals(): boolean {
    return [...this.habits].some(([word, { capitalSpelling }]) => capitalSpelling !== word);
  }

  /** Commonest first. */
  forms(): WrittenForm[] {
    const forms = [...this.habits].map(([word, { count, inside, capitalized, capitalSpelling, left, right }]) => ({
      word,
      written: 2 * capitalized >= inside ? capitalSpelling : word,
      count,
      ...(left > 0 && { joinsLeft: true }),
      ...(right > 0 && { joinsRight: true }),
    }));
    return forms.sort((a, b) => b.count - a.count);
  }
}

const AT_SENTENCE_START = /(?:^|\p{Sentence_Terminal})\P{L}*$|\p{Pi}$/u;

export interface LineStyle {
  /** Whether sentences start with a capital, and whether the line starts one. */
  capitals: boolean;
  opens: boolean;
  dotlessI?: boolean;
}

/** A line of running text, and the place of each form in it. */
export function writeLine(forms: readonly WrittenForm[], style: LineStyle): { text: string; spans: Span[] } {
  let text = "";
  const spans = forms.map(({ written, joinsLeft }, index) => {
    const opens = style.capitals && AT_SENTENCE_START.test(text) && (style.opens || /\p{L}/u.test(text));
    if (index > 0 && !joinsLeft && !forms[index - 1].joinsRight) text += " ";
    const start = text.length;
    text += opens ? capitalized(written, style.dotlessI) : written;
    return { start, end: text.length };
  });
  return { text, spans };
}
