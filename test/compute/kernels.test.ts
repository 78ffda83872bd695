import { expect, test } from "vitest";
import { allocate, onHeap, withHeap } from "../../src/compute/heap.js";
import { loadKernels } from "../../src/compute/kernels.js";

const words = loadKernels("words");

test("a kernel reads a record's fields by name, in whatever order they are given", () => {
  withHeap(() => {
    const [slots, hashes] = [new Int32Array(8), new Int32Array(4)];
    const numbering = words.record("Numbering", { slots, mask: 7, hashes, count: 0 });
    const [given, numbers] = [onHeap(Int32Array.of(5, 13, 5, 2)), allocate(Int32Array, 4)];
    expect(words.call.numberAll(numbering, given, 4, 1, numbers)).toBe(3);
    expect([...numbers]).toEqual([0, 1, 0, 2]);
  });
});

test("a record that lacks a field is refused", () => {
  expect(() => withHeap(() => words.record("Numbering", { count: 0, hashes: 0, slots: 0 }))).toThrow("no mask");
});
