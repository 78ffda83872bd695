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

export function bucketIn(row: Ints, buckets: u32, hash: u32): Ints {
  return row.from(((hash * buckets) >>> 16) * BUCKET_WORDS);
}

/** The count of `key` in one lane, and zero in the others. */
export function matching(bucket: Ints, key: i32): v128 {
  return v128.and(i32x4.eq(bucket.lanes(0), i32x4.splat(key)), bucket.lanes(4));
}

function bucketOf(model: Model, sourceKey: i32, targetKey: i32): Ints {
  const first = model.rows[sourceKey];
  return bucketIn(model.table.from(first * BUCKET_WORDS), model.rows[sourceKey + 1] - first, hashOf(targetKey));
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
