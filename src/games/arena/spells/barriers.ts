/** Fire, shadow and walls, in one, three or seven hexes. */
import { layTerrain } from '../magic/conjuring.ts';
import { type Spell, spellsOfKind } from '../magic/spell.ts';

const SUMMARIES = {
  fire: 'It does 2 hits to anyone passing through or caught in it, and 4 and −2 DX to anyone who stops. Animals shun it.',
  shadow: 'It hides what is inside. Attacks into it are at −4 DX, and out of it or through it at −6.',
  wall: 'It is solid, puts out fire, and cannot be made on a figure.',
};

export function barrier(name: string, terrain: keyof typeof SUMMARIES, most: number, iq: number, cost: number): Spell {
  return spellsOfKind('creation', { at: 'barrier', terrain, most })({
    name,
    iq,
    summary: `${most === 1 ? 'One hex' : `Up to ${most} connected hexes`} of ${terrain}. ${SUMMARIES[terrain]}`,
    cost,
    takeEffect: (state, casting, play) => layTerrain(state, casting, terrain, casting.action.hexes ?? [], play),
  });
}

export const BARRIER_SPELLS: readonly Spell[] = [
  barrier('Fire', 'fire', 1, 9, 1),
  barrier('Shadow', 'shadow', 1, 10, 1),
  barrier('Create Wall', 'wall', 1, 11, 2),
  barrier('3-Hex Fire', 'fire', 3, 12, 2),
  barrier('3-Hex Shadow', 'shadow', 3, 12, 2),
  barrier('3-Hex Wall', 'wall', 3, 13, 4),
  barrier('7-Hex Shadow', 'shadow', 7, 15, 3),
  barrier('7-Hex Fire', 'fire', 7, 16, 4),
  barrier('7-Hex Wall', 'wall', 7, 16, 6),
];
