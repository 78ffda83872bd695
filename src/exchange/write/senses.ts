/** A sense as LIFT and MDF hold it: one gloss field for each language, one status, and a note that says whose it is. */
import type { Gloss } from "../../lexicon/model.js";
import { itemsOf, type Meaning, type RecordSense } from "../../review/record.js";
import { type Article, type ArticleGloss, type ArticleSense, sensesWith } from "../articles.js";
import { SOURCE_NOTES } from "../record.js";

export interface SenseFields {
  glosses: Meaning[];
  status: "Tentative" | "Confirmed" | "Disproved";
  note?: string;
}

const isAccepted = ({ status }: Gloss): boolean => status === "accepted";

export function joined(glosses: readonly Gloss[]): string {
  return glosses.map(({ text }) => text).join("; ");
}

/** A sense's glosses in each of its languages. */
export function byLanguage<One extends Gloss>(glosses: readonly One[]): One[][] {
  const languages = new Set(glosses.map(({ language }) => language));
  return Array.from(languages, (language) => glosses.filter((gloss) => gloss.language === language));
}

/**
 * Synonyms share a field. The machine's stay out of a field that has reviewed ones, and the note names them, so that
 * none comes back as reviewed. `asRead` gives a gloss as the format's reader will see it.
 */
export function senseFields(glosses: readonly Gloss[], asRead = (text: string): string => text): SenseFields {
  const isConfirmed = glosses.some(isAccepted);
  const whole = glosses.filter((gloss) => isAccepted(gloss) && itemsOf(asRead(gloss.text))[0] !== gloss.text);
  const notes = whole.map(({ text }) => SOURCE_NOTES.whole(text));
  const fields = byLanguage(glosses).flatMap((own) => {
    const [accepted, drafts] = [own.filter(isAccepted), own.filter((gloss) => !isAccepted(gloss))];
    const note = SOURCE_NOTES[isConfirmed ? "unreviewed" : "draft"];
    if (drafts.length) notes.push(note(joined(drafts), drafts[0].confidence));
    const texts =
      whole.length && accepted.length ? accepted.map(({ text }) => text) : [joined(accepted) || joined(drafts)];
    return texts.map((text) => ({ text, language: own[0].language }));
  });
  return { glosses: fields, status: isConfirmed ? "Confirmed" : "Tentative", note: notes.join(". ") || undefined };
}

/** What a record that goes back to its own format lacks: whole senses, and glosses that a person has added to one. */
export function freshSenses({ senses }: Article): ArticleSense[] {
  return senses.flatMap((sense) => {
    if (!sense.glosses.some(({ imported }) => imported)) return sense;
    const glosses = sense.glosses.filter((gloss) => !gloss.imported && isAccepted(gloss));
    return glosses.length ? { ...sense, glosses } : [];
  });
}

/** `revised` is for a draft that is no longer as it was exported. It takes the `glosses` that it has now. */
export type Fate = "kept" | "dropped" | "Confirmed" | "Disproved" | { revised: ArticleGloss[] };

/** What becomes of an imported sense. One that the user has rejected stays, marked, so that none of her fields is lost. */
export function fateOf(sense: RecordSense, { senses, entry, record }: Article): Fate {
  const exported = senses.flatMap(({ glosses }) => glosses.filter(({ imported }) => imported === sense));
  const isRejected = !!record && entry.rejected.some(({ text }) => sensesWith(record, text).includes(sense));
  if (sense.status === "draft" && exported.length) {
    return isRejected || exported.some(isAccepted) ? { revised: exported } : "kept";
  }
  if (exported.some(isAccepted)) return sense.status === "accepted" ? "kept" : "Confirmed";
  if (isRejected) return sense.status === "rejected" ? "kept" : "Disproved";
  return sense.status === "draft" ? "dropped" : "kept";
}
