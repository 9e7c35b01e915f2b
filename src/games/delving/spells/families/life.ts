/** Wounds, sickness, curses and death: their cures, and their reverses. */
import { withArticle } from '../../../../core/words.ts';
import { survivesShock } from '../../characters/advancement.ts';
import { bestHitDice, xpFor } from '../../characters/classes.ts';
import { rollHitPoints } from '../../characters/create.ts';
import { harm, heal, isImmune, slay } from '../../combat/harm.ts';
import { when } from '../../combat/modifiers.ts';
import { rollThrow, throwFor } from '../../combat/range.ts';
import { savingThrow } from '../../combat/saves.ts';
import { DAY, WEEK } from '../../model/calendar.ts';
import {
  actorOf,
  type Alignment,
  CLASSES,
  type ClassId,
  type Creature,
  isManType,
  levelOf,
  RACES,
} from '../../model/creature.ts';
import { type Condition, effectsOn, endConditions, has, type Hooks, hooksOf } from '../../model/effect.ts';
import type { Item } from '../../model/item.ts';
import { makeMonster } from '../../monsters/bands.ts';
import type { Game } from '../../state.ts';
import { itemName } from '../../treasure/nature.ts';
import { enchant, isShielded, lift, marvel, reaches, roll, saves, sourceOf, touches } from '../casting.ts';
import { type Cast, type Family, type Power, power } from '../power.ts';
import { curing } from '../worth.ts';
import { isLiving } from './mind.ts';

export const unhurt: Power['unfit'] = ({ hp, maxHp, name }) => (hp < maxHp ? undefined : `${name} is not hurt.`);

export function cure({ game, caster, target, level }: Cast, range: string): void {
  const { total, faces } = rollThrow(game.play.dice, throwFor(range), {
    why: 'for healing',
    by: caster.side,
    wants: 'high',
  });
  if (has(target, 'hard-to-cure') && level < 9)
    return marvel(game, target, 'has wounds that so slight a cure cannot close.');
  game.play.tell({ type: 'cured', who: actorOf(target), hp: heal(target, total), faces });
}

const landsOn = (cast: Cast): boolean => touches(cast.game, cast.caster, cast.target) && reaches(cast, cast.target);

function wounds(degree: string, range: string, mean: number): Power[] {
  return [
    power(`cure-${degree}-wounds`, `Restores ${range} hit points.`, {
      aim: 'friend',
      unfit: unhurt,
      cast: (cast) => cure(cast, range),
      worth: curing(mean),
    }),
    power(`cause-${degree}-wounds`, `${range} damage at a touch, which takes an attack roll.`, {
      aim: 'foe',
      cast(cast) {
        if (landsOn(cast)) harm(cast.game, cast.target, roll(cast, range, 'for damage'), sourceOf(cast));
      },
      worth: () => mean,
    }),
  ];
}

export const ofSort =
  (sort: Hooks['sort']) =>
  (condition: Condition): boolean =>
    hooksOf(condition)?.sort === sort;

export function tellLifted(game: Game, creature: Creature, lifted: readonly Condition[]): void {
  for (const condition of lifted)
    game.play.tell({ type: 'wore-off', who: actorOf(creature), name: hooksOf(condition)?.name ?? '' });
}

export const isCursed = ({ nature }: Item): boolean =>
  nature !== undefined && hooksOf(nature)?.flags?.includes('stuck-fast') === true;

/** Lifts one curse. A cursed thing becomes an ordinary one. */
export function liftCurse(game: Game, target: Creature): boolean {
  const curse = target.conditions.find(ofSort('curse'));
  const item = curse ? undefined : target.items.find((each) => each.inUse && isCursed(each));
  if (curse)
    tellLifted(
      game,
      target,
      endConditions(game, target, (condition) => condition === curse),
    );
  if (item) {
    marvel(game, target, `is free of the ${itemName(item).toLowerCase()}, which is now quite ordinary.`);
    delete item.nature;
    item.known = true;
  }
  return Boolean(curse ?? item);
}

