import type { DelvingState } from '../state.ts';

/** Several times quicker than `structuredClone`, for plain data. */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

export function cloneState(state: DelvingState): DelvingState {
  const { atlas, campaign, options } = state;
  return { ...copyOf({ ...state, atlas: null, campaign: undefined, options: null }), atlas, campaign, options };
}
