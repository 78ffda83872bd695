/** What the tokeniser knows about a language's spelling. */

/** Plain data, so that projects and models can store it. Letters, marks and digits always belong to words. */
export interface TokenizerRules {
  /** The symbols that belong to a word when they stand between its letters. */
  inner: string;
  /** Those that belong to it before its first letter, as in `'ata`. */
  initial?: string;
  /** Those that belong to it after its last letter, as in `ta'`. */
  final?: string;
  /** Symbols that stand for clicks, and so are letters wherever a letter follows, as in `//gam` and `n!ore`. */
  clicks?: string;
  /** Words that are written against a neighbour and counted apart from it, such as `l'`, `'s` and `-il`. */
  clitics?: string[];
  /** The apostrophe that the text uses most. */
  apostrophe?: string;
  /** The characters that count as that one. Default: `'` and `’`. */
  apostrophes?: string;
  /** Whether `I` is the capital of `ı`, as in Turkish. */
  dotlessI?: boolean;
  /** Whether the language puts spaces between words although its script, such as Thai, usually has none. */
  spaced?: boolean;
  /** Whether numbers such as `25,000.50` and `10:30`, and initials such as `U.S.`, are single words. */
  wholeNumbers?: boolean;
}

const CLITICS_SHOWN = 8;

/** One line on what is out of the ordinary in the rules, or nothing. */
export function describeRules(rules: TokenizerRules): string | undefined {
  const { clitics = [] } = rules;
  const spread = (symbols = ""): string => [...symbols].join(" ");
  const parts = [
    ["clicks", spread(rules.clicks)],
    ["inside words", spread(rules.inner.replace(/['’‐‑-]/g, ""))],
    ["at the start of words", spread(rules.initial)],
    ["at the end of words", spread(rules.final)],
    [
      "counted as words of their own",
      clitics.slice(0, CLITICS_SHOWN).join(" ") + (clitics.length > CLITICS_SHOWN ? " and more" : ""),
    ],
  ].filter(([, symbols]) => symbols);
  return parts.length ? parts.map(([place, symbols]) => `${place}: ${symbols}`).join("; ") : undefined;
}
