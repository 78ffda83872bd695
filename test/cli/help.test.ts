import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { COMMAND, elaka } from "../support/command.js";
import { fileWith } from "../support/scratch.js";

const withDescendants = (command, path) => [
  [path, command],
  ...command.commands.flatMap((child) => withDescendants(child, `${path} ${child.name()}`)),
];

test.each(withDescendants(createProgram(), "elaka"))("the help of %s has an example", (path, command) => {
  let help = "";
  command
    .configureOutput({
      writeOut: (text) => {
        help += text;
      },
    })
    .outputHelp();
  expect(help).toMatch(new RegExp(`\\nExamples?:\\n  (.*\\| )?${path}\\s`));
});

test("a mistyped command gets a suggestion", () => {
  expect(elaka(["biuld"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Did you mean build?") });
});

test("an option that takes one file is refused when it is given twice", () => {
  expect(elaka("map a.vec b.vec --wordlist a.tsv --wordlist b.tsv --out c.vec".split(" "))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("'--wordlist <file>' can be given only once"),
  });
});

test("a closed pipe ends quietly", async () => {
  const child = spawn(process.execPath, [COMMAND, "extract", fileWith("long.txt", "a line of text\n".repeat(200_000))]);
  let stderr = "";
  child.stderr.on("data", (piece) => {
    stderr += piece;
  });
  await once(child.stdout, "data");
  child.stdout.destroy();
  const [status] = await once(child, "close");
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
