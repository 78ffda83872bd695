import { join } from "node:path";
import { readDeclaration } from "../../src/corpus/udhr.js";
import { withDecisionLog } from "../../src/store/decision-log.js";
import { buildProject } from "../../src/tasks/dictionary/build.js";
import { lookup } from "../../src/tasks/dictionary/lookup.js";
import { folderWith } from "../support/scratch.js";

/** The Universal Declaration with an article on each line, so that any two languages are parallel. */
export function articles(code: string) {
  return [...readDeclaration(code).articles.values()].map((paragraphs) => `${paragraphs.join(" ")}\n`).join("");
}

/** A folder with these files and a Swahili `text.txt`, and functions that build and review `project` in it. */
export function declarations(files: Record<string, string> = {}) {
  const folder = folderWith({ "text.txt": articles("swh"), ...files });
  const at = (name: string) => join(folder, name);
  const project = at("project");
  return {
    at,
    project,
    build: async (references: string[], options = {}, text = "text.txt") =>
      (await buildProject(at(text), { reference: references.map(at), out: project, threads: 1, ...options })).settings,
    accept: (language: string, glosses: Record<string, string>) =>
      withDecisionLog(project, (log) =>
        log.record(
          Object.entries(glosses).map(([word, gloss]) => ({
            kind: "gloss",
            word,
            gloss,
            verdict: "accepted",
            language,
          })),
        ),
      ),
    accepted: (word: string) =>
      lookup(project, [word])[0].glosses.flatMap(({ status, language, text }) =>
        status === "accepted" ? `${language} ${text}` : [],
      ),
  };
}
