/** Table 4.16. */
import { petrify, slay } from '../../combat/harm.ts';
import { when } from '../../combat/modifiers.ts';
import { CLASS_TABLES } from '../../data/classes.ts';
import { workWonder } from '../../explore/services.ts';
import { DAY } from '../../model/calendar.ts';
import { isAlive, isManType, PARTY } from '../../model/creature.ts';
import { has, type Hooks } from '../../model/effect.ts';
import { companions, enchant, isShielded, lift, marvel } from '../../spells/casting.ts';
import type { Cast } from '../../spells/power.ts';
import { CURSES } from '../data/writings.ts';
import { throwOn } from '../table.ts';

/** It takes the reader, and the man-types on either side in the marching order. */
export function springCurse(cast: Cast): void {
  const { game, caster } = cast;
  const curse = throwOn(game.play.dice, CURSES);
  const { order } = game.state.party;
  const near = companions(cast).filter(
    (other) =>
      other === caster || (isManType(other) && Math.abs(order.indexOf(other.id) - order.indexOf(caster.id)) === 1),
  );
  const victims = near.filter((other) => !isShielded(game, other) && !has(other, 'anti-magic'));
  if (curse === 'stalker') {
    if (victims.includes(caster)) enchant(cast, caster, 'curse-stalker');
    return;
  }
  for (const victim of victims) {
    if (curse === 'stone') petrify(game, victim);
    else enchant(cast, victim, `curse-${curse}`, curse === 'plague' ? DAY : undefined);
  }
}

const curse = (name: string, hooks: Omit<Hooks, 'name'>): Hooks => ({ name, sort: 'curse', ...hooks });

export const CURSE_CONDITIONS: Readonly<Record<string, Hooks>> = {
  'curse-feeblemind': curse('Cursed with a feeble mind', { flags: ['witless'] }),
  'curse-stalker': curse('Stalked by something unseen', {
    onTime(game, { self }) {
      const { state } = game;
      if (
        state.battle ||
        state.encounter ||
        self.side !== PARTY ||
        game.play.dice.roll(1, 6, { why: 'for the stalker', secret: true }).total < 6
      )
        return;
      if (workWonder(game, { kind: 'summon-foe', entry: 'invisible-stalker' })) lift(game, self, 'curse-stalker');
    },
  }),
  'curse-ruin': curse('Cursed in their best gift', {
    ability: ({ self }, ability, score) =>
      self.careers[0] && CLASS_TABLES[self.careers[0].class].prime === ability ? 3 : score,
  }),
  'curse-lead': curse('Cursed to turn gold to lead', {
    onTime(game, { self, effect }) {
      const { haul, order } = game.state.party;
      const lead = Math.ceil((haul.gold - Math.min(haul.gold, Number(effect.data?.spared ?? 0))) / order.length);
      haul.gold -= lead;
      effect.data = { spared: haul.gold };
      if (lead > 0) marvel(game, self, `finds ${lead} gold pieces turned to lead.`);
    },
  }),
  'curse-ill-luck': curse('Cursed with ill luck', { saveBonus: () => when(true, 'Curse', -2) }),
  'curse-hatred': curse('Hateful to all monsters', { flags: ['hated'] }),
  'curse-blindness': curse('Cursed with blindness', { flags: ['blind'] }),
  'curse-plague': {
    name: 'Dying of a plague',
    sort: 'disease',
    onEnd(game, { self, effect }) {
      if (isAlive(self) && 'minutes' in effect && Number(effect.minutes) <= 0) slay(game, self, { cause: 'a plague' });
    },
  },
  'curse-frog': curse('Cursed into a frog', { flags: ['helpless'], armorClass: () => 9 }),
  'curse-sleep': curse('In an enchanted sleep', { flags: ['helpless'] }),
};
