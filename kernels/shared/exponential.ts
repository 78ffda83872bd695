/** e to the power of four numbers from -87 to 87, as a power of two times a Taylor series. */
export function exponential(x: v128): v128 {
  const twos = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.relaxed_nmadd(twos, f32x4.splat(Mathf.LN2), x);
  let series = f32x4.relaxed_madd(rest, f32x4.splat(1.0 / 120), f32x4.splat(1.0 / 24));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1.0 / 6));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(0.5));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1));
  series = f32x4.relaxed_madd(rest, series, f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(i32x4.trunc_sat_f32x4_s(twos), 23));
}
