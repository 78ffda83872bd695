/** An asynchronous form of a function whose module, with all that it imports, is loaded at the first call. */
export function lazily<Args extends unknown[], Result>(
  load: () => Promise<(...args: Args) => Result | Promise<Result>>,
): (...args: Args) => Promise<Result> {
  return async (...args) => (await load())(...args);
}
