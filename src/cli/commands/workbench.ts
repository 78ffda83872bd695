import type { Command } from "commander";

export function addWorkbenchCommands(_program: Command): void {}
