import type { Command } from "commander";
import { addEmbed, addProject } from "./vectors/making.js";
import { addOverlap, addTransfer } from "./vectors/sisters.js";
import { addInduce, addMap } from "./vectors/spaces.js";

export function addVectorCommands(program: Command): void {
  addEmbed(program);
  addMap(program);
  addInduce(program);
  addOverlap(program);
  addTransfer(program);
  addProject(program);
}
