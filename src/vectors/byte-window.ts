const EMPTY = Buffer.alloc(0);

/** The unread part of a stream of bytes, as far as it has been fetched. */
export class ByteWindow {
  bytes: Buffer = EMPTY;
  private readonly chunks: AsyncIterator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** Fetches until `length` bytes are in view, and says whether the stream had that many. */
  async fill(length: number): Promise<boolean> {
    const pieces: Uint8Array[] = [this.bytes];
    let held = this.bytes.length;
    while (held < length) {
      const { done, value } = await this.chunks.next();
      if (done) break;
      pieces.push(value);
      held += value.length;
    }
    if (pieces.length > 1) this.bytes = Buffer.concat(pieces);
    return held >= length;
  }

  /** Moves past `length` bytes that are in view, and returns them. */
  take(length: number): Buffer {
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  /** Fills `into` with little-endian floats that are in view, and moves past them. */
  takeFloats(into: Float32Array): Float32Array {
    new Uint8Array(into.buffer, into.byteOffset, into.byteLength).set(this.take(into.byteLength));
    return into;
  }

  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}
