/** The 49 combat spells. Most are Wizard's records; only what differs is written here. */
import { must } from '../../../../../core/errors.ts';
import { megahexDistance } from '../../../../../hex/index.ts';
import { tellGear } from '../../../combat/dropped.ts';
import { putOut } from '../../../combat/injury.ts';
import { fits } from '../../../facing.ts';
import { isFighting } from '../../../figure.ts';
import { dice, type Gear, isWeapon, without } from '../../../gear.ts';
import { beingOf } from '../../../magic/aiming.ts';
import { effectNamed } from '../../../magic/effects.ts';
import { endEffect, tellMagic } from '../../../magic/enchant.ts';
import type { Casting, Spell } from '../../../magic/spell.ts';
import { stepTo } from '../../../movement/step.ts';
import { SPELLS } from '../../../spells/index.ts';
import { missileSpell } from '../../../spells/missile.ts';
import { dazzleAll, specialSpell } from '../../../spells/special.ts';
import { summoning } from '../../../spells/summoning.ts';
import { thrownSpell, victimOf } from '../../../spells/thrown.ts';
import { isStaff } from '../data/arms.ts';
import { SPELL_LIST } from '../data/spell-list.ts';
import { tellRound } from '../events.ts';
import { replaceGear } from '../options/common.ts';

function fromWizard(id: string, changes: Partial<Spell> = {}): Spell {
  return { ...must(SPELLS.get(id), 'one of Wizard’s spells'), secret: false, ...changes };
}

/** Of two claims on one hex, the first announced takes it. */
function summon(name: string, monster: string, cost: number, upkeep = 1): Spell {
  const spell = summoning(name, monster, 0, cost, upkeep);
  return {
    ...spell,
    summary: `Brings a ${monster.replace(/^(\d)-hex-/, '$1-hex ')}, which can act from the next round.`,
    takeEffect(state, casting, play) {
      const { caster, action } = casting;
      const being = beingOf(state, monster, caster, action.hex ?? caster.hex, action.facing ?? caster.facing);
      if (fits(state, being, being.hex, being.facing)) spell.takeEffect?.(state, casting, play);
      else tellRound(play, caster, 'thwarted');
    },
  };
}

const blink: Partial<Spell> = {
  aim: { at: 'destination' },
  refusal: undefined,
  takeEffect(state, { caster, action }, play) {
    const { hex = caster.hex, facing = caster.facing } = action;
    if (action.choice === 'away') return putOut(state, caster, 'fled', play);
    if (!fits(state, caster, hex, facing)) return tellRound(play, caster, 'thwarted');
    stepTo(caster, { hex, facing }, 'scramble', play);
    tellMagic(play, caster, 'teleported');
  },
};

function chosenGear(casting: Casting, among: readonly Gear[]): Gear | undefined {
  return among.find(({ id }) => id === casting.action.choice) ?? among[0];
}

const breakable = (ready: readonly Gear[] = []): Gear[] => ready.filter(({ enchanted }) => !enchanted);
const broken = (ready: readonly Gear[] = []): Gear[] => ready.filter((gear) => isWeapon(gear) && gear.broken);
const aid = fromWizard('aid');

