/** Wizard's own physical options, and its changes to Melee's: sections IV, IX and XIII. */
import { z } from 'zod';
import { must } from '../../../../core/errors.ts';
import { gridOf } from '../../../../hex/index.ts';
import type { ActionOf, OptionAction } from '../../actions.ts';
import { type Attack, attackOn } from '../../attack.ts';
import { strike } from '../../combat/blow.ts';
import { fumble, leaveOnGround, tellGear } from '../../combat/dropped.ts';
import { isClear } from '../../combat/flight.ts';
import { isStaff } from '../../data/staffs.ts';
import type { Option } from '../../edition.ts';
import { faces, hasAhead, isEngaged } from '../../facing.ts';
import { announce, figureOf, findFigure, foesOf, weaponOf } from '../../figure.ts';
import { dice, naturalWeapon, without } from '../../gear.ts';
import { mayHideFoes } from '../../magic/aiming.ts';
import { isWizard, unrealityOf } from '../../magic/effects.ts';
import { drain } from '../../magic/enchant.ts';
import { rollHarm } from '../../magic/harm.ts';
import { staysUp } from '../../magic/hazards.ts';
import { patchAt } from '../../magic/terrain.ts';
import { attack, blowAt } from '../../options/attack.ts';
import { pickUp, ready } from '../../options/change-weapons.ts';
import {
  atEachFoe,
  foeNamed,
  hexField,
  idField,
  NOT_A_FOE,
  unlessStanding,
  unlessWithin,
  unlessWithinHalf,
} from '../../options/common.ts';
import { breathe } from '../../options/dragon.ts';
import { missileWeaponOf, shoot, spendShot } from '../../options/shoot.ts';
import { stand } from '../../options/stand.ts';
import { throwablesOf, throwWeapon } from '../../options/throw.ts';
import type { Figure, Scene } from '../../state.ts';
import { fly, phantomAt } from './missiles.ts';

/** A figure gets up when its turn to act comes, even one that was knocked down. */
export const standUp: Option<ActionOf<'stand'>> = {
  ...stand,
  barred: (view, figure) => stand.barred(view, { ...figure, downed: false }),
  apply(state, figure, _action, play) {
    if (!staysUp(state, figure, play)) return;
    figure.posture = 'standing';
    figure.downed = false;
    announce(play, figure, 'stand');
  },
};

function punchFor(view: Scene, figure: Figure, action: ActionOf<'punch'>): Attack {
  const fists = naturalWeapon('bare-hands', 'Bare hands', figure.sheet.fists ?? dice(1, -3));
  return attackOn(figureOf(view, action.target), figure, 'strike', fists);
}

export const punch: Option<ActionOf<'punch'>> = {
  type: 'punch',
  name: 'Punch',
  rare: true,
  fields: { target: idField },
  barred(view, figure) {
    if (isWizard(figure)) return 'A wizard needs a staff or a weapon to strike.';
    const weapon = weaponOf(figure);
    return weapon && !weapon.broken ? 'It is armed.' : (unlessStanding(figure) ?? unlessWithinHalf(view, figure));
  },
  candidates: atEachFoe('punch'),
  refusal(view, figure, action) {
    const target = foeNamed(view, figure, action.target);
    if (!target) return NOT_A_FOE;
    return faces(figure, target) ? undefined : 'That enemy is out of reach.';
  },
  label: (view, _figure, action) => `Punch ${figureOf(view, action.target).sheet.name}`,
  attack: punchFor,
  apply: (state, figure, action, play) => strike(state, punchFor(state, figure, action), play),
};

function finishingBlow(view: Scene, figure: Figure, target: Figure | undefined): Attack | undefined {
  if (target?.status !== 'unconscious' || target.side === figure.side || target.conjured) return undefined;
  return view.stakes === 'death' || (view.stakes === 'arena' && target.spent)
    ? blowAt(view, figure, target)
    : undefined;
}

/** In arena combat, only a wizard felled by its own spell may be slain where it lies. */
export const finish: Option<ActionOf<'finish'>> = {
  type: 'finish',
  name: 'Strike the fallen',
  rare: true,
  fields: { target: idField },
  barred: attack.barred,
  candidates: (view, figure) =>
    view.figures
      .filter((other) => finishingBlow(view, figure, other))
      .map(({ id }) => ({ type: 'finish', figure: figure.id, target: id })),
  refusal: (view, figure, { target }) =>
    finishingBlow(view, figure, findFigure(view, target))
      ? undefined
      : 'That is no unconscious enemy that it may strike.',
  label: (view, _figure, { target }) => `Strike ${figureOf(view, target).sheet.name}, who is unconscious`,
  attack: (view, figure, { target }) => finishingBlow(view, figure, figureOf(view, target)),
  apply: (state, figure, { target }, play) =>
    strike(state, must(finishingBlow(state, figure, figureOf(state, target)), 'a blow'), play),
};

/** An image or illusion cannot divide in two. */
function undivided<Action extends OptionAction>(option: Option<Action>): Option<Action> {
  return {
    ...option,
    barred: (view, figure) =>
      option.barred(view, figure) ?? (unrealityOf(view, figure) && 'An image or illusion cannot let go of a missile.'),
  };
}

export const wizardThrow = undivided(throwWeapon);
export const wizardShoot: Option<ActionOf<'shoot'>> = undivided<ActionOf<'shoot'>>({
  ...shoot,
  barred: (view, figure) =>
    shoot.barred(view, figure) ??
    (figure.turn.shifted ? 'An engaged figure must stand still for its last shot.' : undefined),
});

