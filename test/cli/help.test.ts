import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { elaka } from "../support/command.js";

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

test.each([
  ["--wordlist", "map a.vec b.vec --wordlist a.tsv --wordlist b.tsv --out c.vec"],
  ["--format", "export project --format lift --format mdf"],
  ["--top", "lookup project maji --top 1 --top 2"],
])("%s takes one value, and is refused when it is given two", (option, line) => {
  expect(elaka(line.split(" "))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`'${option} <.*>' can be given only once`),
  });
});

test("a second --target with other vectors is refused, and not taken for the only one", () => {
  const line = "mt train --source a=a.vec --source b=b.vec --target c=c.vec --target d=d.vec --out model";
  expect(elaka(line.split(" "))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("needs the vectors c.vec"),
  });
});
