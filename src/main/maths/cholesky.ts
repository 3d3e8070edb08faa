/**
 * Solves A x = b, where A is symmetric and positive definite. Only its lower half is read, and that is overwritten.
 * Most of a suggestion's time goes here, and a matrix library's accessors make it four times slower.
 */
export function solveSymmetric(a: Float64Array, b: ArrayLike<number>): Float64Array {
  const [n, x] = [b.length, Float64Array.from(b)];
  for (let i = 0; i < n; i++) {
    const row = i * n;
    for (let j = 0; j <= i; j++) {
      const other = j * n;
      let even = a[row + j]!;
      let odd = 0;
      let k = 0;
      for (; k + 1 < j; k += 2) {
        even -= a[row + k]! * a[other + k]!;
        odd -= a[row + k + 1]! * a[other + k + 1]!;
      }
      if (k < j) even -= a[row + k]! * a[other + k]!;
      a[row + j] = i === j ? Math.sqrt(Math.max(even + odd, 1e-9)) : (even + odd) / a[other + j]!;
    }
    for (let k = 0; k < i; k++) x[i]! -= a[row + k]! * x[k]!;
    x[i]! /= a[row + i]!;
  }
  for (let i = n - 1; i >= 0; i--) {
    x[i]! /= a[i * n + i]!;
    for (let k = 0; k < i; k++) x[k]! -= a[i * n + k]! * x[i]!;
  }
  return x;
}
