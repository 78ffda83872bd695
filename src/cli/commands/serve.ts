/** `serve`. */
import type { Command } from "commander";
import type { ServeOptions } from "../../server/serve.js";
import { example, seedOption, threadsOption, wholeNumber } from "../options.js";
import { notify, print } from "../terminal.js";

const BROWSER_OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
  darwin: ["open"],
};

async function openBrowser(url: string): Promise<void> {
  const { spawn } = await import("node:child_process");
  const [program, ...args] = BROWSER_OPENERS[process.platform] ?? ["xdg-open"];
  spawn(program, [...args, url], { stdio: "ignore", detached: true })
    .on("error", () => notify("No browser could be started. Copy the address into one."))
    .unref();
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("build, browse and review a dictionary in the browser")
    .argument("<dir>", "a project, or a new folder to build one in")
    .option("--port <n>", "port on this computer (default: 8417, or a free one)", wholeNumber(0, 65_535))
    .option("--no-open", "do not start the browser")
    .addOption(threadsOption())
    .addOption(seedOption())
    .addHelpText("after", example("serve swahili"))
    .action(async (folder: string, options: ServeOptions & { open: boolean }) => {
      const { serveProject } = await import("../../server/serve.js");
      const { url, oneTimeUrl, close } = await serveProject(folder, options);
      for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
      await print(`${url}\n`);
      notify("Elaka is running at this address. Keep this window open while you work; Ctrl-C stops it.");
      if (options.open && process.stdout.isTTY) await openBrowser(oneTimeUrl);
    });
}
