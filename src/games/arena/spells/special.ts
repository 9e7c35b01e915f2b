/** The spells that fit no other family. */
import { type Hex, megahexDistance } from '../../../hex/index.ts';
import { leaveBrawl } from '../combat/brawl.ts';
import { tellGear } from '../combat/dropped.ts';
import { isStaff, STAFF } from '../data/staffs.ts';
import type { ArenaPlay } from '../events.ts';
import { gapBetween, isFloor, nearestHex, occupantsOf } from '../facing.ts';
import { actorOf, isFighting } from '../figure.ts';
import { effectNamed, spellOf } from '../magic/effects.ts';
import { audienceOf, alter, effectOf, enchant, endEffect, removePatches, tellMagic } from '../magic/enchant.ts';
import { harm, rollHarm, touch, wardsOff } from '../magic/harm.ts';
import { type Casting, type Spell, spellsOfKind } from '../magic/spell.ts';
import { patchAt } from '../magic/terrain.ts';
import { makeRoom, stepTo } from '../movement/step.ts';
import type { ArenaState, Figure } from '../state.ts';

export const specialSpell = spellsOfKind('special', { at: 'nothing' });

const FIVE_MEGAHEXES = 5;

function isNear(caster: Figure, hex: Hex): boolean {
  return megahexDistance(caster.hex, hex) <= FIVE_MEGAHEXES;
}

function othersWho(state: ArenaState, caster: Figure, fit: (figure: Figure) => boolean): Figure[] {
  return state.figures.filter((figure) => figure !== caster && isFighting(figure) && fit(figure));
}

/** One line tells of them all. A Dazzle that has longer to run is left alone. */
export function dazzleAll(state: ArenaState, casting: Casting, victims: readonly Figure[], play: ArenaPlay): void {
  const effect = effectOf(state, casting);
  tellMagic(play, casting.caster, 'dazzles');
  for (const victim of victims.filter((each) => !wardsOff(state, each, play))) {
    const left = effectNamed(victim, effect.spell)?.turns ?? 0;
    if (left < (effect.turns ?? 0)) enchant(state, victim, effect, { ...play, listening: false });
  }
}

const revealMagic = specialSpell({
  name: 'Reveal Magic',
  iq: 9,
  summary: 'Shows every secret protection and slippery floor. It does not tell what is real.',
  takeEffect(state, { caster }, play) {
    const { side } = caster;
    const toCaster = { sides: [side] };
    let found = false;
    for (const figure of state.figures.filter(({ lurking }) => !lurking)) {
      for (const effect of figure.effects) {
        const spell = spellOf(state, effect.spell);
        if (!spell.secret || !effect.knownTo || effect.knownTo.includes(side)) continue;
        alter(figure, effect, { knownTo: [...effect.knownTo, side] });
        tellMagic(play, figure, 'revealed', spell, toCaster);
        found = true;
      }
    }
    const slick = state.terrain.filter(
      ({ kind, knownTo }) => kind === 'slippery' && knownTo && !knownTo.includes(side),
    );
    state.terrain = state.terrain.map((patch) =>
      slick.includes(patch) ? { ...patch, knownTo: [...(patch.knownTo ?? []), side] } : patch,
    );
    const hexes = slick.map(({ hex }) => hex);
    if (hexes.length > 0) play.tell({ type: 'terrain', kind: 'slippery', hexes, change: 'found' }, toCaster);
    else if (!found) tellMagic(play, caster, 'nothing-found', undefined, audienceOf({ knownTo: [side] }));
  },
});

function slay(state: ArenaState, figure: Figure, by: Figure | null, play: ArenaPlay): void {
  harm(state, figure, figure.st, { cause: 'a teleport into something solid', by, stopped: 0 }, play);
}

const teleport = specialSpell({
  name: 'Teleport',
  iq: 15,
  summary: 'The wizard blinks to any hex, for 1 ST a megahex. Arriving inside anything solid kills them both.',
  aim: { at: 'destination' },
  costFor: ({ caster, action }) => Math.max(1, megahexDistance(caster.hex, action.hex ?? caster.hex)),
  refusal: (view, { caster }) =>
    caster.effects.some(({ spell }) => spellOf(view, spell).pace === 0) ? 'It cannot leave its hex.' : undefined,
  takeEffect(state, { caster, action }, play) {
    const { hex = caster.hex, facing = caster.facing } = action;
    const wall = patchAt(state, hex, 'wall');
    if (wall?.unreal === 'image') removePatches(state, ({ key }) => key === wall.key, play);
    const solid = occupantsOf(state, hex).filter((other) => other !== caster && !touch(state, other, play));
    leaveBrawl(state, caster, play);
    stepTo(caster, { hex, facing }, 'scramble', play);
    play.tell({ type: 'magic', figure: actorOf(caster), what: 'teleported' });
    for (const other of solid) slay(state, other, caster, play);
    if (solid.length > 0 || !isFloor(state, hex)) slay(state, caster, null, play);
    else makeRoom(state, caster, play);
  },
});

export const SPECIAL_SPELLS: readonly Spell[] = [
  specialSpell({
    name: 'Staff',
    iq: 8,
    summary:
      'A wizard who knows it starts with a staff, which does 1d and explodes if stolen. Casting it makes a new one.',
    cost: 5,
    refusal: (_view, { caster }) =>
      [...caster.ready, ...caster.slung].some(isStaff) ? `${caster.sheet.name} already has a staff.` : undefined,
    takeEffect(_state, { caster }, play) {
      const staff = { ...STAFF, owner: caster.id };
      if (caster.brawl === null) caster.ready = [staff];
      else caster.slung = [...caster.slung, staff];
      tellGear(play, caster, 'ready', [staff]);
    },
  }),
  revealMagic,
  specialSpell({
    name: 'Dazzle',
    iq: 10,
    summary: 'Everyone else within five megahexes, friend or foe, has −3 DX.',
    cost: 3,
    turns: 3,
    blinds: true,
    dx: () => -3,
    takeEffect(state, casting, play) {
      const { caster } = casting;
      const victims = othersWho(state, caster, (other) => isNear(caster, nearestHex(other, caster.hex)));
      dazzleAll(state, casting, victims, play);
    },
  }),
  specialSpell({
    name: 'Blast',
    iq: 12,
    summary: "Does 1d to everyone in or next to the wizard's hex, friend or foe.",
    cost: 2,
    inPractice: false,
    takeEffect(state, { caster, multiplier }, play) {
      for (const figure of othersWho(state, caster, (other) => gapBetween(caster, other) <= 1)) {
        if (!wardsOff(state, figure, play))
          rollHarm(state, figure, 1, { cause: 'the blast', by: caster, multiplier }, play);
      }
    },
  }),
  specialSpell({
    name: 'Dispel Illusions',
    iq: 14,
    summary: "Every illusion within five megahexes vanishes, the wizard's own included.",
    cost: 5,
    takeEffect(state, { caster }, play) {
      for (const figure of state.figures.filter((each) => isNear(caster, nearestHex(each, caster.hex)))) {
        const illusions = figure.effects.filter(({ unreal }) => unreal === 'illusion');
        if (illusions.length === 0 || wardsOff(state, figure, play)) continue;
        for (const effect of illusions) endEffect(state, figure, effect, play);
      }
      const keys = state.terrain
        .filter(({ unreal, hex }) => unreal === 'illusion' && isNear(caster, hex))
        .map(({ key }) => key);
      removePatches(state, ({ key }) => keys.includes(key), play);
    },
  }),
  teleport,
];
