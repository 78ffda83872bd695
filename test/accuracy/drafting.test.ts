import { setImmediate } from "node:timers/promises";
import { ENGLISH, lowerCaseChrF, namesKept, negationF1, testsOf, trainingLines } from "../../bench/drafting-tests.js";
import { fileWith, folderWith } from "../support/scratch.js";
import { data, floors, run } from "./floors.js";

const atLeast = (limits: Record<string, number>) =>
  Object.fromEntries(Object.entries(limits).map(([name, limit]) => [name, { atLeast: limit }]));

floors(
  "drafts from a New Testament without Acts",
  {
    "swh-onen": atLeast({
      "translate Acts": 47.2,
      "translate Old Testament": 42.7,
      "translate news": 34.7,
      "translate names": 98,
      negation: 82,
      "draft Acts": 47.8,
      "draft Old Testament": 44.7,
      "draft news": 34.8,
      "draft names": 96,
    }),
  },
  async (bible) => {
    const [text, reference] = [bible, ENGLISH].map((name) =>
      fileWith(`${name}.txt`, trainingLines(data(), name).join("\n")),
    );
    const project = folderWith();
    run("build", text, "--reference", reference, "--out", project);
    const figures = {};
    for (const [source, command] of ["translate", "draft"].entries()) {
      for (const [test, sides] of testsOf(data(), bible)) {
        await setImmediate();
        const drafts = run(command, project, fileWith("lines.txt", sides[source].join("\n")))
          .split("\n")
          .slice(0, -1);
        figures[`${command} ${test}`] = lowerCaseChrF(drafts, sides[1 - source]);
        if (test === "news") figures[`${command} names`] = namesKept(drafts, sides);
        if (test === "Acts" && !source) figures.negation = negationF1(drafts, sides[1]);
      }
    }
    return figures;
  },
);
