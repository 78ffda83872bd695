/** Writes into a kernel module where each field of its classes lies, so that `Kernels.record` can fill them by name. */
import { Class, type Program, PropertyPrototype } from "assemblyscript";
import type { Transform } from "assemblyscript/asc";
import { RECORDS_SECTION, type RecordLayout } from "../src/compute/layout.js";

function layoutOf(record: Class): RecordLayout {
  const fields: RecordLayout["fields"] = {};
  for (const [name, member] of record.members ?? []) {
    if (!(member instanceof PropertyPrototype) || !member.isField || !member.instance) continue;
    fields[name] = { offset: member.instance.memoryOffset, isFloat: member.instance.type.isFloatValue };
  }
  return { bytes: record.nextMemoryOffset, fields };
}

/** A step for the compiler's `transforms`. */
export function recordLayouts(): Transform {
  let program: Program;
  // The compiler asks only for these two, although its type lists what it gives to a transform that is a class.
  return {
    afterInitialize(initialized) {
      program = initialized;
    },
    afterCompile(module) {
      const layouts = [...program.instancesByName.values()]
        .filter((element): element is Class => element instanceof Class && !element.isDeclaredInLibrary)
        .map((record) => [record.name, layoutOf(record)]);
      module.addCustomSection(RECORDS_SECTION, Buffer.from(JSON.stringify(Object.fromEntries(layouts))));
    },
  } as Transform;
}
