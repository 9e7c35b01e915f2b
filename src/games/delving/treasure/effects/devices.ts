/** The powers of wands, staves, swords and the miscellany that are not simply spells. */
import { fieldOf, inchesBetween, isStanding } from '../../combat/field.ts';
import { harm } from '../../combat/harm.ts';
import { copyOf } from '../../engine/clone.ts';
import { addCombatant } from '../../combat/battle.ts';
import { spend } from '../../characters/gear.ts';
import type { Sought } from '../../explore/services.ts';
import { DAY, YEAR } from '../../model/calendar.ts';
import { type Creature, isManType, isNormal, levelIn } from '../../model/creature.ts';
import { has } from '../../model/effect.ts';
import {
  blast,
  conditionOn,
  enchant,
  marvel,
  nearest,
  reaches,
  roll,
  rounds,
  rout,
  saves,
  sourceOf,
  turns,
} from '../../spells/casting.ts';
import { inCone } from '../../spells/families/harm.ts';
import { cure, unhurt } from '../../spells/families/life.ts';
import { frighten, isLiving, isMortal, personsOnly } from '../../spells/families/mind.ts';
import { belongings, sense } from '../../spells/families/senses.ts';
import { invokeElemental } from '../../spells/families/summoning.ts';
import { type Cast, type Family, type Power, power } from '../../spells/power.ts';
import { isMystery } from '../../spells/sources.ts';
import { banish, conjure } from '../../spells/thralls.ts';
import { boosting, curing, damaging, disabling, totalMenace } from '../../spells/worth.ts';
import { revealWholly } from '../nature.ts';

const detector = (id: string, summary: string, what: Sought[], inches: number): Power =>
  power(id, summary, { when: 'leisure', cast: (cast) => sense(cast, what, inches) });

const VESSELS: Readonly<Record<string, string>> = { stone: 'earth', brazier: 'fire', censer: 'air', bowl: 'water' };
const servant = ({ foes }: { foes: readonly Creature[] }): number => Math.min(40, totalMenace(foes) / 2);
const canBeTrapped = (creature: Creature): boolean => isManType(creature) || creature.types.includes('undead');

/** The first to be shown the mirror is unwary, and looks 9 times in 10. Any later one looks 1 time in 10. */
function trapLife(cast: Cast): void {
  const { game, caster, target, item } = cast;
  const mirror = item?.nature;
  if (!mirror?.prisoners || mirror.prisoners.length >= (mirror.room ?? 15))
    return marvel(game, undefined, 'The mirror is full.');
  const needed = conditionOn(caster, 'mirror-shown') ? 10 : 2;
  enchant(cast, caster, 'mirror-shown');
  if (roll(cast, '1-10', 'for the glance') < needed || has(target, 'blind') || !reaches(cast, target, 'gaze'))
    return marvel(game, target, 'does not meet the glass.');
  if (target.role === 'hero' && game.state.campaign) return enchant(cast, target, 'entranced');
  mirror.prisoners.push({ ...copyOf(target), items: [], conditions: [], casting: undefined });
  marvel(game, target, 'is drawn into the mirror.');
  banish(game, target);
}

function finalStrike(cast: Cast): void {
  const { game, caster, item } = cast;
  if (!item) return;
  const field = fieldOf(game.state);
  const damage = (item.nature?.charges ?? 0) + 1;
  spend(caster, item);
  for (const victim of Object.values(game.state.creatures).filter((other) => inchesBetween(field, caster, other) <= 3))
    harm(game, victim, damage, sourceOf(cast));
}

