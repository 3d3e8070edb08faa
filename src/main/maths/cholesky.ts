/**
 * Solves A x = b, where A is symmetric and positive definite. Only its lower half is read, and that is overwritten.
 * Much of a suggestion's time goes here, and a matrix library's accessors make it several times slower.
 */
export function solveSymmetric(a: Float64Array, b: ArrayLike<number>): Float64Array {
  const n = b.length;
  const x = Float64Array.from(b);
  for (let j = 0; j < n; j++) {
    const row = j * n;
    let square = a[row + j]!;
    for (let k = 0; k < j; k++) square -= a[row + k]! * a[row + k]!;
    const pivot = (a[row + j] = Math.sqrt(Math.max(square, 1e-9)));
    // Four rows share each pass along row j. Past the end, the last row stands in.
    for (let i = j + 1; i < n; i += 4) {
      const p = i * n;
      const q = Math.min(i + 1, n - 1) * n;
      const r = Math.min(i + 2, n - 1) * n;
      const s = Math.min(i + 3, n - 1) * n;
      let ofP = a[p + j]!;
      let ofQ = a[q + j]!;
      let ofR = a[r + j]!;
      let ofS = a[s + j]!;
      for (let k = 0; k < j; k++) {
        const value = a[row + k]!;
        ofP -= a[p + k]! * value;
        ofQ -= a[q + k]! * value;
        ofR -= a[r + k]! * value;
        ofS -= a[s + k]! * value;
      }
      a[p + j] = ofP / pivot;
      a[q + j] = ofQ / pivot;
      a[r + j] = ofR / pivot;
      a[s + j] = ofS / pivot;
    }
    for (let k = 0; k < j; k++) x[j]! -= a[row + k]! * x[k]!;
    x[j]! /= pivot;
  }
  for (let i = n - 1; i >= 0; i--) {
    x[i]! /= a[i * n + i]!;
    for (let k = 0; k < i; k++) x[k]! -= a[i * n + k]! * x[i]!;
  }
  return x;
}
