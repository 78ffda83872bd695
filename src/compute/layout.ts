/** The shape of the one WebAssembly memory that all kernels and threads share. */

export const PAGE_BYTES = 1 << 16;

/** The start of the memory, kept for the modules' constants. The heap follows it. */
export const STATIC_BYTES = 1 << 20;

/** A 32-bit memory ends at 4 GB. */
export const HEAP_PAGES = { initial: STATIC_BYTES / PAGE_BYTES, maximum: 1 << 16 };

/** The custom section in which a module lists the `RecordLayout` of each of its classes, by name, as JSON. */
export const RECORDS_SECTION = "records";

export interface RecordLayout {
  bytes: number;
  fields: Record<string, { offset: number; isFloat: boolean }>;
}
