export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function without<Item>(items: readonly Item[], index: number): Item[] {
  return items.toSpliced(index, 1);
}

/** `work`, done once for each object. The objects must never change. */
export function remembered<Key extends object, Value>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}
