import { changedProject, scoreChanges } from "../../bench/changed-texts.js";
import { checkProject } from "../../src/tasks/dictionary/check.js";
import { folderWith } from "../support/scratch.js";
import { data, floors } from "./floors.js";

// One change is one to three points of its kind, so these floors are two to four changes under the figures.
floors(
  "planted changes of meaning",
  {
    "por-br2018": {
      name: { atLeast: 92 },
      number: { atLeast: 82 },
      negation: { atLeast: 75 },
      word: { atLeast: 60 },
      spelling: { atLeast: 80 },
      "other verses": { atMost: 430 },
    },
  },
  (bible) => {
    const { folder, changes } = changedProject({ data: data(), scratch: folderWith() }, bible);
    return scoreChanges(checkProject(folder), changes);
  },
);
