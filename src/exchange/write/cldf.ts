/** A CLDF Dictionary: tables of entries, senses and examples, and the metadata that describes them. */
import papa from "papaparse";
import type { Example } from "../../lexicon/verse.js";
import { type ExportedDictionary, isGlossed, partOfSpeechOf } from "../articles.js";
import type { Examples } from "../examples.js";
import { variantsOf } from "./listing.js";
import { byLanguage, joined } from "./senses.js";

const TERMS = "http://cldf.clld.org/v1.0/terms.rdf#";

type Row = (string | number | undefined)[];

interface Column {
  /** The CLDF property, if the column is a standard one. */
  property?: string;
  required?: boolean;
  datatype?: string | { base: string; format: string };
  separator?: string;
  /** The table whose ID it holds. */
  references?: string;
}

const ID: Column = { property: "id", required: true, datatype: { base: "string", format: "[a-zA-Z0-9_\\-]+" } };
const LANGUAGE: Column = { property: "languageReference", required: true };

const TABLES: Record<string, { component: string; columns: Record<string, Column> }> = {
  "entries.csv": {
    component: "EntryTable",
    columns: {
      ID,
      Language_ID: LANGUAGE,
      Headword: { property: "headword", required: true },
      Part_Of_Speech: { property: "partOfSpeech" },
      Forms: { separator: " " },
      Frequency: { datatype: "integer" },
      Homograph: { datatype: "integer" },
      Morph_Type: {},
      Plural: {},
      Variants: { separator: " " },
    },
  },
  "senses.csv": {
    component: "SenseTable",
    columns: {
      ID,
      Description: { property: "description", required: true },
      Entry_ID: { property: "entryReference", required: true, references: "entries.csv" },
      Meta_Language_ID: {},
      Status: { datatype: { base: "string", format: "machine|accepted" } },
      Confidence: { datatype: "decimal" },
      Example_ID: { property: "exampleReference", separator: " ", references: "examples.csv" },
      Sense_Number: { datatype: "integer" },
      Definition: {},
    },
  },
  "examples.csv": {
    component: "ExampleTable",
    columns: {
      ID,
      Language_ID: LANGUAGE,
      Primary_Text: { property: "primaryText", required: true },
      Translated_Text: { property: "translatedText" },
      Meta_Language_ID: { property: "metaLanguageReference" },
      Comment: { property: "comment" },
    },
  },
};

function metadata({ title, credits }: ExportedDictionary): object {
  const tables = Object.entries(TABLES).map(([url, { component, columns }]) => ({
    url,
    "dc:conformsTo": TERMS + component,
    tableSchema: {
      columns: Object.entries(columns).map(([name, { property, required, datatype = "string", separator }]) => ({
        name,
        required,
        propertyUrl: property && TERMS + property,
        datatype,
        separator,
      })),
      primaryKey: ["ID"],
      foreignKeys: Object.entries(columns)
        .filter(([, { references }]) => references)
        .map(([name, { references }]) => ({
          columnReference: [name],
          reference: { resource: references, columnReference: ["ID"] },
        })),
    },
  }));
  return {
    "@context": ["http://www.w3.org/ns/csvw", { "@language": "en" }],
    "dc:conformsTo": `${TERMS}Dictionary`,
    "dc:title": title,
    "dc:creator": "Elaka",
    "dc:description": "Senses whose Status is machine have not been reviewed by a person.",
    "dc:rights": credits.join("\n") || undefined,
    dialect: { commentPrefix: null, trim: true },
    tables,
  };
}

/** A space keeps a spreadsheet from running a cell as a formula, and the dialect tells CLDF's readers to trim it. */
function csv(table: string, rows: Iterable<Row>): string {
  const data = Array.from(rows, (cells) => cells.map((cell) => String(cell ?? "").replace(/^(?=[=+\-@])/, " ")));
  return `${papa.unparse([Object.keys(TABLES[table].columns), ...data])}\r\n`;
}

/** The text of each file, by its name. */
export function formatCldf(dictionary: ExportedDictionary, examples: Examples): Record<string, string> {
  const articles = dictionary.articles.filter(isGlossed);
  const entries = articles.map((article) => [
    article.guid,
    dictionary.language,
    article.headword,
    partOfSpeechOf(article, undefined, "name"),
    article.forms.map(({ word }) => word.replaceAll(" ", "_")).join(" "),
    article.count,
    article.homograph,
    article.morphType,
    article.plural,
    variantsOf(article).join(" "),
  ]);
  const cited = new Map<number, Row>();
  const exampleId = ({ line, label, text, translation }: Example): string => {
    cited.set(line, [`line-${line + 1}`, dictionary.language, text, translation?.text, translation?.language, label]);
    return `line-${line + 1}`;
  };
  // A row has one language and one status, so a sense may need several. They share its number.
  const senses = articles.flatMap((article) =>
    article.senses
      .flatMap((sense, place) => {
        const exampleIds = examples.of(article, sense).map(exampleId).join(" ");
        return byLanguage(sense.glosses)
          .flatMap((own) => ["accepted", "machine"].map((status) => own.filter((gloss) => gloss.status === status)))
          .flatMap((synonyms) => (synonyms.length ? { synonyms, sense, exampleIds, number: place + 1 } : []));
      })
      .map(({ synonyms, sense, exampleIds, number }, row) => [
        `${article.guid}-${row + 1}`,
        joined(synonyms),
        article.guid,
        synonyms[0].language,
        synonyms[0].status,
        synonyms[0].confidence.toFixed(2),
        exampleIds,
        number,
        sense.definitions.find(({ language }) => language === synonyms[0].language)?.text,
      ]),
  );
  const passages = [...cited].sort(([a], [b]) => a - b).map(([, row]) => row);
  return {
    "entries.csv": csv("entries.csv", entries),
    "senses.csv": csv("senses.csv", senses),
    "examples.csv": csv("examples.csv", passages),
    "Dictionary-metadata.json": `${JSON.stringify(metadata(dictionary), null, 2)}\n`,
  };
}
