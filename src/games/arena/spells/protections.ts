/** The thrown spells that can be cast as "secret protection". */
import { neighbors } from '../../../hex/index.ts';
import { brawlersWith } from '../combat/brawl.ts';
import { layTerrain } from '../magic/conjuring.ts';
import { expose } from '../magic/enchant.ts';
import { rollHarm, wardsOff } from '../magic/harm.ts';
import type { Spell } from '../magic/spell.ts';
import { thrownSpell } from './thrown.ts';

const protection = { secret: true, friendly: true, upkeep: 1 };

export const PROTECTION_SPELLS: readonly Spell[] = [
  thrownSpell({
    ...protection,
    name: 'Shock Shield',
    iq: 10,
    summary: "At the end of each turn, does 1d to everyone else in its subject's hex.",
    cost: 2,
    inPractice: false,
    atTurnEnd(state, figure, effect, play) {
      const others = brawlersWith(state, figure).filter((other) => other !== figure);
      if (others.length > 0) expose(state, figure, effect, play);
      for (const other of others) {
        if (!wardsOff(state, other, play)) rollHarm(state, other, 1, { cause: 'the shock', by: figure }, play);
      }
    },
  }),
  thrownSpell({
    ...protection,
    name: 'Reverse Missiles',
    iq: 11,
    summary: 'A missile, thrown weapon or missile spell that would hit its subject hits whoever sent it.',
    cost: 2,
    deflect: (attack) =>
      ['shoot', 'throw', 'spell'].includes(attack.manner) && attack.target !== attack.attacker
        ? { ...attack, target: attack.attacker, reversedBy: attack.target }
        : undefined,
  }),
  thrownSpell({
    ...protection,
    name: 'Stone Flesh',
    iq: 13,
    summary: 'Stops 4 hits of each attack.',
    cost: 2,
    stops: 4,
  }),
  thrownSpell({
    name: 'Slippery Floor',
    iq: 13,
    summary: 'Anyone who enters, stands still or gets up in these seven hexes rolls adjDX or falls. Crawling is safe.',
    secret: true,
    cost: 3,
    aim: { at: 'megahex' },
    takeEffect(state, casting, play) {
      const center = casting.action.hex ?? casting.caster.hex;
      layTerrain(state, casting, 'slippery', [center, ...neighbors(center)], play);
    },
  }),
  thrownSpell({
    ...protection,
    name: 'Spell Shield',
    iq: 14,
    summary: 'No further missile, thrown or special spell touches its subject, friendly or not.',
    cost: 3,
    wardsOffSpells: true,
  }),
  thrownSpell({
    ...protection,
    name: 'Iron Flesh',
    iq: 15,
    summary: 'Stops 6 hits of each attack. It does not add to Stone Flesh.',
    cost: 3,
    stops: 6,
  }),
];
