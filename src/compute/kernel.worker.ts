/** A thread that helps with every job that it is sent. */
import { parentPort, workerData } from "node:worker_threads";
import { type Job, work } from "./job.js";

const { thread, memory } = workerData as { thread: number; memory: WebAssembly.Memory };
parentPort?.on("message", (job: Job) => work(job, thread, memory));
