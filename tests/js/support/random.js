/** Seeded, and the same in every runtime. */
export class Random {
  constructor(seed) {
    this.state = seed;
  }

  /** Both ends are included. */
  between(low, high) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.state / 2 ** 32) * (high - low + 1));
  }

  chance(percent) {
    return this.between(0, 99) < percent;
  }

  oneOf(...values) {
    return values[this.between(0, values.length - 1)];
  }

  list(low, high, make) {
    return Array.from({ length: this.between(low, high) }, (_, i) => make(i));
  }

  /** A list of rows. */
  table([rows, cols], make) {
    return this.list(rows, rows, () => this.list(cols, cols, make));
  }

  cell([rows, cols]) {
    return [this.between(0, rows - 1), this.between(0, cols - 1)];
  }

  /** An object in which each of these members is made once in so many times. */
  some(onceIn, makers) {
    const chosen = Object.entries(makers).filter(() => this.between(1, onceIn) === 1);
    return Object.fromEntries(chosen.map(([name, make]) => [name, make()]));
  }
}
