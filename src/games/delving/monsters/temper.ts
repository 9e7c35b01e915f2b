import type { Creature } from '../model/creature.ts';
import { effectsOn } from '../model/effect.ts';
import { findSpecies } from './bestiary.ts';

export type Mind = 'mindless' | 'animal' | 'intelligent';

/** How a creature behaves before and after a battle. */
export interface Temper {
  readonly mind: Mind;
  /** It attacks whatever the party says. */
  readonly alwaysAttacks: boolean;
  /** It surprises on this or more: usually 5. */
  readonly surprisesOn: number;
  /** Listening at a door never hears it. */
  readonly silent: boolean;
  /** No corner or door shakes it off. */
  readonly relentless: boolean;
  /** Extra hit dice's worth of experience, for poison and the like. */
  readonly danger: number;
}

export function mindOf({ types }: Pick<Creature, 'types'>): Mind {
  if (types.includes('mindless')) return 'mindless';
  return types.includes('animal') || types.includes('beast') ? 'animal' : 'intelligent';
}

export function temperOf(creature: Creature): Temper {
  const species = creature.careers.length === 0 ? findSpecies(creature.kind) : undefined;
  const mind = mindOf(creature);
  const thief = creature.careers.some((career) => career.class === 'thief');
  return {
    mind,
    alwaysAttacks: species?.alwaysAttacks ?? mind === 'mindless',
    surprisesOn: species?.surprisesOn ?? (thief ? 3 : 5),
    silent: ['undead', 'ooze', 'golem'].some((type) => creature.types.includes(type)) || creature.kind === 'shadow',
    relentless: species?.relentless ?? false,
    danger: Math.min(2, effectsOn(creature).filter(({ hooks }) => hooks.flags?.includes('deadly')).length),
  };
}
