import { changedProject, scoreChanges } from "../../bench/changed-texts.js";
import { checkProject } from "../../src/tasks/dictionary/check.js";
import { folderWith } from "../support/scratch.js";
import { data, floors } from "./floors.js";

// One change is two or three points of its kind, so these floors are a change or two under the figures.
floors(
  "planted changes of meaning",
  {
    "por-br2018": {
      name: { atLeast: 92 },
      number: { atLeast: 85 },
      negation: { atLeast: 78 },
      word: { atLeast: 64 },
      spelling: { atLeast: 75 },
      "other verses": { atMost: 480 },
    },
  },
  (bible) => {
    const { folder, changes } = changedProject({ data: data(), scratch: folderWith() }, bible);
    return scoreChanges(checkProject(folder), changes);
  },
);
