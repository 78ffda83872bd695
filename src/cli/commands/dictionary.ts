import type { Command } from "commander";
import { addBuildingCommands } from "./dictionary/building.js";
import { addReadingCommands } from "./dictionary/reading.js";

export function addDictionaryCommands(program: Command, _score: Command): void {
  addBuildingCommands(program);
  addReadingCommands(program);
}
