/** What standard error says of a draft: its doubts, the gravest kinds first. */
import { counted, firstFew, percent } from "../../../core/wording.js";

import type { Draft, DraftDoubt, Span } from "../../../text/draft.js";

const ITEMS_SHOWN = 10;
const PASSAGES_SHOWN = 3;
/** Among fewer passages, the least sure are no help in finding where to look. */
const FEWEST_TO_RANK = 10;

const HEADINGS: Record<DraftDoubt["kind"], string> = {
  negation: "Negation lost",
  number: "Number lost",
  unknown: "Unknown, so copied or respelled",
  guessed: "Guessed from the spelling",
  untranslated: "Left untranslated",
};

type LabelledDraft = Draft & { label: string };

const placeOf = ({ label }: LabelledDraft): string => (/^\d+$/.test(label) ? `line ${label}` : label);

function byPassage(lines: readonly LabelledDraft[]): Map<string, LabelledDraft[]> {
  const passages = new Map<string, LabelledDraft[]>();
  for (const line of lines.filter(({ text }) => text)) {
    if (!passages.get(placeOf(line))?.push(line)) passages.set(placeOf(line), [line]);
  }
  return passages;
}

/** The mean, in which each line counts by its length. */
function confidenceOf(lines: readonly Draft[]): number {
  const letters = lines.reduce((sum, { text }) => sum + text.length, 0);
  return lines.reduce((sum, { text, confidence }) => sum + text.length * confidence, 0) / letters;
}

/** A lost meaning is named with its place, and a doubtful word once, with what became of it. */
function itemOf(line: LabelledDraft, { kind, word, target }: DraftDoubt): string {
  if (kind === "negation" || kind === "number") return `${word} (${placeOf(line)})`;
  const { start, end }: Span = target ?? { start: 0, end: 0 };
  const written = line.text.slice(start, end);
  return written && written.toLowerCase() !== word.toLowerCase() ? `${word} (${written})` : word;
}

function describeDoubts(lines: readonly LabelledDraft[]): string[] {
  let isCut = false;
  const report = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const items = new Set(
      lines.flatMap((line) => line.doubts.filter((one) => one.kind === kind).map((one) => itemOf(line, one))),
    );
    isCut ||= items.size > ITEMS_SHOWN;
    return items.size ? `${heading}: ${firstFew([...items], ITEMS_SHOWN)}.` : [];
  });
  const ranked = [...byPassage(lines)].map(([place, own]) => ({ place, confidence: confidenceOf(own) }));
  const least = ranked.sort((a, b) => a.confidence - b.confidence).slice(0, PASSAGES_SHOWN);
  if (ranked.length >= FEWEST_TO_RANK) {
    report.push(`Least sure: ${least.map(({ place, confidence }) => `${place} (${percent(confidence)})`).join(", ")}.`);
  }
  return isCut ? [...report, "--json lists every doubt."] : report;
}

export function describeDraft(method: string, lines: readonly LabelledDraft[]): string {
  const { size } = byPassage(lines);
  const confidence = size ? `, with a confidence of ${percent(confidenceOf(lines))}` : "";
  return [`This is a ${method} draft of ${counted(size, "passage")}${confidence}.`, ...describeDoubts(lines)].join(
    "\n",
  );
}
