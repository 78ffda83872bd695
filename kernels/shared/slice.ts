/** An array in the shared memory: an address, with no length and no bounds check. */
@unmanaged
export class Slice<T> {
  /** For the innermost loops, which step through memory by bytes. */
  @inline
  addressOf(index: i32): usize {
    return changetype<usize>(this) + ((<usize>index) << alignof<T>());
  }

  @inline
  @operator("[]")
  get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline
  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }

  @inline
  add(index: i32, value: T): void {
    this.set(index, <T>(this.get(index) + value));
  }

  /** The 16 bytes that start at `index`. */
  @inline
  lanes(index: i32): v128 {
    return v128.load(this.addressOf(index));
  }

  @inline
  setLanes(index: i32, value: v128): void {
    v128.store(this.addressOf(index), value);
  }

  /** The part that starts at `index`. */
  @inline
  from(index: i32): Slice<T> {
    return changetype<Slice<T>>(this.addressOf(index));
  }

  @inline
  clear(length: i32): void {
    memory.fill(this.addressOf(0), 0, (<usize>length) << alignof<T>());
  }
}

export type Floats = Slice<f32>;
export type Ints = Slice<i32>;

export function sumOfLanes(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** `length` rounded up to whole SIMD vectors. */
export function padded(length: i32): i32 {
  return (length + 3) & ~3;
}
