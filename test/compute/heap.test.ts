import { expect, test } from "vitest";
import { addressOf, allocate, offHeap, onHeap, withHeap } from "../../src/compute/heap.js";

test("memory that was freed comes back zeroed", () => {
  const address = withHeap(() => allocate(Int32Array, 100).fill(7).byteOffset);
  withHeap(() => {
    const again = allocate(Int32Array, 200);
    expect([again.byteOffset, Math.max(...again)]).toEqual([address, 0]);
  });
});

test("an array stays valid when the memory grows, and a copy outlasts the heap", () => {
  const kept = withHeap(() => {
    const early = onHeap(Float32Array.of(1, 2));
    allocate(Uint8Array, 50_000_000);
    return offHeap({ nested: { early: onHeap(early) } });
  });
  withHeap(() => allocate(Float32Array, 2).fill(9));
  expect([...kept.nested.early]).toEqual([1, 2]);
});

test("an array that is not on the heap is refused as an argument, and so is a job past 4 GB", () => {
  expect(() => addressOf(new Int32Array(1))).toThrow("not on the heap");
  expect(() => withHeap(() => allocate(Float32Array, 2 ** 30))).toThrow("4 GB");
});