function removeDisease(cast: Cast): void {
  const { game, target } = cast;
  if (target.kind === 'green-slime') return slay(game, target, sourceOf(cast));
  const lifted = endConditions(game, target, ofSort('disease'));
  const lingers = target.conditions.some(ofSort('disease'));
  if (!lingers) tellLifted(game, target, lifted);
  if (lingers || lifted.length === 0) marvel(game, target, lingers ? 'is somewhat better.' : 'feels no different.');
}

const deadOnly: Power['unfit'] = ({ status, death, name }) => {
  if (status !== 'dead') return `${name} is not dead.`;
  return death?.final ? `${name} is past all recall.` : undefined;
};

/** Within a day for each of the caster's levels, and only once. */
function answersTheCall({ game, target, level }: Cast): boolean {
  const { death } = target;
  const late = game.state.record.minute - (death?.minute ?? game.state.record.minute) > level * DAY;
  if (late) marvel(game, target, 'has been dead too long.');
  if (late || !death) return false;
  death.final = !survivesShock(game, target);
  return !death.final;
}

export function revive(target: Creature, hp: number): void {
  Object.assign(target, { status: 'alive', hp });
  target.conditions = target.conditions.filter((condition) => ofSort('curse')(condition));
  delete target.death;
}

/** Table 1.25. */
const REBIRTHS: Readonly<Record<Alignment, string>> = {
  chaotic: 'fighter cleric magic-user thief orc hobgoblin lizardman werewolf ogre minotaur',
  neutral: 'halfling elf dwarf fighter magic-user thief pixie caveman centaur weretiger',
  lawful: 'halfling elf dwarf fighter cleric magic-user gnome dryad unicorn werebear',
};

function reincarnate(cast: Cast): void {
  const { game, target } = cast;
  if (!answersTheCall(cast)) return;
  const form = REBIRTHS[target.alignment].split(' ')[roll(cast, '1-10', 'for the new body') - 1] ?? 'fighter';
  const isClass = (CLASSES as readonly string[]).includes(form);
  if (isClass || (RACES as readonly string[]).includes(form)) {
    const classId = isClass ? (form as ClassId) : 'fighter';
    const thrown = roll(cast, '1-6', 'for the new level');
    const level = Math.min(
      levelOf(target),
      form === 'halfling' ? Math.ceil(thrown / 2) : thrown,
      form === 'elf' ? 4 : 6,
    );
    const careers = [{ class: classId, level, xp: xpFor(classId, level) }];
    const hitDice = bestHitDice(careers);
    const maxHp = rollHitPoints(game.play.dice, hitDice, target.abilities?.constitution ?? 10);
    Object.assign(target, {
      kind: isClass ? 'human' : form,
      types: ['man-type'],
      careers,
      hitDice,
      maxHp,
      traits: [],
      armorClass: 9,
      move: 12,
    });
  } else {
    const { kind, types, hitDice, maxHp, armorClass, move, traits } = makeMonster(game.play.dice, form);
    Object.assign(target, { kind, types, careers: [], hitDice, maxHp, armorClass, move, traits });
  }
  for (const item of target.items) if (!isCursed(item)) delete item.inUse;
  target.casting = { prepared: [], memorized: [] };
  revive(target, target.maxHp);
  marvel(game, target, `wakes in the body of ${withArticle(form)}.`);
}

