/** Spells that call up servants, real and false. */
import { standingOf } from '../../combat/field.ts';
import { savingThrow } from '../../combat/saves.ts';
import { changeSide, findCreature } from '../../engine/game.ts';
import { DAY } from '../../model/calendar.ts';
import { type Creature, isAlive, PARTY } from '../../model/creature.ts';
import { canAct, endConditions } from '../../model/effect.ts';
import type { Game } from '../../state.ts';
import { regroup } from '../../combat/battle.ts';
import { conditionOn, enchant, lift, marvel, nearest, reaches, roll, rounds, turns } from '../casting.ts';
import { type Cast, choicesOf, conditionId, type Family, power } from '../power.ts';
import { banish, conjure, vanishes } from '../thralls.ts';
import { disabling, totalMenace } from '../worth.ts';

export const ELEMENTS = ['air', 'earth', 'fire', 'water'];
const isRisen = ({ kind }: Creature): boolean => kind === 'skeleton' || kind === 'zombie';
const throwsFor = ({ level }: Cast): number => Math.max(1, Math.floor(level / 3));

export function invokeElemental(cast: Cast, element: string, hitDice: number): void {
  conjure(cast, `${element}-elemental`, { bond: 'invoked', hitDice });
  enchant(cast, cast.caster, 'concentrating');
}

/** Whatever the caster was keeping up ends, and an elemental turns on its master. */
function loseConcentration(game: Game, caster: Creature): void {
  for (const other of Object.values(game.state.creatures)) {
    const invoked = conditionOn(other, 'invoked');
    if (invoked?.by === caster.id && isAlive(other) && other.side === caster.side) {
      marvel(game, other, 'breaks free, and turns on its master!');
      changeSide(game.state, other, 1 - caster.side);
      regroup(game);
    }
    const kept = [conditionId('phantom'), conditionId('fogbound')];
    endConditions(game, other, ({ id, by }) => by === caster.id && kept.includes(id));
  }
  lift(game, caster, 'concentrating');
}

/** With nothing left to keep up, the caster is free. */
function isKeepingUp({ state }: Game, caster: Creature): boolean {
  return Object.values(state.creatures).some(
    (other) =>
      isAlive(other) && ['invoked', 'phantom', 'fogbound'].some((name) => conditionOn(other, name)?.by === caster.id),
  );
}

/** In a fight the slain rise as zombies. Elsewhere there are old bones enough for skeletons. */
function animateDead(cast: Cast): void {
  const { game, caster } = cast;
  const most = game.play.dice.roll(throwsFor(cast), 6, { why: 'for how many', by: caster.side, wants: 'high' }).total;
  if (!game.state.battle) {
    const serving = Object.values(game.state.creatures).filter(
      (other) => isAlive(other) && conditionOn(other, 'animated')?.by === caster.id,
    );
    const room = Math.min(most, 2 * cast.level - serving.length);
    for (let left = room; left > 0; left--) conjure(cast, 'skeleton', { bond: 'animated' });
    return room > 0 ? undefined : marvel(game, caster, 'can command no more of the dead.');
  }
  const bodies = Object.values(game.state.creatures)
    .filter((body) => isCarrion(body))
    .slice(0, most);
  for (const body of bodies) {
    if (body.death) body.death.final = true;
    conjure(cast, 'zombie', { bond: 'animated' });
  }
}

const isCarrion = ({ status, death, role, types }: Creature): boolean =>
  status === 'dead' && !death?.final && role === 'monster' && !types.includes('undead');

