/** Casting a spell, in two halves that an edition may keep apart: the roll, and its taking effect. */
import type { Modifier } from '../../../core/modifiers.ts';
import { distance, type Hex, megahexDistance } from '../../../hex/index.ts';
import { type Attack, attackOn, type RollResult } from '../attack.ts';
import { knockDown } from '../combat/injury.ts';
import { adjDx } from '../combat/rolls.ts';
import { editionOf } from '../edition.ts';
import type { ArenaPlay } from '../events.ts';
import { nearestHex, occupantsOf } from '../facing.ts';
import { actorOf, figureOf, findFigure, isOnMap } from '../figure.ts';
import { dice, naturalWeapon, type Weapon } from '../gear.ts';
import type { ArenaState, Figure, Scene } from '../state.ts';
import { Sum } from '../sum.ts';
import { aimingRefusal, aimOf } from './aiming.ts';
import { effectWith, iqOf, magicOf, spellOf } from './effects.ts';
import { drain, effectOf, enchant, nameOf, tellMagic } from './enchant.ts';
import type { CastEvent } from './events.ts';
import { wardsOff } from './harm.ts';
import type { Casting, Spell } from './spell.ts';
import type { CastAction } from './state.ts';
import { addFlight, addSight, addUnseen, isHidden, patchAt } from './terrain.ts';

export function castingOf(view: Scene, action: CastAction, multiplier = 1): Casting {
  const target = action.target === undefined ? undefined : findFigure(view, action.target);
  return { spell: spellOf(view, action.spell), caster: figureOf(view, action.figure), target, action, multiplier };
}

export function costOf(casting: Casting): number {
  const { spell, action } = casting;
  return spell.variable ? (action.st ?? 1) : (spell.costFor?.(casting) ?? spell.cost);
}

/** Why a wizard cannot cast this spell at anything. */
export function spellRefusal(view: Scene, caster: Figure, spell: Spell): string | undefined {
  if (!caster.sheet.spells?.includes(spell.id)) return 'It does not know that spell.';
  if (iqOf(view, caster) < Math.min(spell.iq, caster.sheet.iq)) return 'It is too confused for that spell.';
  return caster.st > spell.cost ? undefined : `That takes ${spell.cost} ST, and a wizard must keep 1.`;
}

export function castRefusal(view: Scene, caster: Figure, action: CastAction): string | undefined {
  const spell = magicOf(view).spells.get(action.spell);
  if (!spell) return 'There is no such spell.';
  const casting = castingOf(view, action);
  const unable = spellRefusal(view, caster, spell);
  if (unable) return unable;
  if (!spell.variable && action.st !== undefined) return 'That spell has a fixed cost.';
  const choices = spell.choices?.(view, caster, casting.target) ?? [];
  if (action.choice === undefined ? choices.length > 0 : !choices.some(({ id }) => id === action.choice)) {
    return choices.length > 0
      ? `Choose from: ${choices.map(({ id }) => id).join(', ')}.`
      : 'There is nothing to choose.';
  }
  const refusal =
    aimingRefusal(view, casting) ?? spell.refusal?.(view, casting) ?? magicOf(view).refusal?.(view, casting);
  const cost = costOf(casting);
  return refusal ?? (caster.st > cost ? undefined : `That takes ${cost} ST, and a wizard must keep 1.`);
}

export function missileOf({ spell, action }: Casting): Weapon {
  const { st = 1 } = action;
  const each = spell.damage ?? dice(0);
  return naturalWeapon(spell.id, spell.name, dice(each.dice * st, each.plus * st));
}

/** A missile spell is rolled like any other missile. */
export function missileAttackOf(casting: Casting): Attack | undefined {
  const { spell, caster, target } = casting;
  return spell.kind === 'missile' && target ? attackOn(target, caster, 'spell', missileOf(casting)) : undefined;
}

/** Whether the wizard is aiming at a hex in the hope that someone is in it. */
export function isGuess(view: Scene, casting: Casting): boolean {
  const aim = aimOf(view, casting);
  return aim.at === 'figure' && casting.action.target === undefined && !aim.orHex;
}

export function rangePenalty(from: Hex, to: Hex): number {
  return -Math.max(0, (megahexDistance(from, to) - 1) >> 1);
}

/** The roll for any spell but a missile at a figure. */
export function neededToCast(view: Scene, casting: Casting, parts?: Modifier[]): number {
  const { spell, caster, target, action } = casting;
  const sum = new Sum(parts);
  if (spell.rollsOnIq) {
    sum.add('IQ', iqOf(view, caster));
    return sum.total;
  }
  const aimed = spell.kind === 'thrown' || spell.kind === 'missile';
  const hex = (aimed ? ((target && nearestHex(target, caster.hex)) ?? action.hex) : undefined) ?? caster.hex;
  const dx = adjDx(view, caster, parts);
  if (spell.kind === 'thrown') sum.add('Range', -distance(caster.hex, hex));
  if (spell.kind === 'missile') sum.add('Range', rangePenalty(caster.hex, hex));
  if (caster.brawl !== null) sum.add('Hand to hand', -4);
  if (aimed && target && target.id !== caster.id) sum.add('Hard to hit', target.sheet.elusive);
  if (isGuess(view, casting) && aimed) addUnseen(view, caster, sum);
  else (magicOf(view).addSight ?? addSight)(view, caster, aimed ? target : undefined, hex, sum);
  addFlight(view, caster, aimed ? target : undefined, false, sum);
  return dx + sum.total;
}

