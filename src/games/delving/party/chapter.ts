import { harm } from '../combat/harm.ts';
import { spendOne } from '../characters/gear.ts';
import type { Chapter } from '../engine/chapter.ts';
import { livingOf, placeRules } from '../engine/game.ts';
import { dayOf } from '../model/calendar.ts';
import type { Creature } from '../model/creature.ts';
import type { Game } from '../state.ts';
import { partyCommands } from './commands.ts';
import { claimFind } from './finds.ts';
import { partyNarrators } from './events.ts';
import { giveGold } from './friends.ts';

export const DAYS_BEFORE_STARVING = 3;

export const eats = ({ types, role }: Creature): boolean => types.includes('man-type') && role !== 'thrall';

function eat(game: Game): void {
  const { state, play } = game;
  const living = livingOf(state);
  const hungry = living.filter(eats).filter(() => !spendOne(living, 'ration') && !spendOne(living, 'iron-ration'));
  state.party.hunger = hungry.length > 0 ? state.party.hunger + 1 : 0;
  if (hungry.length > 0) play.tell({ type: 'went-hungry', days: state.party.hunger });
  if (state.party.hunger > DAYS_BEFORE_STARVING)
    for (const creature of hungry) harm(game, creature, 1, { cause: 'hunger' });
  if (state.place.kind !== 'dungeon' || !living.some(({ items }) => items.some(({ gear }) => gear === 'ration')))
    return;
  for (const creature of living) creature.items = creature.items.filter(({ gear }) => gear !== 'ration');
  play.tell({ type: 'rations-spoiled' });
}

export const partyChapter: Chapter = {
  commands: { ...partyCommands, 'claim-find': claimFind, 'give-gold': giveGold },
  narrators: partyNarrators,
  onTime(game, minutes) {
    const { state } = game;
    const midnights = dayOf(state.record.minute) - dayOf(state.record.minute - minutes);
    if (!state.campaign || placeRules(state).haven) return;
    for (let night = 0; night < midnights; night++) eat(game);
  },
};
