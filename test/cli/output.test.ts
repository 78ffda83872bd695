import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { samples } from "../release-1/samples.js";
import { COMMAND } from "../support/command.js";
import { fileWith, folderWith } from "../support/scratch.js";

const PAIRS = "mtoto anakula ||| the child eats\nmama analala ||| the mother sleeps\n".repeat(5000);

/** Runs the command, and closes one of its pipes before it can write. */
async function withClosed(pipe: "stdout" | "stderr", args: string[]) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  child[pipe].destroy();
  let other = "";
  child[pipe === "stdout" ? "stderr" : "stdout"].on("data", (piece) => (other += piece));
  const [status] = await once(child, "close");
  return { status, other };
}

test("a reader that leaves ends the output quietly", async () => {
  const text = fileWith("long.txt", "a line of text\n".repeat(200_000));
  expect(await withClosed("stdout", ["extract", text])).toEqual({ status: 0, other: "" });
});

test("a reader of notices that leaves does not stop the work", async () => {
  const out = join(folderWith(), "links");
  const { status } = await withClosed("stderr", ["align", "-i", fileWith("pairs", PAIRS), "-o", out, "--verbose"]);
  expect([status, readFileSync(out, "utf8").split("\n").length]).toEqual([0, 10_001]);
});

describe.skipIf(process.platform === "win32")("in a shell", () => {
  const { at, run } = samples();
  // The first command upgrades the project, which needs room on the disk.
  beforeAll(() => void run(["lookup", "project", "kitabu"]));
  const pairs = fileWith("pairs", PAIRS);
  function shell(script: string) {
    const { status, stdout, stderr } = spawnSync("sh", ["-c", `elaka() { "$NODE" "$ELAKA" "$@"; }; ${script}`], {
      cwd: at("."),
      encoding: "utf8",
      env: { ...process.env, NODE: process.execPath, ELAKA: COMMAND, PAIRS: pairs },
    });
    return { status, stdout, stderr };
  }

  // No file may grow past one block, so the first write is cut short, as on a disk that fills.
  test.each([
    "export project --format decisions",
    "export project --format xlsx",
    'extract "$PAIRS"',
    'align -i "$PAIRS"',
    "align --help",
  ])("%s fails when only a part fits in the file", (line) => {
    expect(shell(`ulimit -f 1; elaka ${line} > out`)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^The output is incomplete: .*disk.*\n$/m),
    });
  });

  test.skipIf(!existsSync("/dev/full"))("a full disk is named", () => {
    expect(shell("elaka lookup project kitabu > /dev/full").stderr).toMatch(/incomplete: the disk is full/);
  });

  test("a file gets the same text as a pipe, after what it held", () => {
    shell("echo first > both; elaka export project --format lift >> both");
    expect(readFileSync(at("both"), "utf8")).toBe(`first\n${run(["export", "project", "--format", "lift"])}`);
  });

  test("a pipe that is named as a file and closes early does not cost the other outputs", () => {
    const { stderr } = shell('elaka align -i "$PAIRS" --json -o /dev/stdout -f forward | head -n 1');
    expect([stderr, readFileSync(at("forward"), "utf8").split("\n").length]).toEqual(["", 10_001]);
  });
});
