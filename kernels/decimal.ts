/** Rows of f32 to and from decimal text. One task takes `ROWS_PER_TASK` rows. Text is walked by address. */
import { ROWS_PER_TASK } from "../src/vectors/shape";
import { Floats, Slice } from "./shared/slice";

const TAB = 9;
const NEWLINE = 10;
const SPACE: u8 = 32;
const PLUS = 43;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
const LETTER_E = 101;
/** A u64 holds this many digits, and an f32 needs far fewer. */
const MOST_DIGITS = 18;
const POWERS = memory.data<f64>([
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18,
]);

function timesPowerOfTen(value: f64, exponent: i32): f64 {
  for (; exponent > MOST_DIGITS; exponent -= MOST_DIGITS) value *= 1e18;
  for (; exponent < -MOST_DIGITS; exponent += MOST_DIGITS) value /= 1e18;
  return exponent < 0 ? value / load<f64>(POWERS - exponent * 8) : value * load<f64>(POWERS + exponent * 8);
}

function digitAt(at: usize): u32 {
  return <u32>load<u8>(at) - ZERO;
}

function isSeparator(byte: u8): bool {
  return byte === SPACE || byte === TAB;
}

/** Reads the number at `at` into `to`, and returns the address after it, or 0 unless the whole field is a finite number. */
function parseNumber(at: usize, to: usize): usize {
  const sign = load<u8>(at);
  at += <usize>(sign === MINUS) | <usize>(sign === PLUS);
  const start = at;
  let digits: u64 = 0;
  let exponent = 0;
  for (; digitAt(at) < 10; at++) {
    if (digits < 100000000000000000) digits = digits * 10 + digitAt(at);
    else exponent++;
  }
  if (load<u8>(at) === POINT && (at > start || digitAt(at + 1) < 10)) {
    for (at++; digitAt(at) < 10; at++) {
      if (digits >= 100000000000000000) continue;
      digits = digits * 10 + digitAt(at);
      exponent--;
    }
  }
  if (at === start) return 0;
  if ((load<u8>(at) | 32) === LETTER_E) {
    const exponentSign = load<u8>(++at);
    if (exponentSign === MINUS || exponentSign === PLUS) at++;
    if (digitAt(at) >= 10) return 0;
    let written = 0;
    for (; digitAt(at) < 10; at++) written = min(written * 10 + <i32>digitAt(at), 999);
    exponent += exponentSign === MINUS ? -written : written;
  }
  const size = <f32>timesPowerOfTen(<f64>(<i64>digits), exponent);
  store<u32>(to, reinterpret<u32>(size) | ((<u32>(sign === MINUS)) << 31));
  return size <= f32.MAX_VALUE && load<u8>(at) <= SPACE ? at : 0;
}

/** Whether the text from `at` up to `end` is exactly `dim` numbers, which go to `row`. */
function parseRow(at: usize, end: usize, dim: i32, row: Floats): bool {
  for (let column = 0; column < dim; column++) {
    while (isSeparator(load<u8>(at))) at++;
    at = parseNumber(at, row.addressOf(column));
    if (!at) return false;
  }
  while (at < end && load<u8>(at) <= SPACE) at++;
  return at === end;
}

/**
 * Line `n` has its numbers from `text[starts[n]]` up to the newline at `text[ends[n]]`. They go to row `n` of `matrix`.
 * `faults[n]` becomes 1 unless they are `dim` finite numbers.
 */
export function parseRows(
  task: i32,
  _thread: i32,
  text: usize,
  starts: Slice<u32>,
  ends: Slice<u32>,
  rows: i32,
  dim: i32,
  matrix: Floats,
  faults: Slice<u8>,
): void {
  for (let row = task * ROWS_PER_TASK; row < min(rows, (task + 1) * ROWS_PER_TASK); row++) {
    faults[row] = parseRow(text + starts[row], text + ends[row], dim, matrix.from(row * dim)) ? 0 : 1;
  }
}

/** The five digits of a number below 100,000 as text, the first in the lowest byte. */
function fiveDigits(number: u32): u64 {
  const first = number / 10000;
  const rest = number - first * 10000;
  const hundreds = rest / 100;
  const pairs = hundreds | ((rest - hundreds * 100) << 16);
  const tens = ((pairs * 103) >> 10) & 0x000f000f;
  return (<u64>first | ((<u64>(tens | ((pairs - tens * 10) << 8))) << 8)) + 0x3030303030;
}

/**
 * Writes a row's numbers, each after a space, and a newline; returns the address after them. The largest number gets
 * five digits and the others as many decimals. Only a row of very small or large numbers takes an exponent.
 */
function formatRow(row: Floats, dim: i32, to: usize): usize {
  let largest: u32 = 0;
  for (let column = 0; column < dim; column++) largest = max(largest, reinterpret<u32>(row[column]) & 0x7fffffff);
  let decimals = 4;
  while (largest && timesPowerOfTen(reinterpret<f32>(largest), decimals) < 9999.95) decimals++;
  while (decimals > -40 && timesPowerOfTen(reinterpret<f32>(largest), decimals) >= 99999.5) decimals--;
  const scale = timesPowerOfTen(1, decimals);
  for (let column = 0; column < dim; column++) {
    const value = row[column];
    const scaled = <u32>(<i32>(<f64>abs(value) * scale + 0.5));
    const digits = fiveDigits(scaled);
    store<u16>(to, SPACE | (MINUS << 8));
    to += 1 + (<usize>(value < 0) & <usize>(scaled > 0));
    if (decimals >= 5 && decimals <= 8) {
      store<u64>(to, 0x303030300000 | (POINT << 8) | ZERO);
      store<u64>(to + decimals - 3, digits);
      to += decimals + 2;
    } else {
      store<u64>(to, (digits & 0xff) | (POINT << 8) | ((digits >> 8) << 16));
      to += 6;
      const exponent = 4 - decimals;
      if (exponent === 0) continue;
      store<u32>(
        to,
        LETTER_E | ((exponent < 0 ? MINUS : PLUS) << 8) | ((<u32>(fiveDigits(abs(exponent)) >> 24)) << 16),
      );
      to += 4;
    }
  }
  store<u8>(to, NEWLINE);
  return to + 1;
}

/**
 * Writes one task's lines to its own `taskBytes` of `text`, and their length to `lengths[task]`.
 * `words` holds the words end to end, and word `n` starts at `wordStarts[n]`.
 */
export function formatRows(
  task: i32,
  _thread: i32,
  words: usize,
  wordStarts: Slice<u32>,
  matrix: Floats,
  rows: i32,
  dim: i32,
  text: usize,
  taskBytes: i32,
  lengths: Slice<u32>,
): void {
  const start = text + task * taskBytes;
  let to = start;
  for (let row = task * ROWS_PER_TASK; row < min(rows, (task + 1) * ROWS_PER_TASK); row++) {
    const first = wordStarts[row];
    const length = wordStarts[row + 1] - first;
    memory.copy(to, words + first, length);
    to = formatRow(matrix.from(row * dim), dim, to + length);
  }
  lengths[task] = <u32>(to - start);
}
