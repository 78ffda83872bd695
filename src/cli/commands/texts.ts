import type { Command } from "commander";

export function addTextCommands(_program: Command): void {}
