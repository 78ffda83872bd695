import type { Command } from "commander";
import { addProject } from "./vectors/making.js";
import { addInduce } from "./vectors/spaces.js";

export function addVectorCommands(program: Command): void {
  addInduce(program);
  addProject(program);
}
