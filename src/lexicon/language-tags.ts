/** Which language each text of a project is in. A tag follows the language, whatever the file's name or place. */
import { ElakaError } from "../core/errors.js";
import type { RunOptions } from "../core/run.js";
import { identifyLanguage, isRuledOut } from "../corpus/identify-language.js";
import { languageName, languageNamedBy } from "../corpus/language-names.js";
import { linesOf, type Text } from "../corpus/text.js";
import { canonicalTag, isSameLanguage, isUnnamed } from "../text/language-tag.js";
import { sampleWords, shareFound, type WordSample } from "../text/word-sample.js";
import type { EarlierBuild, ProjectSettings, TextRecord } from "./settings.js";

/** What the user may say about the languages. A rebuild keeps what was said before. */
export interface LanguageOptions {
  /** The text's language tag. Default: the earlier build's, else what its file declares or is named for, else `qaa`. */
  language?: string;
  /** A tag for each reference, in order. Default: as for the text, or what the reference's words show. */
  referenceLanguage?: readonly string[];
  /** The language's letters in their order. */
  alphabet?: readonly string[];
  /** Words that show which symbols are letters, such as `ng'ombe ta'`. Default, and if empty: learned from the text. */
  spelling?: string;
}

export interface Languages {
  text: string;
  /** One for each reference. */
  references: string[];
  /** Each once, and at least one. */
  glosses: string[];
  /** Whether the earlier build's text was in another language. */
  isAnother: boolean;
  /** For the tag of each earlier reference whose language is still among them, that language's tag now. */
  successors: Map<string, string>;
}

/** Of a text's commonest words, another in its language has over 0.9, and a sister language seldom has 0.7. */
const SAME_LANGUAGE_SHARE = 0.8;

/** A text of this build or of the earlier one. Its words are counted only if they are asked for. */
class Specimen {
  private counted: WordSample | undefined;

  constructor(
    readonly name: string,
    readonly lines: readonly string[],
    /** What the user, the file or the earlier build says. */
    public tag?: string,
  ) {}

  sample = (): WordSample => {
    this.counted ??= sampleWords(this.lines);
    return this.counted;
  };

  /** Whether most of these lines stand in `other`, as they do in a renamed, exported or revised copy. */
  isCopiedIn(other: Specimen): boolean {
    const missing = new Set(this.lines);
    const total = missing.size;
    for (const line of other.lines) missing.delete(line);
    return 2 * missing.size < total;
  }

  /** Either way round, since a short text lacks many of a long one's words. */
  resembles(other: Specimen): boolean {
    const [ours, theirs] = [this.sample(), other.sample()];
    return Math.max(shareFound(ours, theirs), shareFound(theirs, ours)) >= SAME_LANGUAGE_SHARE;
  }
}

/** A tag that the user gave. It is kept as typed, since FLEx knows a writing system by its exact tag. */
function givenTag(tag = ""): string | undefined {
  if (!tag.trim()) return undefined;
  if (/^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/i.test(tag.trim())) return tag.trim();
  throw new ElakaError(`"${tag}" is not a language tag. Give one such as sw, luo or qaa-x-mylang.`);
}

/** Whether a tag is private, or only the first letters of a name such as `kjv-bible`. Any other evidence outranks it. */
function isMakeshift(tag: string, name: string): boolean {
  return isUnnamed(tag) || (/^[-_]/.test(name.slice(tag.length)) && name.startsWith(tag) && !languageName(tag));
}

/** The text with the tag that is given, else declared, else in its name and not contradicted by its words. */
function specimenOf(text: Text, given: string | undefined): Specimen {
  const declared = canonicalTag(text.language ?? "");
  const specimen = new Specimen(
    text.name,
    linesOf(text),
    given ?? (declared && !isUnnamed(declared) ? declared : undefined),
  );
  const named = specimen.tag ? undefined : languageNamedBy(text);
  if (named && !isRuledOut(named, specimen.sample)) specimen.tag = named;
  return specimen;
}

/** The earlier text in the same language. Close relatives share their common words, so there the tags must agree too. */
function predecessorOf(specimen: Specimen, earlier: readonly Specimen[]): Specimen | undefined {
  const { tag, name } = specimen;
  const isCompatible = ({ tag: former = "und" }: Specimen): boolean =>
    !tag || isUnnamed(former) || isSameLanguage(tag, former);
  return (
    earlier.find((other) => other.isCopiedIn(specimen)) ??
    earlier.find((other) => other.name === name && other.resembles(specimen)) ??
    earlier.find((other) => isCompatible(other) && other.resembles(specimen))
  );
}

