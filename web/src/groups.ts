/** Cuts a list into lists of one size. */
export function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, i) => items.slice(i * size, (i + 1) * size));
}
