import type { Command } from "commander";

export function addVectorCommands(_program: Command): void {}
