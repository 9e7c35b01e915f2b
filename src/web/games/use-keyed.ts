import { useState } from 'react';

/** State that returns to `fresh` whenever the key changes. */
export function useKeyed<Value>(key: string, fresh: Value): [Value, (value: Value) => void] {
  const [kept, setKept] = useState({ key, value: fresh });
  if (kept.key !== key) setKept({ key, value: fresh });
  return [kept.key === key ? kept.value : fresh, (value) => setKept({ key, value })];
}
