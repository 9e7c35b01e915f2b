/** Spells that wound and slay. */
import {
  around,
  type Field,
  fieldOf,
  inFront,
  isCramped,
  otherSide,
  standingOf,
  feetPerInch,
} from '../../combat/field.ts';
import { harm, isImmune, petrify, slay } from '../../combat/harm.ts';
import { type Creature, isManType, isNormal } from '../../model/creature.ts';
import { canAct } from '../../model/effect.ts';
import { blast, enchant, isShielded, marvel, nearest, reaches, roll, rout, saves, sourceOf } from '../casting.ts';
import { type Cast, type Family, power } from '../power.ts';
import { damaging, disabling } from '../worth.ts';
import { isLiving, isMortal, personsOnly } from './mind.ts';

/** The book has no grid, so an area is a head count: about this many fit in a ball, a cloud or a cone, and in a line. */
const IN_A_BALL = 20;
const IN_A_CONE = 10;
const IN_A_LINE = 4;
const diceFor = (level: number): number => Math.min(level, 10);

/** The ball takes in the caster's own front rank if that is within 2", or within 4" down a passage. */
function inFireball(field: Field, target: Creature): Creature[] {
  const inches = field.battle.feet / feetPerInch(field.battle) + (inFront(field, target) ? 0 : 1);
  const singed = inches <= (isCramped(field.battle) ? 4 : 2) ? standingOf(field, otherSide(target.side)) : [];
  return [
    ...around(field, target, { friendly: false }).slice(0, IN_A_BALL),
    ...singed.filter((other) => inFront(field, other)),
  ];
}

function inLine(field: Field, target: Creature): Creature[] {
  const others = around(field, target, { friendly: false }).slice(1);
  const behind = others.filter((other) => !inFront(field, other));
  return [target, ...(behind.length > 0 ? behind : others.slice(0, 1))].slice(0, IN_A_LINE);
}

export const inCone = (field: Field, target: Creature): Creature[] =>
  around(field, target, { friendly: false }).slice(0, IN_A_CONE);

function disintegrate(cast: Cast): void {
  const { game, target } = cast;
  if (target.kind === 'clay-golem') {
    enchant(cast, target, 'slowed', 3);
    return void harm(game, target, roll(cast, '2-12', 'for damage'), sourceOf(cast));
  }
  if (!reaches(cast, target) || isShielded(game, target) || saves(cast, target, 'wands')) return;
  slay(game, target, sourceOf(cast));
  if (!target.death) return;
  target.death.final = true;
  target.items = target.items.filter(({ nature }) => nature);
}

