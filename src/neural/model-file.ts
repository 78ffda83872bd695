/** Models and checkpoints on disk: safetensors whose metadata names the kind of model, the version and a checksum. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ElakaError, explained } from "../core/errors.js";
import { checkVersion } from "../core/version.js";
import { writeAtomically } from "../core/write.js";
import type { Weights } from "./network.js";
import { formatSafetensors, parseSafetensors, type TensorFile } from "./safetensors.js";

export const MODEL_FILE = "model.safetensors";
/** Version 2 may have `clicks`, `apostrophes` and `wholeNumbers` among its spelling rules, and a translator's `heldOutClass`.
 * Version 1 is read as it is. */
const VERSION = 2;

/** The command that makes each kind of file. */
const MAKERS = { translator: "mt train", languages: "languages train", checkpoint: "training", projection: "mt tune" };
export type ModelKind = keyof typeof MAKERS;

/** Tensors, and whatever else a model needs as plain data. */
export interface Stored<Description> {
  description: Description;
  tensors: Weights;
}

interface Read<Description> extends Stored<Description> {
  /** Tells this model from any other. */
  checksum: string;
}

function checksum(description: string, tensors: Weights): string {
  const hash = createHash("sha256").update(description);
  for (const name of Object.keys(tensors).sort()) hash.update(name + tensors[name].shape).update(tensors[name].values);
  return hash.digest("hex");
}

export function writeModelFile(path: string, kind: ModelKind, { description, tensors }: Stored<unknown>): void {
  const json = JSON.stringify(description);
  const metadata = {
    format: `elaka ${kind}`,
    version: `${VERSION}`,
    description: json,
    sha256: checksum(json, tensors),
  };
  writeAtomically(path, formatSafetensors({ tensors, metadata }));
}

function damaged(file: string): ElakaError {
  return new ElakaError("this model is damaged. Copy it again, or train it again with --overwrite.", { file });
}

function readTensorFile(file: string): TensorFile {
  try {
    return parseSafetensors(readFileSync(file));
  } catch (error) {
    throw (error as NodeJS.ErrnoException).syscall ? explained(error, file) : damaged(file);
  }
}

export function readModelFile<Description>(file: string, kind: ModelKind): Read<Description> {
  const { tensors, metadata } = readTensorFile(file);
  if (metadata.format !== `elaka ${kind}`) {
    throw new ElakaError(`this is not a model of the kind that "${MAKERS[kind]}" makes.`, { file });
  }
  checkVersion(Number(metadata.version), VERSION, file, "model");
  if (metadata.sha256 !== checksum(metadata.description ?? "", tensors)) throw damaged(file);
  return { description: JSON.parse(metadata.description), tensors, checksum: metadata.sha256 };
}

/** The model in a folder that training wrote. */
export function readModel<Description>(folder: string, kind: ModelKind): Read<Description> {
  if (!existsSync(join(folder, MODEL_FILE))) {
    throw new ElakaError(`there is no model here. Name a folder that "${MAKERS[kind]}" made.`, { file: folder });
  }
  return readModelFile(join(folder, MODEL_FILE), kind);
}
