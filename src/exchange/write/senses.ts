/** A sense as LIFT and MDF hold it: one gloss field for each language, one status, and a note that says whose it is. */
import { groupedBy } from "../../core/counting.js";
import type { Gloss } from "../../lexicon/model.js";
import { itemsOf, type Meaning } from "../../review/record.js";
import { SOURCE_NOTES } from "../source-notes.js";

export interface SenseFields {
  glosses: Meaning[];
  status: "Tentative" | "Confirmed" | "Disproved";
  note: string;
}

export const isAccepted = ({ status }: Gloss): boolean => status === "accepted";

export function joined(glosses: readonly Meaning[]): string {
  return glosses.map(({ text }) => text).join("; ");
}

/** A sense's glosses in each of its languages. */
export function byLanguage<One extends Meaning>(glosses: readonly One[]): One[][] {
  return [...groupedBy(glosses, ({ language }) => language).values()];
}

/**
 * Synonyms share a field. The machine's stay out of a field that has reviewed ones, and the note names them, so that
 * none comes back as reviewed. `asRead` gives a gloss as the format's reader will see it.
 */
export function senseFields(glosses: readonly Gloss[], asRead: (text: string) => string): SenseFields {
  const isConfirmed = glosses.some(isAccepted);
  const areWhole = glosses.some((gloss) => isAccepted(gloss) && itemsOf(asRead(gloss.text))[0] !== gloss.text);
  const notes: string[] = [];
  const fields = byLanguage(glosses).flatMap((own) => {
    const [accepted, drafts] = [own.filter(isAccepted), own.filter((gloss) => !isAccepted(gloss))];
    const texts = areWhole ? accepted.map(({ text }) => text) : [joined(accepted)].filter(Boolean);
    notes.push(...texts.map(SOURCE_NOTES[areWhole ? "whole" : "accepted"]));
    if (drafts.length)
      notes.push(SOURCE_NOTES[isConfirmed ? "unreviewed" : "draft"](joined(drafts), drafts[0].confidence));
    return (texts.length ? texts : [joined(drafts)]).map((text) => ({ text, language: own[0].language }));
  });
  return { glosses: fields, status: isConfirmed ? "Confirmed" : "Tentative", note: notes.join(". ") };
}

/** FLEx deletes no sense that a file lacks, so one that is gone has to say so. */
export function disprovedFields(glosses: readonly Meaning[], cause: "rejected" | "moved"): SenseFields {
  const fields = byLanguage(glosses).map((own) => ({ text: joined(own), language: own[0].language }));
  return {
    glosses: fields,
    status: "Disproved",
    note: glosses.map(({ text }) => SOURCE_NOTES[cause](text)).join(". "),
  };
}
