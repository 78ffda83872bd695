import type { Command } from "commander";
import { addEmbed, addProject } from "./vectors/making.js";
import { addInduce, addMap } from "./vectors/spaces.js";

export function addVectorCommands(program: Command): void {
  addEmbed(program);
  addMap(program);
  addInduce(program);
  addProject(program);
}
