/** Returns a function that gives a value in standard deviations from the mean of these. */
export function standardiser(values: number[]): (value: number) => number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
  return (value) => (value - mean) / (deviation || 1);
}
