/**
 * For input that may be anything, or storage that may be blocked, where the cause is of no use.
 * @template T
 * @param {() => T} work
 * @returns {T | null} null if it throws
 */
export function orNull(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
