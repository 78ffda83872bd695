/** The formats that a project is exported in. */

/** For each format, the ending of its file's name, its media type, and what it is for. */
export const EXPORT_FORMATS = {
  lift: { extension: "lift", mediaType: "application/xml", title: "LIFT 0.13, for FLEx" },
  flextext: { extension: "flextext", mediaType: "application/xml", title: "Interlinear text, for FLEx" },
  mdf: { extension: "sfm", mediaType: "text/plain", title: "MDF, for Toolbox and Lexique Pro" },
  cldf: { extension: "zip", mediaType: "application/zip", title: "CLDF Dictionary, for archives" },
  xlsx: {
    extension: "xlsx",
    mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    title: "A review sheet that imports back with its edits",
  },
  tsv: { extension: "tsv", mediaType: "text/tab-separated-values", title: "A table with a row for each gloss" },
  muse: { extension: "txt", mediaType: "text/plain", title: "Word pairs, for MUSE and VecMap" },
  html: { extension: "html", mediaType: "text/html", title: "A dictionary to search, share and print" },
  conllu: { extension: "conllu", mediaType: "text/plain", title: "The analysed text, as CoNLL-U" },
  pharaoh: { extension: "links", mediaType: "text/plain", title: "Word links, as Pharaoh lines" },
  burrito: { extension: "json", mediaType: "application/json", title: "Word links, as Scripture Burrito alignments" },
  vec: { extension: "vec", mediaType: "text/plain", title: "Word vectors, if the project has them" },
  decisions: {
    extension: "jsonl",
    mediaType: "application/jsonl",
    title: "Your decisions, for a backup or a colleague",
  },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;
