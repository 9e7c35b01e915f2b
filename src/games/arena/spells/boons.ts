/** Thrown spells that help, and that anyone can see. */
import { announce } from '../figure.ts';
import { flyingMaOf, unrealityOf } from '../magic/effects.ts';
import { addEffect, drain, effectOf, enchant, prolong, vanish } from '../magic/enchant.ts';
import type { Spell } from '../magic/spell.ts';
import { editionOf } from '../edition.ts';
import { thrownSpell, victimOf } from './thrown.ts';

const aid = thrownSpell({
  name: 'Aid',
  iq: 9,
  summary: 'Adds 1 to ST, DX or IQ for each ST. Lent ST is spent first, and can rouse the unconscious.',
  friendly: true,
  variable: true,
  turns: 2,
  choices: () => ['dx', 'st', 'iq'].map((id) => ({ id, name: id.toUpperCase() })),
  dx: ({ choice, power }) => (choice === 'dx' ? power : 0),
  wits: ({ choice, power }) => (choice === 'iq' ? power : 0),
  takeEffect(state, casting, play) {
    const target = victimOf(casting);
    const { choice, st = 1 } = casting.action;
    addEffect(state, target, effectOf(state, casting, { choice, ...(choice === 'st' && { ownSt: target.st }) }), play);
    if (choice !== 'st') return;
    drain(target, -st);
    if (target.status !== 'unconscious' || target.st <= editionOf(state).thresholds.unconscious) return;
    target.status = 'fighting';
    target.downed = true;
    target.turn.option = 'fall';
    announce(play, target, 'revive');
  },
  onEnd(_state, figure, { ownSt, power }) {
    if (ownSt !== undefined && figure.st > ownSt) drain(figure, Math.min(power, figure.st - ownSt));
  },
});

export const BOON_SPELLS: readonly Spell[] = [
  thrownSpell({
    name: 'Blur',
    iq: 8,
    summary: 'Attacks and spells against its subject are at −4 DX.',
    friendly: true,
    upkeep: 1,
    obscures: -4,
  }),
  aid,
  thrownSpell({
    name: 'Speed Movement',
    iq: 10,
    summary: 'Doubles MA, and how far a figure can move and still act. A second casting adds time.',
    friendly: true,
    cost: 2,
    turns: 4,
    pace: 2,
    takeEffect: (state, casting, play) => prolong(state, victimOf(casting), effectOf(state, casting), play),
  }),
  thrownSpell({
    name: 'Invisibility',
    iq: 12,
    summary: 'Its subject cannot be seen, and is −6 DX to hit. It destroys an image or an illusion.',
    friendly: true,
    cost: 3,
    upkeep: 1,
    conceals: true,
    takeEffect(state, casting, play) {
      const target = victimOf(casting);
      if (unrealityOf(state, target)) vanish(state, target, play);
      else enchant(state, target, effectOf(state, casting), play);
    },
  }),
  thrownSpell({
    name: 'Mage Sight',
    iq: 12,
    summary: 'Its subject sees through blur, invisibility and shadow, and so do its creations.',
    friendly: true,
    cost: 2,
    upkeep: 1,
    seesAll: true,
  }),
  thrownSpell({
    name: 'Flight',
    iq: 13,
    summary:
      'Its subject can fly at MA 12. In the air it is −4 DX to hit, and has −2 DX itself, or −4 with missile weapons.',
    friendly: true,
    cost: 3,
    upkeep: 1,
    flyingMa: 12,
    onEnd(state, figure, _effect, play) {
      if (!figure.aloft || flyingMaOf(state, figure) > 0) return;
      figure.aloft = false;
      announce(play, figure, 'land');
    },
  }),
];
