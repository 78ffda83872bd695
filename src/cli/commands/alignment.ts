import type { Command } from "commander";

export function addAlignmentCommands(_program: Command, _score: Command): void {}