export const lifeSpells: Family = {
  powers: [
    ...wounds('light', '2-7', 4.5),
    ...wounds('serious', '4-14', 9),
    ...wounds('critical', '6-21', 13.5),
    power('remove-disease', 'Cures disease, and slays green slime.', {
      aim: 'anyone',
      unfit: (target, _, user) =>
        target.side === user.side || target.kind === 'green-slime' ? undefined : 'It would only help a foe.',
      cast: removeDisease,
    }),
    power('cause-disease', 'A touch brings a fever, unless the victim saves: −2 to hit, and no natural healing.', {
      aim: 'foe',
      cast(cast) {
        if (landsOn(cast) && isLiving(cast.target) && !saves(cast, cast.target, 'poison'))
          enchant(cast, cast.target, 'fevered');
      },
    }),
    power('remove-curse', 'Lifts one curse from a creature, or from a thing that it cannot be rid of.', {
      aim: 'friend',
      cast({ game, target }) {
        if (!liftCurse(game, target)) marvel(game, target, 'feels no different.');
      },
    }),
    power('bestow-curse', 'A touch brings −2 to attack rolls and saving throws, unless the victim saves.', {
      aim: 'foe',
      cast(cast) {
        if (landsOn(cast) && !isShielded(cast.game, cast.target) && !saves(cast, cast.target, 'spells'))
          enchant(cast, cast.target, 'accursed');
      },
      worth: ({ target }) => (target.conditions.length > 0 ? 0 : target.hp / 4),
    }),
    power('neutralize-poison', 'Draws a monster’s venom, or turns any poison that a friend carries to water.', {
      aim: 'anyone',
      range: 1,
      cast({ game, target }) {
        const venoms = effectsOn(target)
          .filter(({ effect }) => /venom|sting/.test(effect.id))
          .map(({ effect }) => effect);
        const flask = target.items.find(({ nature }) => nature?.id === 'potion-of-poison');
        target.traits = target.traits.filter((trait) => !venoms.includes(trait));
        lift(game, target, 'venomous');
        target.items = target.items.filter((item) => item !== flask);
        if (flask) marvel(game, undefined, `The ${flask.name.toLowerCase()} was poison, and is now water.`);
        else marvel(game, target, venoms.length > 0 ? 'has lost its venom.' : 'has no poison to lose.');
      },
    }),
    power('poison', 'Envenoms a friend’s blows: the next creature hit must save or die.', {
      aim: 'friend',
      cast: (cast) => enchant(cast, cast.target, 'venomous'),
    }),
    power(
      'raise-dead',
      'Revives a man-type dead no more than a day a level, who survives the shock. Two weeks’ weakness follows.',
      {
        aim: 'fallen',
        unfit: (target, ...rest) =>
          deadOnly(target, ...rest) ?? (isManType(target) ? undefined : `${target.name} is no man-type.`),
        cast(cast) {
          if (!answersTheCall(cast)) return;
          revive(cast.target, 1);
          marvel(cast.game, cast.target, 'lives again.');
          enchant(cast, cast.target, 'convalescent', 2 * WEEK);
        },
      },
    ),
    power('reincarnate', 'Revives the lately dead in a new body, by Table 1.25, if they survive the shock.', {
      aim: 'fallen',
      unfit: deadOnly,
      cast: reincarnate,
    }),
    power('stone-to-flesh', 'Restores one who was turned to stone, and survives the shock.', {
      aim: 'fallen',
      unfit: ({ status, name }) => (status === 'stone' ? undefined : `${name} is not stone.`),
      cast({ game, target }) {
        target.status = 'alive';
        if (survivesShock(game, target)) marvel(game, target, 'is flesh again.');
        else slay(game, target, { cause: 'the shock' });
      },
    }),
  ],
  conditions: {
    fevered: { name: 'Fevered', sort: 'disease', flags: ['no-healing'], toHit: () => when(true, 'Fever', -2) },
    accursed: {
      name: 'Accursed',
      sort: 'curse',
      toHit: () => when(true, 'Curse', -2),
      saveBonus: () => when(true, 'Curse', -2),
    },
    convalescent: {
      name: 'Weak from the grave',
      flags: ['non-combatant', 'witless'],
      speed: (_, inches) => inches / 2,
    },
    venomous: {
      name: 'Envenomed',
      onHit(game, { self }, { target }) {
        lift(game, self, 'venomous');
        const doomed =
          isLiving(target) && !isImmune(target, 'poison') && !savingThrow(game, target, { save: 'poison', by: self });
        if (doomed) slay(game, target, { cause: 'poison', by: self });
      },
    },
  },
};
