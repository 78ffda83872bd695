import { Floats } from "./slice";

/** Stores four rows of four numbers as the columns of `to`, whose rows are `stride` apart. */
export function storeTransposed(first: v128, second: v128, third: v128, fourth: v128, to: Floats, stride: i32): void {
  const low = v128.shuffle<f32>(first, second, 0, 4, 1, 5);
  const high = v128.shuffle<f32>(first, second, 2, 6, 3, 7);
  const nextLow = v128.shuffle<f32>(third, fourth, 0, 4, 1, 5);
  const nextHigh = v128.shuffle<f32>(third, fourth, 2, 6, 3, 7);
  to.setLanes(0, v128.shuffle<f32>(low, nextLow, 0, 1, 4, 5));
  to.setLanes(stride, v128.shuffle<f32>(low, nextLow, 2, 3, 6, 7));
  to.setLanes(2 * stride, v128.shuffle<f32>(high, nextHigh, 0, 1, 4, 5));
  to.setLanes(3 * stride, v128.shuffle<f32>(high, nextHigh, 2, 3, 6, 7));
}

/** `from` is [rows, columns] and `to` is [columns, rows]; both sizes are multiples of four. */
export function transpose(from: Floats, to: Floats, rows: i32, columns: i32): void {
  for (let row = 0; row < rows; row += 4) {
    for (let column = 0; column < columns; column += 4) {
      const block = from.from(row * columns + column);
      const turned = to.from(column * rows + row);
      inline.always(
        storeTransposed(
          block.lanes(0),
          block.lanes(columns),
          block.lanes(2 * columns),
          block.lanes(3 * columns),
          turned,
          rows,
        ),
      );
    }
  }
}