const OWN_SPELLS: readonly Spell[] = [
  missileSpell({
    name: "Wizard's Wrath",
    iq: 18,
    summary: 'A bolt of 1d+1 for each ST.',
    variable: true,
    damage: dice(1, 1),
  }),
  fromWizard('lightning', { summary: 'A bolt of 1d for each ST.', breaksWalls: undefined }),

  // Two spells of one type are never cumulative.
  fromWizard('slow-movement', { summary: 'Halves MA.', takeEffect: undefined }),
  fromWizard('speed-movement', { summary: 'Doubles MA, and a one-hex option allows two.', takeEffect: undefined }),
  fromWizard('aid', {
    summary: 'Adds 1 to ST, DX or IQ for each ST. Lent ST is spent first.',
    takeEffect(state, casting, play) {
      const earlier = effectNamed(victimOf(casting), aid.id);
      if (earlier) endEffect(state, victimOf(casting), earlier, play);
      aid.takeEffect?.(state, casting, play);
    },
  }),
  fromWizard('trip', {
    summary: 'Knocks the victim down, perhaps into a chasm. It costs double against ST 30 or more.',
  }),
  fromWizard('invisibility', { summary: 'Attacks and spells against its subject are at −6 DX.' }),
  fromWizard('destroy-creation', { summary: 'Removes one hex of fire, wall or shadow.' }),
  fromWizard('remove-thrown-spell', {
    summary: 'Ends one thrown spell, or dries a slippery floor. Not a Spell Shield.',
  }),
  fromWizard('break-weapon', {
    summary: 'A hand weapon does half damage. A staff, bow, shield or broken weapon is destroyed. Not if enchanted.',
    choices: (_view, _caster, target) => breakable(target?.ready).map(({ id, name }) => ({ id, name })),
    refusal: (_view, { target }) => (breakable(target?.ready).length > 0 ? undefined : 'It holds nothing breakable.'),
    takeEffect(_state, casting, play) {
      const victim = victimOf(casting);
      const gear = must(chosenGear(casting, breakable(victim.ready)), 'something to break');
      const usable = (gear.kind === 'hand' || gear.kind === 'pole') && !gear.broken && !isStaff(gear);
      if (usable) replaceGear(victim, gear, { ...gear, broken: true });
      else victim.ready = without(victim.ready, gear.id);
      tellGear(play, victim, 'break', [gear]);
    },
  }),
  thrownSpell({
    name: 'Repair',
    iq: 12,
    summary: 'Mends a broken weapon in its subject’s hand. Its cost and effect are stand-ins.',
    cost: 6,
    friendly: true,
    refusal: (_view, { target }) => (broken(target?.ready).length > 0 ? undefined : 'It holds no broken weapon.'),
    takeEffect(_state, casting, play) {
      const subject = victimOf(casting);
      for (const gear of broken(subject.ready).filter(isWeapon)) replaceGear(subject, gear, { ...gear, broken: false });
      tellRound(play, subject, 'mended');
    },
  }),
  thrownSpell({
    name: 'Fireproofing',
    iq: 13,
    summary: 'Fire, fireballs and dragons’ breath do its subject no harm. Its cost is a stand-in.',
    cost: 3,
    upkeep: 1,
    friendly: true,
  }),
  fromWizard('freeze', {
    id: 'megahex-freeze',
    name: 'Megahex Freeze',
    summary: 'Freeze, on everyone under ST 30 in seven hexes. Its cost is a stand-in.',
    cost: 12,
    aim: { at: 'megahex' },
  }),

  summon('Summon Wolf', 'wolf', 2),
  summon('Summon Myrmidon', 'myrmidon', 2),
  summon('Summon Bear', 'bear', 4),
  summon('Summon Gargoyle', 'gargoyle', 4),
  summon('Summon Giant', 'giant', 4),
  summon('Summon Small Dragon', '4-hex-dragon', 5),
  summon('Summon Dragon', '7-hex-dragon', 7, 2),
  ...['shadow', '3-hex-shadow', '7-hex-shadow'].map((id) => {
    const { summary } = fromWizard(id);
    const effect = 'Attacks into it are at −4 DX and out of it at −6. Nothing can be shot or cast through it.';
    return fromWizard(id, { summary: `${summary.split('. ')[0]}. ${effect}` });
  }),

  fromWizard('dazzle', {
    summary: 'Everyone else in the fight, friend or foe, has −3 DX.',
    takeEffect(state, casting, play) {
      const victims = state.figures.filter((other) => other !== casting.caster && isFighting(other));
      dazzleAll(state, casting, victims, play);
    },
  }),
  fromWizard('teleport', {
    ...blink,
    summary: 'The wizard blinks to any vacant hex, for 1 ST a megahex.',
    costFor: ({ caster, action }) => Math.max(1, megahexDistance(caster.hex, action.hex ?? caster.hex)),
  }),
  specialSpell({
    ...blink,
    name: 'Long-Distance Teleport',
    iq: 19,
    summary: 'The wizard blinks to any vacant hex, or away from the fight.',
    cost: 20,
    choices: () => [
      { id: 'here', name: 'Within the arena', aim: { at: 'destination' } },
      { id: 'away', name: 'Away from the fight', aim: { at: 'nothing' } },
    ],
  }),
];

export const COMBAT_SPELLS: readonly Spell[] = SPELL_LIST.filter(({ use }) => use === 'combat').map(({ id, iq }) => ({
  ...(OWN_SPELLS.find((spell) => spell.id === id) ?? fromWizard(id)),
  iq,
}));
