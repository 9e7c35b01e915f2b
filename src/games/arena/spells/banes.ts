/** Thrown spells that hinder or harm. */
import { breakReady, dropReady } from '../combat/dropped.ts';
import { knockDown } from '../combat/injury.ts';
import type { ArenaPlay } from '../events.ts';
import { isFighting } from '../figure.ts';
import type { Gear } from '../gear.ts';
import { refundTo } from '../magic/casting.ts';
import { drain, effectOf, enchant, prolong } from '../magic/enchant.ts';
import { harm, touch } from '../magic/harm.ts';
import type { Casting, Spell } from '../magic/spell.ts';
import type { Effect } from '../magic/state.ts';
import type { ArenaState, Figure } from '../state.ts';
import { caughtInMegahex, doubledFrom, thrownSpell, unlessWeakerThan, victimOf } from './thrown.ts';

const atHeldItem: Partial<Spell> = {
  choices: (_view, _caster, target) => target?.ready.map(({ id, name }) => ({ id, name })) ?? [],
  refusal: (_view, { target }) => (target?.ready.length === 0 ? 'That figure holds nothing.' : undefined),
};

function heldItem(casting: Casting): Gear[] {
  const { ready } = victimOf(casting);
  const chosen = ready.filter(({ id }) => id === casting.action.choice);
  return (chosen.length > 0 ? chosen : ready).slice(0, 1);
}

function putToSleep(state: ArenaState, figure: Figure, effect: Effect, play: ArenaPlay): void {
  if (!isFighting(figure)) return;
  enchant(state, figure, effect, play);
  if (figure.posture !== 'prone') knockDown(figure, play);
  figure.downed = true;
}

const asleep: Partial<Spell> = { helpless: () => true, endsWhenHit: true };
const TOO_STRONG_TO_SLEEP = 20;

const averted: Partial<Spell> = {
  upkeep: 1,
  repels: true,
  takeEffect(state, casting, play) {
    const { caster, target } = casting;
    const effect = effectOf(state, casting, { hex: caster.hex });
    for (const victim of target ? [target] : caughtInMegahex(state, casting, play))
      enchant(state, victim, effect, play);
  },
};

const deathSpell = thrownSpell({
  name: 'Death Spell',
  iq: 16,
  summary: 'Wizard and victim each lose as much ST as the weaker has left, so the weaker dies. No armor helps.',
  inPractice: false,
  takeEffect(state, casting, play) {
    const { caster } = casting;
    const victim = victimOf(casting);
    if (touch(state, victim, play)) return;
    refundTo(casting, 0);
    const lost = Math.min(caster.st, victim.st);
    drain(caster, lost);
    harm(state, victim, lost, { cause: 'the Death Spell', by: caster, stopped: 0 }, play);
  },
});

export const BANE_SPELLS: readonly Spell[] = [
  thrownSpell({
    name: 'Slow Movement',
    iq: 8,
    summary: 'Halves MA. A second casting adds time.',
    cost: 2,
    turns: 4,
    pace: 0.5,
    takeEffect: (state, casting, play) => prolong(state, victimOf(casting), effectOf(state, casting), play),
  }),
  thrownSpell({
    ...atHeldItem,
    name: 'Drop Weapon',
    iq: 8,
    summary: 'The victim drops a weapon or a shield. It costs double against ST 20 or more.',
    costFor: doubledFrom(20),
    takeEffect: (state, casting, play) => dropReady(state, victimOf(casting), heldItem(casting), play),
  }),
  thrownSpell({
    name: 'Clumsiness',
    iq: 9,
    summary: '−2 DX for each ST. Against ST 30 or more it lasts one turn.',
    variable: true,
    turns: 3,
    dx: ({ power }) => -2 * power,
    takeEffect(state, casting, play) {
      const victim = victimOf(casting);
      enchant(state, victim, effectOf(state, casting, victim.sheet.st >= 30 ? { turns: 1 } : {}), play);
    },
  }),
  thrownSpell({
    name: 'Confusion',
    iq: 9,
    summary: '−2 IQ for each ST. A wizard cannot cast spells above its lowered IQ, though it can renew them.',
    variable: true,
    turns: 3,
    wits: ({ power }) => -2 * power,
  }),
  thrownSpell({
    ...averted,
    name: 'Avert',
    iq: 9,
    summary:
      'The victim must end each move two hexes farther from the wizard. With nowhere to go, it rolls adjDX or falls.',
    cost: 2,
  }),
  thrownSpell({
    name: 'Trip',
    iq: 10,
    summary: 'Knocks the victim down. It costs double against ST 30 or more.',
    cost: 2,
    costFor: doubledFrom(30),
    takeEffect: (_state, casting, play) => knockDown(victimOf(casting), play),
  }),
  thrownSpell({
    ...asleep,
    name: 'Sleep',
    iq: 11,
    summary: 'The victim falls, and sleeps until it is hit or shaken for two turns. Not for ST 20 or more.',
    cost: 3,
    refusal: unlessWeakerThan(TOO_STRONG_TO_SLEEP),
    takeEffect: (state, casting, play) => putToSleep(state, victimOf(casting), effectOf(state, casting), play),
  }),
  thrownSpell({
    name: 'Freeze',
    iq: 12,
    summary: 'The victim can do nothing for two dice of turns. Not for ST 30 or more.',
    cost: 4,
    refusal: unlessWeakerThan(30),
    helpless: () => true,
    takeEffect(state, casting, play) {
      const { total } = play.dice.roll(2, 6, { why: 'for the turns frozen', by: casting.caster.side, wants: 'high' });
      const effect = effectOf(state, casting, { turns: total });
      const victims = casting.target ? [casting.target] : caughtInMegahex(state, casting, play);
      for (const victim of victims) if (victim.sheet.st < 30) enchant(state, victim, effect, play);
    },
  }),
  thrownSpell({
    ...atHeldItem,
    name: 'Break Weapon',
    iq: 12,
    summary: 'Breaks a weapon, shield or staff in the hand. A broken sword or club does half damage.',
    cost: 3,
    takeEffect(state, casting, play) {
      for (const item of heldItem(casting)) breakReady(state, victimOf(casting), item, play);
    },
  }),
  thrownSpell({
    name: 'Stop',
    iq: 13,
    summary: 'The victim cannot leave its hex, though it can do anything else.',
    cost: 3,
    turns: 4,
    pace: 0,
  }),
  thrownSpell({
    ...averted,
    name: 'Megahex Avert',
    iq: 15,
    summary: 'Avert, on everyone in seven hexes.',
    cost: 3,
    aim: { at: 'megahex' },
  }),
  deathSpell,
  thrownSpell({
    ...asleep,
    name: 'Megahex Sleep',
    iq: 16,
    summary: 'Sleep, on everyone under ST 20 in seven hexes, or on one figure of up to ST 50.',
    cost: 8,
    aim: { at: 'megahex', orFigure: true },
    refusal: unlessWeakerThan(51),
    takeEffect(state, casting, play) {
      const effect = effectOf(state, casting);
      if (casting.target) return putToSleep(state, casting.target, effect, play);
      for (const victim of caughtInMegahex(state, casting, play)) {
        if (victim.sheet.st < TOO_STRONG_TO_SLEEP) putToSleep(state, victim, effect, play);
      }
    },
  }),
];
