import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { afterEach } from "vitest";

fc.configureGlobal({ seed: 1 });

// Vitest fails a run if one file keeps its event loop busy for a minute, as synchronous tests on a slow machine could.
afterEach(() => setImmediate());
