import type { Command } from "commander";

export function addDictionaryCommands(_program: Command, _score: Command): void {}
