/** eBible.org's catalogue of translations. */
import { ElakaError } from "../core/errors.js";
import { isTextId } from "./cache.js";
import { parseTable } from "./table.js";

export interface Edition {
  id: string;
  /** An ISO 639-3 code. */
  language: string;
  /** In English, and as its speakers call it. */
  languageNames: string[];
  title: string;
  copyright: string;
  redistributable: boolean;
  downloadable: boolean;
}

export async function parseCatalogue(csv: string, file: string): Promise<Edition[]> {
  if (!csv.slice(0, csv.indexOf("\n")).includes("translationId")) {
    throw new ElakaError("this is not eBible.org's catalogue. If the network has a sign-in page, sign in first.", {
      file,
    });
  }
  const [header, ...rows] = await parseTable(csv, file, ",");
  const editions = rows.map(({ cells }) => {
    // A server's text goes to the terminal, where control characters would be commands.
    const cell = (column: string): string => (cells[header.cells.indexOf(column)] ?? "").replace(/\p{Cc}/gu, "");
    return {
      id: cell("translationId"),
      language: cell("languageCode"),
      languageNames: [...new Set([cell("languageNameInEnglish"), cell("languageName")])].filter(Boolean),
      title: cell("title"),
      copyright: cell("Copyright"),
      redistributable: /^true$/i.test(cell("Redistributable")),
      downloadable: !/^false$/i.test(cell("downloadable")),
    };
  });
  return editions.filter(({ id }) => isTextId(id));
}

function folded(text: string): string {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
}

/** The editions whose names hold every word of the query, in any case and without accents. Exact codes come first. */
export function searchCatalogue(editions: readonly Edition[], query: string): Edition[] {
  const words = folded(query).match(/\S+/g) ?? [];
  const isExact = ({ id, language, languageNames }: Edition): number =>
    Number([id, language, ...languageNames].some((name) => folded(name) === words.join(" ")));
  return editions
    .filter(({ id, language, languageNames, title }) => {
      const names = folded([id, language, ...languageNames, title].join(" "));
      return words.every((word) => names.includes(word));
    })
    .sort((a, b) => isExact(b) - isExact(a));
}

/** What the catalogue says of rights. It names no licence: "redistributable" texts may still forbid sale or changes. */
export function rightsOf({ copyright, redistributable }: Edition): string {
  if (redistributable) return copyright;
  return copyright ? `${copyright} (may not be redistributed)` : "may not be redistributed";
}

/** Its id, language, title and copyright, with tabs between. */
export function describeEdition(edition: Edition): string {
  const { id, language, languageNames, title, downloadable } = edition;
  const cells = [id, `${languageNames.join(", ")} (${language})`, title, rightsOf(edition)];
  return [...cells, ...(downloadable ? [] : ["not offered for download"])].join("\t");
}