export const harmSpells: Family = {
  powers: [
    power('fireball', 'One die a level, up to ten, to all within 20 feet. A saving throw halves it.', {
      aim: 'foe',
      range: 24,
      area: true,
      cast: (cast) =>
        blast(cast, inFireball(fieldOf(cast.game.state), cast.target), diceFor(cast.level), 'fire', 'breath'),
      worth: (prospect) =>
        damaging(prospect, inFireball(fieldOf(prospect.view), prospect.target), diceFor(prospect.level), 'fire'),
    }),
    power(
      'lightning-bolt',
      'One die a level, up to ten, to the target and up to three behind. A saving throw halves it.',
      {
        aim: 'foe',
        range: 18,
        area: true,
        cast: (cast) =>
          blast(cast, inLine(fieldOf(cast.game.state), cast.target), diceFor(cast.level), 'lightning', 'wands'),
        worth: (prospect) =>
          damaging(prospect, inLine(fieldOf(prospect.view), prospect.target), diceFor(prospect.level), 'lightning'),
      },
    ),
    power('cloudkill', 'A poison cloud slays normal-types, and heroic-types who fail to save.', {
      aim: 'foe',
      range: 4,
      area: true,
      cast(cast) {
        const breathing = nearest(cast, true)
          .slice(0, IN_A_BALL)
          .filter((other) => isLiving(other) && isMortal(other));
        for (const victim of breathing) {
          if (reaches(cast, victim, 'poison') && (isNormal(victim) || !saves(cast, victim, 'poison')))
            slay(cast.game, victim, sourceOf(cast, 'poison'));
        }
      },
      worth: disabling({
        count: IN_A_BALL,
        sort: 'poison',
        indiscriminate: true,
        affects: (other) => isLiving(other) && isNormal(other),
      }),
    }),
    power('slaying-spell', 'Slays 4-24 creatures, friend or foe, short of the superheroic. There is no saving throw.', {
      aim: 'foe',
      range: 24,
      area: true,
      cast(cast) {
        const victims = nearest(cast, true)
          .filter(isMortal)
          .slice(0, roll(cast, '4-24', 'for how many'));
        for (const victim of victims) if (reaches(cast, victim)) slay(cast.game, victim, sourceOf(cast));
      },
      worth: disabling({ count: 14, indiscriminate: true, affects: isMortal }),
    }),
    power('disintegrate', 'Destroys for ever one creature that fails to save against wands.', {
      aim: 'foe',
      range: 6,
      cast: disintegrate,
      worth: disabling({ save: 'wands' }),
    }),
    power('finger-of-death', 'Slays one man-type who fails to save against wands.', {
      aim: 'foe',
      range: 12,
      unfit: personsOnly,
      cast(cast) {
        const { game, target } = cast;
        if (isManType(target) && reaches(cast, target) && !isShielded(game, target) && !saves(cast, target, 'wands'))
          slay(game, target, sourceOf(cast));
      },
      worth: disabling({ save: 'wands' }),
    }),
    power('flesh-to-stone', 'Turns to stone one living creature that fails to save.', {
      aim: 'foe',
      range: 12,
      unfit: (target) => (isLiving(target) ? undefined : `${target.name} is not living flesh.`),
      cast(cast) {
        if (reaches(cast, cast.target, 'petrification') && !saves(cast, cast.target, 'paralysis'))
          petrify(cast.game, cast.target);
      },
      worth: disabling({ save: 'paralysis', sort: 'petrification' }),
    }),
    power('insect-plague', 'Normal-types flee from a swarm, and the rest take 1 point every turn.', {
      aim: 'foe',
      range: 48,
      area: true,
      cast(cast) {
        for (const victim of nearest(cast).filter((other) => isLiving(other) && !isImmune(other, 'magic'))) {
          if (isNormal(victim) && canAct(victim)) rout(cast.game, victim);
          else enchant(cast, victim, 'swarmed');
        }
      },
      worth: disabling({ count: 100, affects: (other) => isLiving(other) && isNormal(other) }),
    }),
    power('web', 'Binds up to six foes: for 1 turn if giants, 2 if ogres, 4 if men, and for good if smaller.', {
      aim: 'foe',
      range: 3,
      area: true,
      cast(cast) {
        nearest(cast)
          .slice(0, 6)
          .forEach((victim, index) => {
            if (victim.types.includes('fire')) return marvel(cast.game, victim, 'burns through the web.');
            const atEdge = index >= 3;
            if (reaches(cast, victim) && !(atEdge && saves(cast, victim, 'breath')))
              enchant(cast, victim, 'webbed', tearingTurns(victim));
          });
      },
      worth: (prospect) => disabling({ count: 4, affects: (other) => other.hitDice.dice < 8 })(prospect) / 2,
    }),
  ],
  conditions: {
    swarmed: {
      name: 'Swarmed by insects',
      sort: 'spell',
      flags: ['battle-only'],
      onTime: (game, { self }) => void harm(game, self, 1, { cause: 'a plague of insects' }),
    },
    webbed: { name: 'Caught in a web', sort: 'spell', flags: ['helpless', 'brief', 'battle-only'] },
  },
};

/** One more than the book's count, since the turn of the casting counts down too. */
function tearingTurns(victim: Creature): number | undefined {
  const { hitDice, types, abilities, items } = victim;
  if (hitDice.dice >= 8 || items.some(({ inUse, nature }) => inUse && nature?.id === 'sword-1-flametongue')) return 2;
  if (types.includes('large') || abilities?.strength === 18) return 3;
  return types.includes('small') ? undefined : 5;
}
