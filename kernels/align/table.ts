/**
 * The lexical table. Each source key owns a few buckets, so a rare word's row is one cache line. A bucket keeps its
 * four largest counts and forgets the rest, which bounds memory and lets a look-up run without a branch.
 */
import { BUCKET_WORDS } from "../../src/align/shape";
import { Floats, Ints } from "../shared/slice";
import { Model } from "./model";

export function hashOf(key: i32): u32 {
  return (<u32>key * 0x9e3779b1) >>> 16;
}

/** The addresses of the buckets that four hashes fall in, in a row of `buckets`. */
export function bucketsIn(row: Ints, buckets: i32, hashes: v128): v128 {
  const indices = i32x4.shr_u(i32x4.mul(hashes, i32x4.splat(buckets)), 16);
  return i32x4.add(i32x4.splat(<i32>row.addressOf(0)), i32x4.shl(indices, ctz(BUCKET_WORDS * 4)));
}

/** The count of a key in one lane, and zero in the others. `key` has it in all four. */
export function matching(bucket: usize, key: v128): v128 {
  return v128.and(i32x4.eq(v128.load(bucket), key), v128.load(bucket, 16));
}

function bucketOf(model: Model, sourceKey: i32, targetKey: i32): Ints {
  const first = model.rows[sourceKey];
  const row = model.table.from(first * BUCKET_WORDS);
  return changetype<Ints>(
    i32x4.extract_lane(bucketsIn(row, model.rows[sourceKey + 1] - first, i32x4.splat(hashOf(targetKey))), 0),
  );
}

export function addCount(model: Model, sourceKey: i32, targetKey: i32, count: f32): void {
  const bucket = bucketOf(model, sourceKey, targetKey);
  const counts = changetype<Floats>(bucket.from(4));
  const found = i32x4.bitmask(i32x4.eq(bucket.lanes(0), i32x4.splat(targetKey)));
  if (found) {
    counts.add(ctz(found), count);
    return;
  }
  let least = 0;
  for (let lane = 1; lane < 4; lane++) least = select(lane, least, counts[lane] < counts[least]);
  if (counts[least] < count) {
    bucket[least] = targetKey;
    counts[least] = count;
  }
}