function firmTag(specimen?: Specimen): string | undefined {
  return specimen?.tag && !isMakeshift(specimen.tag, specimen.name) ? specimen.tag : undefined;
}

function makeshiftTag(specimen: Specimen, { tag: former }: Pick<Specimen, "tag"> = {}): string | undefined {
  return former && !isUnnamed(former) ? former : (specimen.tag ?? former);
}

/** The first tag for private use that is not `taken`. */
function privateTag(taken: readonly (string | undefined)[]): string {
  const tags = Array.from("abcdefghijklmnopqrstuvwxyz", (letter) => `qa${letter}`);
  return tags.find((tag) => !taken.includes(tag)) ?? "und";
}

function identified({ name, sample }: Specimen, { onNotice }: RunOptions): string | undefined {
  const tag = identifyLanguage(sample());
  if (tag) onNotice?.(`By its words, ${name} is in ${languageName(tag)} (${tag}). If not, give --reference-language.`);
  return tag;
}

function warnIfMistagged({ name, sample }: Specimen, tag: string, { onNotice }: RunOptions): void {
  const likelier = isRuledOut(tag, sample) && identifyLanguage(sample());
  if (!likelier) return;
  const cause = `${name} has the tag ${tag}, but by its words it is in ${languageName(likelier)}.`;
  onNotice?.(`${cause} If so, give --reference-language ${likelier}.`);
}

function earlierSpecimens({ settings, samples }: EarlierBuild): Specimen[] {
  const records: TextRecord[] = [settings.text, ...settings.references];
  return records.map(({ name, language }, index) => new Specimen(name, samples[index], language));
}

/**
 * A tag is the one that the user gives, else the earlier build's for that language, else the one that the text declares
 * or is named for. Failing those, a reference takes the tag of another in its language, or the one that its words show.
 * The last resort is a private tag that no other language of the project has had.
 */
export function chooseLanguages(
  text: Text,
  references: readonly Text[],
  options: LanguageOptions & RunOptions,
  earlier?: EarlierBuild,
  sister?: ProjectSettings,
): Languages {
  const [givenOwn, ...given] = [options.language, ...(options.referenceLanguage ?? [])].map((tag) => givenTag(tag));
  const [earlierText, ...earlierReferences] = earlier ? earlierSpecimens(earlier) : [];
  const own = specimenOf(text, givenOwn);
  const former = earlierText && predecessorOf(own, [earlierText]);
  const specimens = references.map((reference, index) => specimenOf(reference, given[index]));
  const predecessors = specimens.map((specimen) => predecessorOf(specimen, earlierReferences));
  const tags = specimens.map((specimen, index) => given[index] ?? firmTag(predecessors[index]) ?? firmTag(specimen));
  const peerTag = (specimen: Specimen): string | undefined =>
    specimens.map((other, index) => tags[index] && other.resembles(specimen) && tags[index]).find(Boolean) || undefined;
  for (const [index, specimen] of specimens.entries()) {
    const tag = tags[index];
    if (tag) warnIfMistagged(specimen, tag, options);
    else
      tags[index] = peerTag(specimen) ?? identified(specimen, options) ?? makeshiftTag(specimen, predecessors[index]);
  }

  const { glossLanguages = [], formerTags = [] } = earlier?.settings ?? {};
  const taken = [...glossLanguages, ...formerTags.map(([tag]) => tag)];
  const textTag =
    givenOwn ??
    firmTag(former) ??
    firmTag(own) ??
    makeshiftTag(own, former) ??
    privateTag([...taken, ...tags, ...(sister?.glossLanguages ?? [])]);
  const successors = new Map<string, string>();
  const referenceTags = specimens.map((specimen, index) => {
    tags[index] ??= peerTag(specimen) ?? privateTag([textTag, ...taken, ...tags]);
    const { tag } = predecessors[index] ?? {};
    if (tag && !successors.has(tag)) successors.set(tag, tags[index]);
    return tags[index];
  });
  const lone = given[0] ?? sister?.glossLanguages[0] ?? glossLanguages.at(0) ?? privateTag([textTag]);
  return {
    text: textTag,
    references: referenceTags,
    glosses: references.length ? [...new Set(referenceTags)] : [lone],
    isAnother: earlier !== undefined && !former,
    successors,
  };
}

/** Which of `tags` is `language`. A private tag only says that nobody named a language, so it may be any. */
export function matchingTag(language: string, tags: readonly string[]): string | undefined {
  const same = tags.find((tag) => isSameLanguage(tag, language) && !isUnnamed(tag));
  return same ?? (isUnnamed(language) ? tags[0] : tags.find(isUnnamed));
}
