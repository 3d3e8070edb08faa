const FEWEST_FOLDERS = 5;

/** Whether folders stand for shoots, and so are held out whole: there are many, and none has most of the photos. */
export function hasManyFolders(examples: { folder: string }[]): boolean {
  const folders = Map.groupBy(examples, ({ folder }) => folder);
  return (
    folders.size >= FEWEST_FOLDERS && folders.values().every((inside) => 2 * inside.length < examples.length)
  );
}
