/** Whole numbers from 0 up, in as few bytes each as the largest needs. */
export type Column = Uint8Array | Uint16Array | Uint32Array;

export function columnOf(numbers: readonly number[]): Column {
  const largest = numbers.reduce((most, number) => Math.max(most, number), 0);
  if (largest < 2 ** 8) return new Uint8Array(numbers);
  return largest < 2 ** 16 ? new Uint16Array(numbers) : new Uint32Array(numbers);
}
