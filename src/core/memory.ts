interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** What a map or a weak map holds for a key, worked out and put there the first time that it is asked for. */
export function remembered<Key, Value>(store: Store<Key, Value>, key: Key, find: () => NoInfer<Value>): Value {
  let value = store.get(key);
  if (value === undefined) store.set(key, (value = find()));
  return value;
}
