/** What a draft can be written as. A table has a reference, a tab and the draft on each line. */
export const DRAFT_FORMATS = ["usfm", "table", "lines"] as const;
export type DraftFormat = (typeof DRAFT_FORMATS)[number];
