// Randomness that is the same on every visit.

/** A number from 0 up to 1 for each place and seed. */
export function chance(row: number, col: number, seed: number): number {
  let bits = Math.imul(row, 0x27d4eb2f) ^ Math.imul(col, 0x165667b1) ^ Math.imul(seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function eased(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

function smoothChance(row: number, col: number, seed: number): number {
  const [top, left] = [Math.floor(row), Math.floor(col)];
  const along = (at: number): number =>
    eased(chance(at, left, seed), chance(at, left + 1, seed), col - left);
  return eased(along(top), along(top + 1), row - top);
}

/** The same, in ragged patches that are about `size` cells wide. */
export function patches(row: number, col: number, size: number, seed: number): number {
  const [y, x] = [row / size, col / size];
  return 0.72 * smoothChance(y, x, seed) + 0.28 * smoothChance(2.7 * y, 2.7 * x, seed + 1);
}