export const summoningSpells: Family = {
  powers: [
    power(
      'phantasm',
      'A phantom ogre fights for as long as the caster concentrates. Each turn one foe may save to see through it.',
      {
        when: 'battle',
        cast(cast) {
          conjure(cast, 'ogre', { bond: 'phantom', name: 'Phantom ogre' });
          enchant(cast, cast.caster, 'concentrating');
        },
        worth: ({ foes }) => Math.min(16, totalMenace(foes) / 2),
      },
    ),
    power(
      'invoke-elemental',
      'A 16-dice elemental serves through a fight, and turns on a caster who is hurt. One of each kind a day.',
      {
        when: 'battle',
        choices: (_, user) => choicesOf(...ELEMENTS.filter((element) => !user.casting?.spent?.includes(element)))(),
        cast(cast) {
          if (cast.caster.casting) (cast.caster.casting.spent ??= []).push(cast.choice);
          invokeElemental(cast, cast.choice, cast.item?.gear === 'staff' ? 8 : 16);
        },
        worth: ({ foes }) => Math.min(60, totalMenace(foes) / 2),
      },
    ),
    power('invoke-stalker', 'An invisible stalker serves the caster. Each day it slips its bond on a throw of 12.', {
      cast: (cast) => void conjure(cast, 'invisible-stalker', { bond: 'resentful' }),
      worth: ({ foes }) => Math.min(50, totalMenace(foes) / 2),
    }),
    power('animate-dead', 'Raises 1-6 zombies from the slain, or skeletons outside a fight, for every three levels.', {
      unfit: (_, view) =>
        view.battle && !Object.values(view.creatures).some(isCarrion) ? 'There are no bodies to raise.' : undefined,
      cast: animateDead,
      worth: ({ view, level }) => 4 * Math.min(level, Object.values(view.creatures).filter(isCarrion).length),
    }),
    power('enervate-dead', 'Stills 2-12 skeletons and zombies for every three levels, for 7-12 turns.', {
      aim: 'foe',
      range: 12,
      area: true,
      unfit: (target) => (isRisen(target) ? undefined : 'It works only on skeletons and zombies.'),
      cast(cast) {
        const most = cast.game.play.dice.roll(2 * throwsFor(cast), 6, {
          why: 'for how many',
          by: cast.caster.side,
          wants: 'high',
        }).total;
        const minutes = rounds(cast, roll(cast, '7-12', 'for its turns'));
        const risen = nearest(cast).filter((other) => isRisen(other) && canAct(other));
        for (const victim of risen.slice(0, most)) if (reaches(cast, victim)) enchant(cast, victim, 'held', minutes);
      },
      worth: disabling({ count: 14, affects: isRisen }),
    }),
    power('animal-growth', '1-6 of the party’s animals have double hit dice and hit points for 12 turns.', {
      aim: 'friend',
      unfit: (target) => (target.types.includes('animal') ? undefined : `${target.name} is no animal.`),
      cast(cast) {
        const others = standingOf(cast.game.state, cast.caster.side).filter(
          (other) => other !== cast.target && other.types.includes('animal'),
        );
        for (const animal of [cast.target, ...others].slice(0, roll(cast, '1-6', 'for how many'))) {
          if (!conditionOn(animal, 'giant-sized')) resize(animal, 2);
          enchant(cast, animal, 'giant-sized', turns(12));
        }
      },
    }),
  ],
  conditions: {
    concentrating: {
      name: 'Concentrating',
      flags: ['battle-only'],
      takesTurn: (game, { self }) => isKeepingUp(game, self) || !lift(game, self, 'concentrating'),
      onHurt: (game, { self }) => loseConcentration(game, self),
      onSlain: (game, { self }) => loseConcentration(game, self),
    },
    phantom: {
      name: 'A phantasm',
      sort: 'spell',
      flags: ['battle-only', 'held-by', 'fearless'],
      onEnd: vanishes,
      onSlain: (game, { self }) => banish(game, self),
      onTime(game, { self, effect }) {
        const doubter =
          isAlive(self) &&
          standingOf(game.state, 1 - self.side).find(
            ({ types }) => !types.includes('animal') && !types.includes('mindless'),
          );
        if (doubter && savingThrow(game, doubter, { save: 'spells', by: findCreature(game.state, effect.by ?? '') }))
          lift(game, self, 'phantom');
      },
    },
    invoked: { name: 'Invoked', flags: ['conjured', 'battle-only'], onEnd: vanishes },
    summoned: { name: 'Summoned', flags: ['conjured', 'fearless'], onEnd: vanishes },
    animated: { name: 'Animated', sort: 'spell', flags: ['conjured'], onEnd: vanishes },
    resentful: {
      name: 'Bound against its will',
      flags: ['conjured'],
      onEnd: vanishes,
      onTime(game, { self }, minutes) {
        const now = game.state.record.minute;
        for (
          let days = Math.floor(now / DAY) - Math.floor((now - minutes) / DAY);
          days > 0 && self.side === PARTY;
          days--
        ) {
          if (game.play.dice.roll(2, 6, { why: 'for the stalker', secret: true }).total === 12)
            return void lift(game, self, 'resentful');
        }
      },
    },
    'giant-sized': { name: 'Giant-sized', sort: 'spell', onEnd: (_, { self }) => resize(self, 0.5) },
  },
};

function resize(animal: Creature, times: number): void {
  animal.hitDice = { ...animal.hitDice, dice: animal.hitDice.dice * times };
  animal.maxHp = Math.ceil(animal.maxHp * times);
  animal.hp = Math.ceil(animal.hp * times);
}
