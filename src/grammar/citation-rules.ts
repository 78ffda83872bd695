/** Turns a rule for a class's citation forms into examples, from which `citationForms` learns the rest of the class. */
import { byFrequency, countsOf } from "../core/counting.js";
import { cellLabel } from "../lexicon/paradigm.js";
import type { UncitedLexeme } from "./citation/citation-forms.js";
import { type InflectedForm, plainestForms } from "./citation/plainest.js";
import type { Teaching } from "./teaching.js";

/** Affixes are usual in a cell if this share of the lexemes that fill it have them. Others are mostly of a misread form. */
const USUAL_SHARE = 0.1;
/** More examples only slow the learner. */
const MOST_EXAMPLES = 150;

/** The form that fills `cell` in each lexeme that has one with the cell's usual affixes. */
function formsInCell(lexemes: readonly UncitedLexeme[], cell: string): Map<UncitedLexeme, string> {
  const holders = lexemes
    .map((lexeme) => ({ lexeme, forms: lexeme.forms.filter((form) => cellLabel(form) === cell) }))
    .filter(({ forms }) => forms.length);
  const plainest = plainestForms(holders.map(({ forms }) => forms));
  const sizeOf = ({ cut }: InflectedForm): number => cut.affixes.flat().length;
  const [size] = byFrequency(plainest.map(sizeOf));
  const runs = [0, 1].map((edge) => countsOf(plainest.map(({ cut }) => cut.runs[edge])));
  const isUsual = (form: InflectedForm): boolean =>
    sizeOf(form) <= size &&
    form.cut.runs.every((run, edge) => (runs[edge].get(run) ?? 0) >= USUAL_SHARE * plainest.length);
  return new Map(
    holders.flatMap(({ lexeme }, index) => (isUsual(plainest[index]) ? [[lexeme, plainest[index].word]] : [])),
  );
}

/** `lexemes`, of which those that people have cited, or whose cell of a rule the text has, are now taught. */
export function withRules(
  lexemes: readonly UncitedLexeme[],
  { rules, citations }: Pick<Teaching, "rules" | "citations">,
): UncitedLexeme[] {
  const taught = new Map<UncitedLexeme, UncitedLexeme["taught"]>();
  const open = lexemes.filter((lexeme) => !lexeme.taught);
  for (const { wordClass, cell } of rules) {
    const members = open.filter((one) => one.wordClass === wordClass).sort((a, b) => b.forms.length - a.forms.length);
    for (const [place, [lexeme, citation]] of [...(cell ? formsInCell(members, cell) : [])].entries()) {
      taught.set(lexeme, { citation, isExample: place < MOST_EXAMPLES && lexeme.forms.length > 1 });
    }
  }
  const cited = new Map([...rules.flatMap(({ examples }) => examples), ...citations]);
  for (const lexeme of cited.size ? open : []) {
    const citation = lexeme.forms.map(({ word }) => cited.get(word)).find(Boolean);
    if (citation) taught.set(lexeme, { citation, isExample: lexeme.forms.some(({ word }) => word !== citation) });
  }
  return lexemes.map((lexeme) => (taught.has(lexeme) ? { ...lexeme, taught: taught.get(lexeme) } : lexeme));
}
