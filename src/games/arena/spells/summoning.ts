/** Real beings, which stay for as long as their spell is renewed. */
import { wordsOf } from '../../../core/names.ts';
import { conjureBeing } from '../magic/conjuring.ts';
import { type Spell, spellsOfKind } from '../magic/spell.ts';

/** `monster` is an id in the edition's tables. */
export function summoning(name: string, monster: string, iq: number, cost: number, upkeep = 1): Spell {
  return spellsOfKind('creation', { at: 'being', monster })({
    name,
    iq,
    summary: `Brings a real ${wordsOf(monster)}, which can act from the next turn.`,
    cost,
    upkeep,
    sustainsBeing: true,
    inPractice: false,
    takeEffect: (state, casting, play) => conjureBeing(state, casting, monster, play),
  });
}

export const SUMMONING_SPELLS: readonly Spell[] = [
  summoning('Summon Wolf', 'wolf', 9, 2),
  summoning('Summon Myrmidon', 'myrmidon', 10, 2),
  summoning('Summon Bear', 'bear', 11, 4),
  summoning('Summon Gargoyle', 'gargoyle', 13, 4),
  summoning('Summon Giant', 'giant', 14, 4),
  summoning('Summon Small Dragon', 'small-dragon', 15, 5),
  summoning('Summon Dragon', 'dragon', 16, 5, 2),
];