export const devicePowers: Family = {
  powers: [
    detector('detect-enemies', 'Shows creatures within 60 feet.', ['creatures'], 6),
    detector('detect-metal', 'Shows treasure within 20 feet.', ['treasure'], 2),
    detector('detect-secret-doors', 'Shows secret doors within 20 feet.', ['secret-doors'], 2),
    detector('detect-traps', 'Shows traps within 20 feet.', ['traps'], 2),
    detector('detect-gems', 'Shows treasure within 30 feet.', ['treasure'], 3),
    detector('detect-gold', 'Shows treasure within 60 feet.', ['treasure'], 6),
    detector('detect-silver', 'Shows treasure within 60 feet.', ['treasure'], 6),
    detector('detect-shifting-stonework', 'Shows traps and secret doors within 10 feet.', ['traps', 'secret-doors'], 1),
    {
      ...detector(
        'x-ray-vision',
        'Shows all within 30 feet, through stone.',
        ['map', 'traps', 'secret-doors', 'treasure'],
        3,
      ),
      name: 'X-Ray Vision',
    },
    power('identify', 'Tells what one of the party’s things is.', {
      when: 'leisure',
      choices: (view, user) =>
        Object.values(view.creatures).flatMap(({ side, items }) =>
          side === user.side ? items.filter(isMystery).map(({ id, name }) => ({ value: id, label: name })) : [],
        ),
      cast(cast) {
        for (const [holder, item] of belongings(cast))
          if (item.id === cast.choice) revealWholly(cast.game, holder, item);
      },
    }),
    power('hear-thoughts', 'Senses creatures within 60 feet, five times in six.', {
      when: 'leisure',
      cast(cast) {
        if (cast.game.play.dice.roll(1, 6, { why: 'for the medallion', secret: true }).total > 1)
          sense(cast, ['creatures'], 6);
        else marvel(cast.game, undefined, 'It shows nothing.');
      },
    }),
    power(
      'scry',
      'Maps all within 120 feet, with its creatures. After three looks in a day, save or be feebleminded.',
      {
        when: 'leisure',
        cast(cast) {
          const nature = cast.item?.nature;
          const looks = (nature?.used?.scry ?? 0) + 1;
          if (nature) nature.used = { scry: looks };
          if (looks > 3 && !saves(cast, cast.caster, 'spells')) enchant(cast, cast.caster, 'feebleminded');
          else sense(cast, ['map', 'creatures'], 12);
        },
      },
    ),
    power('giants-strength', 'The wielder’s blows do 2-12 for 7-12 turns.', {
      cast: (cast) => enchant(cast, cast.caster, 'giant-strength', turns(roll(cast, '7-12', 'for its turns'))),
      worth: boosting(0.15, 'giant-strength'),
    }),
    power('healing-touch', 'Cures 2-7 hit points, once a day for each person.', {
      aim: 'friend',
      unfit: (target, ...rest) =>
        conditionOn(target, 'staff-healed')
          ? `${target.name} has had the staff’s touch today.`
          : unhurt?.(target, ...rest),
      cast(cast) {
        cure(cast, '2-7');
        enchant(cast, cast.target, 'staff-healed', DAY);
      },
      worth: curing(4.5),
    }),
    power('cone-of-cold', 'A die of cold for each level, to up to ten foes. A saving throw halves it.', {
      aim: 'foe',
      range: 6,
      area: true,
      cast: (cast) => blast(cast, inCone(fieldOf(cast.game.state), cast.target), cast.level, 'cold', 'breath'),
      worth: (prospect) => damaging(prospect, inCone(fieldOf(prospect.view), prospect.target), prospect.level, 'cold'),
    }),
    power('paralysis', 'Paralyzes a man-type who fails to save against wands, for 2-12 turns.', {
      aim: 'foe',
      range: 9,
      unfit: personsOnly,
      cast(cast) {
        const { target } = cast;
        if (isManType(target) && reaches(cast, target, 'paralysis') && !saves(cast, target, 'wands'))
          enchant(cast, target, 'held', rounds(cast, roll(cast, '2-12', 'for its turns')));
      },
      worth: disabling({ save: 'wands', sort: 'paralysis' }),
    }),
    power('whirlwind', 'Sweeps away up to ten normal-types.', {
      aim: 'foe',
      range: 6,
      area: true,
      cast: (cast) =>
        inCone(fieldOf(cast.game.state), cast.target)
          .filter((foe) => isNormal(foe) && isStanding(foe))
          .forEach((foe) => rout(cast.game, foe, 'is swept away.')),
      worth: disabling({ count: 10, affects: isNormal }),
    }),
    power('final-strike', 'Breaks the staff: 1 damage for each charge, to everyone within 30 feet.', {
      when: 'battle',
      verb: 'breaks',
      cast: finalStrike,
    }),
    power('horn-blast', '2-12 damage to up to ten living foes, who are deafened.', {
      verb: 'blows',
      aim: 'foe',
      range: 10,
      area: true,
      cast(cast) {
        const victims = inCone(fieldOf(cast.game.state), cast.target).filter(isLiving);
        blast(cast, victims, 2, 'sound');
        for (const victim of victims.filter(isStanding)) enchant(cast, victim, 'deafened', 2);
      },
      worth: (prospect) =>
        damaging(prospect, inCone(fieldOf(prospect.view), prospect.target).filter(isLiving), 2, 'sound'),
    }),
    power('panic', 'Living foes 20 to 120 feet off flee. Heroic-types may save.', {
      verb: 'beats',
      aim: 'foe',
      range: 12,
      area: true,
      unfit: (target, view, user) =>
        inchesBetween(fieldOf(view), user, target) < 2 ? `${target.name} is too near.` : undefined,
      cast: (cast) =>
        frighten(
          cast,
          nearest(cast).filter(
            (foe) => isLiving(foe) && inchesBetween(fieldOf(cast.game.state), cast.caster, foe) >= 2,
          ),
        ),
      worth: disabling({
        count: 30,
        save: 'spells',
        sort: 'fear',
        affects: (foe) => isLiving(foe) && isMortal(foe) && !foe.types.includes('mindless'),
      }),
    }),
    power('suggestion', 'On a reaction check at +2, an intelligent foe thinks better of the fight.', {
      aim: 'foe',
      range: 9,
      unfit: ({ types, name }) =>
        types.includes('mindless') || types.includes('animal') ? `${name} has no thoughts to sway.` : undefined,
      cast(cast) {
        const { game, target } = cast;
        if (
          !has(target, 'undetectable') &&
          reaches(cast, target, 'charm') &&
          roll(cast, '2-12', 'for the reaction') + 2 >= 9
        )
          rout(game, target, 'thinks better of it, and leaves.');
        else marvel(game, target, 'pays no heed.');
      },
      worth: (prospect) => disabling({ sort: 'charm' })(prospect) / 2,
    }),
    power('trap-life', 'Shuts a man-type or undead foe in the mirror, if it looks.', {
      verb: 'turns',
      aim: 'foe',
      unfit: (target) => (canBeTrapped(target) ? undefined : 'It takes only man-types and the undead.'),
      cast: trapLife,
      worth: (prospect) => (conditionOn(prospect.user, 'mirror-shown') ? 0 : disabling({})(prospect)),
    }),
    power('free-prisoner', 'A magic-user frees one prisoner, who serves for a day in return.', {
      verb: 'opens',
      unfit: (_, __, user) => (levelIn(user, 'magic-user') > 0 ? undefined : 'Only a magic-user knows the word.'),
      choices: (_, __, item) =>
        (item?.nature?.prisoners ?? []).map(({ name }, index) => ({ value: String(index), label: name })),
      cast(cast) {
        const [prisoner] = cast.item?.nature?.prisoners?.splice(Number(cast.choice), 1) ?? [];
        if (prisoner) enchant(cast, addCombatant(cast.game, prisoner, cast.caster.side), 'paroled', DAY);
      },
    }),
    power('call-djinni', 'A djinni serves for twelve hours.', {
      cast: (cast) => void conjure(cast, 'djinni', { bond: 'summoned', minutes: DAY / 2 }),
      worth: servant,
    }),
    power('free-efreeti', 'An efreeti serves for a year and a day.', {
      verb: 'unstops',
      cast: (cast) => void conjure(cast, 'efreeti', { bond: 'summoned', minutes: YEAR + DAY }),
      worth: servant,
    }),
    power('command-elemental', 'A 12-dice elemental serves through a fight, and turns on a master who is hurt.', {
      when: 'battle',
      cast: (cast) => invokeElemental(cast, VESSELS[cast.item?.gear ?? ''] ?? 'air', 12),
      worth: servant,
    }),
  ],
  conditions: {
    'staff-healed': { name: 'Touched by the staff today' },
    deafened: { name: 'Deafened', flags: ['witless', 'battle-only'] },
    'mirror-shown': { name: 'Has shown the mirror', flags: ['battle-only'] },
    paroled: { name: 'On parole', onEnd: (game, { self }) => banish(game, self) },
  },
};
