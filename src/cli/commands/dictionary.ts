import type { Command } from "commander";
import { addBuildingCommands } from "./dictionary/building.js";
import { addReadingCommands } from "./dictionary/reading.js";
import { addScoringCommand } from "./dictionary/scoring.js";

export function addDictionaryCommands(program: Command, score: Command): void {
  addBuildingCommands(program);
  addReadingCommands(program);
  addScoringCommand(score);
}
