/** How many letters must be added, dropped, changed or swapped with a neighbour. Past `most`, it is Infinity. */
export function editDistance(a: string, b: string, most: number): number {
  if (Math.abs(a.length - b.length) > most) return Infinity;
  let [twoAbove, above] = [[] as number[], Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const byChange = above[j - 1]! + Number(a[i - 1] !== b[j - 1]);
      row[j] = Math.min(above[j]! + 1, row[j - 1]! + 1, byChange, isSwap ? twoAbove[j - 2]! + 1 : Infinity);
    }
    if (Math.min(...row) > most) return Infinity;
    [twoAbove, above] = [above, row];
  }
  return above[b.length]! > most ? Infinity : above[b.length]!;
}
