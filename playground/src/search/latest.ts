/** Keeps the value that was made last, for as long as it is asked for with the same keys. */
export class Latest<Value> {
  private kept: { keys: unknown[]; value: Value } | undefined;

  constructor(private readonly release?: (value: Value) => void) {}

  get(keys: unknown[], make: () => Value): Value {
    if (this.kept?.keys.every((key, i) => key === keys[i])) return this.kept.value;
    if (this.kept) this.release?.(this.kept.value);
    this.kept = undefined;
    this.kept = { keys, value: make() };
    return this.kept.value;
  }
}
