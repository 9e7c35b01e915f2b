/** The book has no price list for miracles, so these fees are stand-ins. */
import { z } from 'zod';
import type { TempleService } from '../actions.ts';
import { survivesShock } from '../characters/advancement.ts';
import { isStuckFast } from '../characters/gear.ts';
import { heal } from '../combat/harm.ts';
import { command, idSchema } from '../engine/define.ts';
import { creatureOf, membersOf } from '../engine/game.ts';
import { DAY } from '../model/calendar.ts';
import { actorOf, type Creature, isAlive } from '../model/creature.ts';
import { endConditions, hooksOf, type Effect } from '../model/effect.ts';
import { memberOf, NOT_A_MEMBER } from '../party/commands.ts';
import type { Game } from '../state.ts';
import { lodge } from './lodging.ts';
import { costRefusal, pay } from './purse.ts';

interface Service {
  readonly name: string;
  readonly gold: number;
  needs(creature: Creature, minute: number): boolean;
  /** False if the patient does not survive it. */
  perform(game: Game, creature: Creature): boolean;
}

/** The high priest is of the 9th level. */
const RAISED_WITHIN = 9 * DAY;
const RECOVERY_DAYS = 14;
const isA =
  (sort: string) =>
  (effect: Effect): boolean =>
    hooksOf(effect)?.sort === sort;

function restore(game: Game, creature: Creature): boolean {
  if (!survivesShock(game, creature)) {
    Object.assign(creature, {
      status: 'dead',
      hp: 0,
      death: { cause: creature.death?.cause ?? 'petrification', final: true },
    });
    return false;
  }
  Object.assign(creature, { status: 'alive', hp: Math.max(1, creature.hp) });
  delete creature.death;
  return true;
}

export const TEMPLE: Readonly<Record<TempleService, Service>> = {
  'raise-dead': {
    name: 'Raise dead',
    gold: 1000,
    needs: ({ status, death, types }, minute) =>
      status === 'dead' &&
      types.includes('man-type') &&
      !death?.final &&
      minute - (death?.minute ?? minute) <= RAISED_WITHIN,
    perform(game, creature) {
      creature.conditions = [];
      if (!restore(game, creature)) return false;
      lodge(game, RECOVERY_DAYS);
      return true;
    },
  },
  'stone-to-flesh': { name: 'Stone to flesh', gold: 1500, needs: ({ status }) => status === 'stone', perform: restore },
  'remove-curse': {
    name: 'Remove curse',
    gold: 250,
    needs: (creature) =>
      isAlive(creature) && (creature.conditions.some(isA('curse')) || creature.items.some(isStuckFast)),
    perform(game, creature) {
      endConditions(game, creature, isA('curse'));
      for (const item of creature.items.filter(isStuckFast)) delete item.nature;
      return true;
    },
  },
  'remove-disease': {
    name: 'Remove disease',
    gold: 100,
    needs: (creature) => isAlive(creature) && creature.conditions.some(isA('disease')),
    perform: (game, creature) => endConditions(game, creature, isA('disease')).length > 0,
  },
  'cure-wounds': {
    name: 'Cure light wounds',
    gold: 25,
    needs: (creature) => isAlive(creature) && creature.hp < creature.maxHp,
    perform: ({ play }, creature) => heal(creature, play.dice.roll(1, 6, { why: 'for healing' }).total + 1) > 0,
  },
};

const SERVICES = Object.keys(TEMPLE) as TempleService[];

export const temple = command(
  'temple',
  { member: idSchema, service: z.enum(SERVICES), figure: idSchema.optional() },
  {
    during: ['town'],
    offers: (view) =>
      membersOf(view).flatMap(({ id }) => SERVICES.map((service) => ({ type: 'temple', member: id, service }))),
    refusal(view, { member, service }) {
      const creature = memberOf(view, member);
      if (!creature) return NOT_A_MEMBER;
      const wronged = view.domain.grievances.find(({ next }) => next !== 'plea');
      if (wronged) return `The priests will do nothing until amends are made to ${wronged.village}.`;
      const { name, gold, needs } = TEMPLE[service];
      return needs(creature, view.record.minute)
        ? costRefusal(view, gold)
        : `${name} would do nothing for ${creature.name}.`;
    },
    apply(game, { member, service }) {
      const creature = creatureOf(game.state, member);
      const { name, gold, perform } = TEMPLE[service];
      pay(game.state, gold);
      game.play.tell({ type: 'fee-paid', what: name.toLowerCase(), gold });
      game.play.tell({ type: 'ministered', who: actorOf(creature), worked: perform(game, creature) });
    },
  },
);
