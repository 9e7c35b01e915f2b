import { equip, speedOf, spend } from '../characters/gear.ts';
import type { Creature } from '../model/creature.ts';
import { has } from '../model/effect.ts';
import type { Game } from '../state.ts';
import { canLoose, isDropped, isWeapon, itemOf } from './arms.ts';
import { attack } from './attack.ts';
import { blowAt, isSplash } from './blows.ts';
import { tellDeed } from './deeds.ts';
import { battleOf, feetPerInch, fieldOf, isEngaged, standingOf, turnOf } from './field.ts';
import { moveLine, pickTarget } from './melee.ts';
import { riderOrSteed } from './mounted.ts';
import { missileTargets } from './ranks.ts';
import type { Intent } from './state.ts';

/** The line gives ground at half its slowest member's pace, unless some of it is advancing. */
function retire(game: Game, shooter: Creature): void {
  const battle = battleOf(game.state);
  const friends = standingOf(game.state, shooter.side);
  const advancing = friends.some(({ id }) => /strike|overbear/.test(battle.intents[id]?.do ?? ''));
  if (advancing || isEngaged(battle) || turnOf(game.state).advanced[shooter.side] !== 0) return;
  const pace = Math.min(...friends.map((friend) => speedOf(friend)));
  moveLine(game, shooter, -Math.floor((pace * feetPerInch(battle)) / 2));
}

export function shoot(game: Game, shooter: Creature, intent: Extract<Intent, { do: 'shoot' }>): void {
  const field = fieldOf(game.state);
  const weapon = itemOf(shooter, intent.weapon);
  if (!weapon || !canLoose(shooter, weapon) || isDropped(field, weapon)) return;
  const targets = missileTargets(field, shooter, weapon);
  const means = { weapon, missile: true };
  const mark = targets.find(({ id }) => id === intent.target) ?? pickTarget(field, means, shooter, targets);
  if (!mark) return tellDeed(game, 'no-shot', shooter);
  const wasInUse = weapon.inUse;
  // A hurled weapon's magic acts only while it is in hand, and the weapon that was ready stays so.
  if (isWeapon(weapon)) weapon.inUse = true;
  else if (!isSplash(weapon) && !wasInUse) equip(game, shooter, weapon);
  const blow = blowAt(field, shooter, riderOrSteed(game, shooter, mark), means);
  attack(game, blow);
  if (blow.ammunition) spend(shooter, blow.ammunition);
  else if (isSplash(weapon)) spend(shooter, weapon);
  else if (isWeapon(weapon) && !(wasInUse && has(shooter, 'returning-weapon'))) {
    delete weapon.inUse;
    if (weapon.count === 1) battleOf(game.state).dropped.push(weapon.id);
    else spend(shooter, weapon);
  }
  if (intent.retiring) retire(game, shooter);
}
