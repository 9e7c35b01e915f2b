/** Burying the dead, and what they leave to their heirs. */
import { titleOf } from '../characters/classes.ts';
import { stow } from '../characters/gear.ts';
import { discharge, membersOf } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import { type Creature, isAlive } from '../model/creature.ts';
import { bearerFor } from '../party/loot.ts';
import { COPPERS } from '../party/shares.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { pay } from './purse.ts';

const FALLEN_REMEMBERED = 30;
const INHERITANCE_TAX = 0.1;

/** Takes those who are past help out of the party. A hero's share of the purse goes to the heir, or else to the realm. */
export function layToRest(game: Game, lost: readonly Creature[], recovered: boolean): void {
  const { state } = game;
  const evenShare = state.party.gold / Math.max(1, membersOf(state).filter(({ role }) => role === 'hero').length);
  for (const creature of lost) discharge(state, creature.id);
  for (const creature of lost) {
    const { name, heir, death, entry, role, status } = creature;
    for (const item of recovered ? creature.items.filter(({ nature }) => nature) : []) {
      const bearer = bearerFor(state, item);
      if (bearer) stow(game, bearer, item);
    }
    if (role !== 'hero') continue;
    const cause = death?.cause ?? (status === 'stone' ? 'petrification' : 'the dark');
    const fallen = { name, title: titleOf(creature), cause, day: dayOf(state.record.minute), entry };
    state.record.fallen = [...state.record.fallen, fallen].slice(-FALLEN_REMEMBERED);
    const own = state.party.shares?.coins[creature.id];
    const share = own === undefined ? evenShare : own / COPPERS;
    pay(state, share);
    if (heir) state.town.estates.push({ heir, of: name, gold: Math.floor(share * (1 - INHERITANCE_TAX)) });
    chronicle(game, `Here ends ${name}, ${fallen.title}, lost to ${cause}.`);
  }
}

export function buryTheDead(game: Game): void {
  layToRest(
    game,
    membersOf(game.state).filter((member) => !isAlive(member)),
    true,
  );
}
