import type { Command } from "commander";

export function addNeuralCommands(_program: Command, _score: Command): void {}
