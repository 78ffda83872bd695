/** Numbered examples for the LaTeX package gb4e, to be taken into a paper with `\input`. */
import { printable } from "../../core/escape.js";
import { abbreviationsOf, cutAtLabels } from "./abbreviations.js";
import { type InterlinearText, markedGloss, printedWords } from "./text.js";

const COMMANDS: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
};

/**
 * After `\\` or `\ex`, a bracket or a star would be read as an argument, so those are put in braces.
 * LaTeX's default fonts have no straight double quotation mark.
 */
export function latexEscaped(text: string): string {
  return printable(text)
    .replace(/\s+/g, " ")
    .replace(/(?<=^|[ ([])"(?=[^ ])/g, "“")
    .replaceAll('"', "”")
    .replace(
      /[\\^~<>|`#$%&_{}[\]*]|-(?=-)/g,
      (sign) => COMMANDS[sign] ?? (/[-[\]*]/.test(sign) ? `{${sign}}` : `\\${sign}`),
    );
}

const smallCapitals = (label: string): string => `\\textsc{${latexEscaped(label.toLowerCase())}}`;

function glossCell(gloss: string): string {
  return cutAtLabels(gloss)
    .map((piece, place) => (place % 2 ? smallCapitals(piece) : latexEscaped(piece)))
    .join("");
}

export function* formatLatex(text: InterlinearText): Generator<string> {
  yield "% Needs \\usepackage{gb4e}. XeLaTeX and LuaLaTeX can set any letter that the font has.\n\\begin{exe}\n";
  for (const passage of text.passages) {
    const { translations, label } = passage;
    const words = printedWords(passage);
    const rows = [
      words.map((word) => latexEscaped(word.text)),
      words.map((word) => (word.morphs.length ? latexEscaped(word.cut) : "{}")),
      words.map((word) => (word.morphs.length ? glossCell(markedGloss(word)) : "{}")),
    ];
    const free = [
      ...translations.map((one) => `‘${latexEscaped(one.text)}’`),
      ...(label ? [`(${latexEscaped(label)})`] : []),
    ];
    yield `\\ex\n\\glll ${rows.map((row) => `${row.join(" ")}\\\\`).join("\n      ")}\n${free.length ? `\\glt ${free.join(" ")}\n` : ""}`;
  }
  yield "\\end{exe}\n";
  const listed = abbreviationsOf(text).map(([label, meaning]) => smallCapitals(label) + (meaning && `~${meaning}`));
  if (listed.length) yield `\n\\noindent Abbreviations:\n${listed.join(",\n")}.\n`;
}