function guessFor(view: Scene, figure: Figure, { hex }: ActionOf<'guess'>): Attack | undefined {
  const target = phantomAt(figure, hex);
  const [bow, thrown, { breath }] = [missileWeaponOf(figure), throwablesOf(figure)[0], figure.sheet];
  if (breath && !breathe.barred(view, figure))
    return attackOn(target, figure, 'breath', naturalWeapon('fire', 'Fiery breath', breath.damage));
  if (bow && !wizardShoot.barred(view, figure)) return attackOn(target, figure, 'shoot', bow);
  return thrown && !wizardThrow.barred(view, figure) ? attackOn(target, figure, 'throw', thrown) : undefined;
}

export const guess: Option<ActionOf<'guess'>> = {
  type: 'guess',
  name: 'Attack a hex',
  rare: true,
  fields: { hex: hexField },
  barred(view, figure) {
    if (!mayHideFoes(view, figure)) return 'No enemy is hidden.';
    const armed = guessFor(view, figure, { type: 'guess', figure: figure.id, hex: figure.hex });
    return armed ? undefined : 'It has nothing to shoot or throw.';
  },
  candidates(view, figure) {
    const shadows = view.terrain.filter(({ hex }) => patchAt(view, hex, 'shadow')).map(({ hex }) => hex);
    const seen = foesOf(view, figure).flatMap((foe) =>
      gridOf(view.map.hexes).has(foe.hex) ? [] : (foe.lastSeen ?? []),
    );
    return [...new Set([...seen, ...shadows])].map((hex) => ({ type: 'guess', figure: figure.id, hex }));
  },
  refusal(view, figure, { hex }) {
    if (hex === figure.hex || !gridOf(view.map.hexes).has(hex)) return 'Choose another hex of the floor.';
    if (!figure.sheet.breath && !hasAhead(figure, hex)) return 'That hex is not in front of it.';
    return isClear(view, figure.hex, hex) ? undefined : 'There is a wall in the way.';
  },
  label: () => 'Attack a hex where an enemy may be',
  attack: guessFor,
  apply(state, figure, action, play) {
    const shot = must(guessFor(state, figure, action), 'a missile');
    const weapon = shot.manner === 'shoot' ? spendShot(state, figure, shot.weapon) : shot.weapon;
    if (shot.manner === 'breath') drain(figure, figure.sheet.breath?.cost ?? 0);
    if (shot.manner === 'throw') {
      const held = figure.ready.includes(weapon) ? 'ready' : 'slung';
      figure[held] = without(figure[held], weapon.id);
    }
    const { hex, result } = fly(state, shot, undefined, play);
    if (shot.manner !== 'throw') fumble(state, figure, weapon, result, play);
    else if (result.mishap === 'break') tellGear(play, figure, 'break', [weapon]);
    else leaveOnGround(state, hex, [weapon]);
  },
};

function isEncumberedWizard(figure: Figure): boolean {
  return isWizard(figure) && !figure.ready.every(isStaff);
}

/** A wizard can also ready nothing at all, which frees its hands to cast. */
export const wizardReady: Option<ActionOf<'ready'>> = {
  ...ready,
  fields: { gear: z.array(idField).max(4) },
  barred: (view, figure) =>
    isEncumberedWizard(figure) ? (unlessStanding(figure) ?? unlessWithin(2, figure)) : ready.barred(view, figure),
  candidates(view, figure) {
    const staffOnly: ActionOf<'ready'> = { type: 'ready', figure: figure.id, gear: [] };
    return [...ready.candidates(view, figure), ...(isEncumberedWizard(figure) ? [staffOnly] : [])];
  },
  refusal(view, figure, action) {
    if (action.gear.length > 0) return ready.refusal?.(view, figure, action);
    return isEncumberedWizard(figure) ? undefined : 'Choose something to ready.';
  },
  label: (view, figure, action) =>
    action.gear.length > 0 ? ready.label(view, figure, action) : 'Free the hands to cast',
  apply(state, figure, action, play) {
    if (action.gear.length > 0) return ready.apply(state, figure, action, play);
    const held = figure.ready.filter((gear) => !isStaff(gear));
    ready.apply(state, figure, { ...action, gear: figure.ready.filter(isStaff).map(({ id }) => id) }, play);
    tellGear(
      play,
      figure,
      'sling',
      held.filter((gear) => figure.slung.includes(gear)),
    );
  },
};

const EXPLOSION_DICE = 3;

/** A staff explodes in the hands of its owner's enemies. */
export const wizardPickUp: Option<ActionOf<'pick-up'>> = {
  ...pickUp,
  refusal(view, figure, action) {
    if (action.hex !== figure.hex && figure.sheet.size === 1 && isEngaged(view, figure)) {
      return 'An engaged figure can pick up only what lies in its own hex.';
    }
    const staff = view.dropped.find(
      ({ hex, gear }) => hex === action.hex && isStaff(gear) && action.gear.includes(gear.id),
    );
    const friends = staff && findFigure(view, staff.gear.owner ?? '')?.side === figure.side;
    return friends && !isWizard(figure) ? 'A fighter cannot carry a staff.' : pickUp.refusal?.(view, figure, action);
  },
  apply(state, figure, action, play) {
    pickUp.apply(state, figure, action, play);
    const stolen = figure.ready.find((gear) => isStaff(gear) && gear.owner !== undefined && gear.owner !== figure.id);
    if (!stolen || findFigure(state, stolen.owner ?? '')?.side === figure.side) return;
    figure.ready = without(figure.ready, stolen.id);
    rollHarm(state, figure, EXPLOSION_DICE, { cause: 'the exploding staff', by: null }, play);
  },
};
