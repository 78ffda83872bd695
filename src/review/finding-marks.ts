/** What a person made of a finding of the checks. */
import type { KindsOf } from "./decision-kind.js";

export interface FindingMark {
  kind: "finding";
  /** What the finding is shown under: its first verse. */
  word: string;
  /** What tells the finding from all others, in any build. */
  finding: string;
  /** `open` without a note withdraws an earlier mark. */
  mark: "done" | "not a fault" | "open";
  note?: string;
  /** Of the verse as it was, so that a mark does not hide a finding in a verse that has been rewritten. */
  fingerprint: string;
}

export const FINDING_KINDS: KindsOf<FindingMark> = {
  finding: {
    about: "text",
    fields: ({ z, text }) => ({
      finding: text,
      mark: z.enum(["done", "not a fault", "open"]),
      note: z.string().optional(),
      fingerprint: z.string(),
    }),
    subject: ({ finding }) => finding,
    claim: ({ mark, note = "" }) => `${mark} ${note}`,
    withdraws: ({ mark, note }) => mark === "open" && !note,
    change: ({ mark }) => ({ kind: "finding", text: mark }),
    wordings: {
      finding: {
        describe: (word, mark) => `the finding on ${word} marked "${mark}"`,
        nouns: ["finding marked", "findings marked"],
        remark: "a finding",
      },
    },
  },
};
