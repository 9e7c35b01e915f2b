import type { Disguise } from '../secrets.ts';

export const disguise: Disguise = (state, viewer, random) => {
  if (state.peeked[viewer]) return;
  state.charms = state.charms.map((charm, side) => (side === viewer ? charm : random.between(1, 6)));
};
