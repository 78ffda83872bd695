/** The language that a text's column or file is named for. */
import { canonicalTag } from "../text/language-tag.js";
import { IDENTIFIABLE } from "./identify-language.js";
import type { Text } from "./text.js";

/** A name such as `eng-bsb` begins with a language's code. These words are codes only by chance. */
const LEADING_CODE = /^(?!all|new|old|one|our|raw|ref|src|tgt|the|two)[a-z]{3}(?=[-_])/;
/** The languages in which people name their files, besides the file's own. */
const LOCALES = ["en", "fr", "es", "pt", "sw", "id"];

let english: Intl.DisplayNames | undefined;
let tagsByName: Map<string, string> | undefined;

/** The English name of a language. Only some hundreds of the larger ones have one. */
export function languageName(tag: string): string | undefined {
  english ??= new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  return canonicalTag(tag) && english.of(tag);
}

/** The words of a name in lower case and without accents, each between spaces. */
function spaced(name: string): string {
  const bare = name.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  return ` ${bare
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu)
    ?.join(" ")} `;
}

/** The English names of the languages with two-letter codes, and further names of the identifiable ones. */
function knownNames(): Map<string, string> {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const namesIn = (locale: string, tags: readonly string[]): [string, string][] => {
    const names = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    return tags.flatMap((tag): [string, string][] => {
      const name = names.of(tag);
      return name ? [[spaced(name), tag]] : [];
    });
  };
  return new Map([
    ...IDENTIFIABLE.flatMap((tag) => namesIn(tag, [tag])),
    ...LOCALES.flatMap((locale) => namesIn(locale, IDENTIFIABLE)),
    ...namesIn("en", codes),
  ]);
}

/** The one language that `label` names, as `English NT` and `bible-français` do. */
function languageIn(label: string): string | undefined {
  tagsByName ??= knownNames();
  const words = spaced(label);
  const named = new Set([...tagsByName].filter(([name]) => words.includes(name)).map(([, tag]) => canonicalTag(tag)));
  return named.size === 1 ? [...named][0] : undefined;
}

/** A header may be a language's name, or the code of a language that has one. */
function languageOfColumn(header: string): string | undefined {
  const isCode = /^[a-z]{2,3}(?:[-_][a-z\d]{2,4})?$/i.test(header) && languageName(header.replace("_", "-"));
  return isCode ? canonicalTag(header) : (languageIn(header) ?? leadingCode(header));
}

function leadingCode(name: string): string | undefined {
  return canonicalTag(LEADING_CODE.exec(name)?.[0] ?? "");
}

/** A whole name is a code only for the identifiable languages, since `mar` and `rom` are more likely books. */
function languageOfFile(name: string): string | undefined {
  const whole = /^[a-z]{2,3}$/.test(name) ? IDENTIFIABLE.find((tag) => tag === canonicalTag(name)) : undefined;
  const code = leadingCode(name);
  return whole ?? (code && languageName(code) ? code : (languageIn(name) ?? code));
}

/** The file's name says nothing about a part that was chosen with `#`, since the file has several languages. */
export function languageNamedBy({ name, path, languageName: column }: Text): string | undefined {
  const part = /#([^#]+)$/.exec(path.normalize("NFC"))?.[1];
  if (part !== undefined && name.endsWith(`-${part}`)) return languageOfColumn(column ?? part);
  return (column && languageOfColumn(column)) || languageOfFile(name);
}