function makesInShadow(view: Scene, { spell, action }: Casting): boolean {
  const hexes = action.hexes ?? (action.target === undefined && action.hex !== undefined ? [action.hex] : []);
  return spell.kind === 'creation' && hexes.length > 0 && hexes.every((hex) => patchAt(view, hex, 'shadow'));
}

/** What enemies are told of a roll: the dice always, but not a sum that would give a secret away. */
function publicForm(state: ArenaState, casting: Casting, event: CastEvent): CastEvent {
  const { spell, caster, target } = casting;
  const bare = { ...event, target: null, check: null, multiplier: null, cost: null };
  if (spell.secret || makesInShadow(state, casting)) return { ...bare, spell: 'secret' };
  const unseen = isHidden(state, caster) || (target !== undefined && isHidden(state, target));
  const shown = unseen ? { ...bare, target: event.target } : { ...event, cost: null };
  return spell.kind === 'creation' ? { ...shown, spell: 'creation', target: null } : shown;
}

/** The worst roll of all also knocks the wizard down. */
export function sufferFizzle(caster: Figure, { mishap }: RollResult, play: ArenaPlay): void {
  if (mishap === 'break') knockDown(caster, play);
}

/** Rolls for a spell and pays for it: 1 ST for a miss, or all of it for a fizzle. Gives its multiplier, 0 if it failed. */
export function rollSpell(state: ArenaState, casting: Casting, play: ArenaPlay): number {
  const { caster, spell, target } = casting;
  const modifiers: Modifier[] = [];
  const needed = neededToCast(state, casting, modifiers);
  const { total, faces } = play.dice.roll(3, 6, { why: 'to cast', by: caster.side, wants: 'low' });
  const result = editionOf(state).readRoll(total, needed, 3);
  const { multiplier } = result;
  const cost = multiplier > 0 || result.mishap ? costOf(casting) : 1;
  if (play.listening) {
    const event: CastEvent = {
      type: 'cast',
      figure: actorOf(caster),
      spell: nameOf(spell),
      target: target ? actorOf(target) : null,
      faces,
      check: { faces, needed, modifiers },
      multiplier,
      cost,
    };
    const audience = magicOf(state).secrets && { sides: [caster.side], others: publicForm(state, casting, event) };
    play.tell(event, audience || undefined);
  }
  drain(caster, cost);
  sufferFizzle(caster, result, play);
  return multiplier;
}

/** A spell that did not take costs less than was paid for it. */
export function refundTo(casting: Casting, cost: number): void {
  drain(casting.caster, cost - costOf(casting));
}

/** Finds who is in the hex that was guessed at. A spell that finds nobody is a miss. */
function followGuess(state: ArenaState, guess: Casting, play: ArenaPlay): Casting | undefined {
  const { caster, action } = guess;
  const target = occupantsOf(state, action.hex ?? caster.hex).find(({ id }) => id !== caster.id);
  if (target) return { ...guess, target };
  refundTo(guess, 1);
  tellMagic(play, caster, 'nothing-found');
  return undefined;
}

/** A wizard's own Spell Shield stops its secret protections too, and nobody else is the wiser. */
function isWarded(state: ArenaState, { spell, caster }: Casting, target: Figure, play: ArenaPlay): boolean {
  if (!spell.secret || !magicOf(state).secrets) return wardsOff(state, target, play);
  const ward = effectWith(state, target, 'wardsOffSpells');
  if (ward) tellMagic(play, target, 'warded', spellOf(state, ward.spell), { sides: [caster.side] });
  return ward !== undefined;
}

/** Carries out a spell whose roll succeeded. Whatever has changed since then, it does no more than it still can. */
export function takeEffect(state: ArenaState, action: CastAction, multiplier: number, play: ArenaPlay): void {
  const aimed = castingOf(state, action, multiplier);
  const casting = isGuess(state, aimed) ? followGuess(state, aimed, play) : aimed;
  if (!casting) return;
  const { spell, target, caster } = casting;
  if (target && !isOnMap(target)) return;
  if (target && spell.kind === 'thrown' && isWarded(state, casting, target, play)) {
    return refundTo(aimed, spell.costIfWarded ?? costOf(aimed));
  }
  const audience = spell.secret && magicOf(state).secrets ? { sides: [caster.side] } : undefined;
  if (target && spell.refusal?.(state, casting)) return tellMagic(play, target, 'unaffected', spell, audience);
  if (spell.takeEffect) spell.takeEffect(state, casting, play);
  else if (target) enchant(state, target, effectOf(state, casting), play);
}

export function cast(state: ArenaState, action: CastAction, play: ArenaPlay): void {
  const casting = castingOf(state, action);
  const magic = magicOf(state);
  casting.caster.hasCast = true;
  if (casting.spell.kind === 'missile') {
    drain(casting.caster, costOf(casting));
    return magic.hurl(state, casting, play);
  }
  const multiplier = rollSpell(state, casting, play);
  if (multiplier > 0) magic.resolve(state, action, multiplier, play);
}
