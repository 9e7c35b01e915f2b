/** Casting spells and reciting prayers (p. 5, 8, 17). */
import { must } from '../../../core/errors.ts';
import { canStand, type Cell, distance, floorCells, isSeen } from '../../../dungeon/index.ts';
import { attempt, castingTest, D5, plainTest, rollCheck, rollTest } from '../checks.ts';
import { isUndead } from '../data/attributes.ts';
import { EXPERIENCE } from '../data/classes.ts';
import { type Blast, type Casting, type Spell, SPELLS } from '../data/spells.ts';
import { actionFault, type Deeds, IN_CRAWL, spend, spots, unmask } from '../deeds.ts';
import type { CavernPlay } from '../events.ts';
import { wander } from '../exploration/discovery.ts';
import {
  actorOf,
  foesBeside,
  groundFor,
  has,
  inMelee,
  modelAt,
  modelWithId,
  traitsOf,
  turnsMissiles,
} from '../models.ts';
import { reward } from '../roll-call.ts';
import type { CavernState, CavernView, Model } from '../state.ts';
import { announce, bestow, harm, heal } from './injury.ts';
import { areaAround, isVisible } from './lines.ts';
import { isFallen, speedOf } from './routes.ts';
import { blastStrike, resolve } from './strikes.ts';

export const MOST_EXPLORING_CASTS = 4;
const STRONG_MINDS = ['leader-i', 'leader-ii', 'mage', 'devout'];

/** A caster in melee must aim into that melee. */
function meleeFault(view: CavernView, caster: Model, spell: Spell, target: Model | undefined): string | undefined {
  const foes = caster.aloft ? [] : foesBeside(view, caster);
  if (foes.length === 0 || target?.id === caster.id) return undefined;
  const involved = spell.aim === 'friend' ? foes.flatMap((foe) => foesBeside(view, foe)) : foes;
  return target && involved.includes(target)
    ? undefined
    : `${caster.name} is in melee, and can only target those in it.`;
}

function controlFault(view: CavernView, caster: Model, target: Model): string | undefined {
  if (STRONG_MINDS.some((id) => has(target, id))) return 'A leader, a mage or a cleric cannot be controlled.';
  if (target.shaken || target.vit === 0) return `${target.name} is in no state to be controlled.`;
  return inMelee(view, target) || inMelee(view, caster)
    ? 'Neither the caster nor the target may be in melee.'
    : undefined;
}

export function castFault(
  view: CavernView,
  caster: Model,
  spell: Spell,
  aim: { target?: string; at?: Cell },
): string | undefined {
  if (view.phase === 'exploration' && caster.casts >= MOST_EXPLORING_CASTS) {
    return `${caster.name} has made the ${MOST_EXPLORING_CASTS} attempts allowed between encounters.`;
  }
  if (caster.aloft && spell.aim !== 'friend') return `${caster.name} must land to attack with a spell.`;
  const target = spell.aim === 'area' ? modelAt(view, aim.at ?? -1) : modelWithId(view, aim.target);
  const at = spell.aim === 'area' ? aim.at : target?.at;
  if (at === undefined) return `${spell.name} needs a ${spell.aim === 'area' ? 'square' : 'target'}.`;
  if (target && spell.aim !== 'area') {
    if ((target.side === caster.side) !== (spell.aim === 'friend'))
      return `${spell.name} is for ${spell.aim === 'friend' ? 'friends' : 'enemies'}.`;
    if (target.aloft && target.id !== caster.id) return `${target.name} is in flight, beyond any spell.`;
  }
  if (distance(caster.at, at) > spell.range) return `That is beyond the range of ${spell.range}.`;
  if (!isVisible(view, caster.at, at)) return 'That is out of sight.';
  const control = target && spell.use === 'control' ? controlFault(view, caster, target) : undefined;
  return actionFault(view, caster, 'cast') ?? control ?? meleeFault(view, caster, spell, target);
}

function resists(target: Model, play: CavernPlay): boolean {
  const needed = traitsOf(target).find(({ resistsMagic }) => resistsMagic)?.resistsMagic;
  return needed !== undefined && attempt(play, 'resist', target, plainTest(needed)).passed;
}

interface Burst {
  readonly name: string;
  readonly blast: Blast;
  readonly at: Cell;
  readonly size: 3 | 4;
  readonly magical: boolean;
}

/** One attack roll against everyone in the area, friend or foe. */
export function burst(
  state: CavernState,
  caster: Model,
  { name, blast, at, size, magical }: Burst,
  play: CavernPlay,
): void {
  const cells = areaAround(state, at, size);
  const caught = state.models.filter((model) => cells.includes(model.at) && !model.aloft);
  play.tell({ type: 'burst', who: actorOf(caster), cells: cells.filter((cell) => isSeen(state.exploration, cell)) });
  const attack = rollCheck(play, blastStrike(name, blast, caster).attack, 'for the flames', caster);
  for (const target of caught) {
    if (magical && resists(target, play)) continue;
    resolve(
      state,
      { ...blastStrike(name, blast, target), futile: !magical && turnsMissiles(target) },
      attack,
      caster,
      target,
      play,
    );
  }
}

function casting(state: CavernState, caster: Model, target: Model, maximum: boolean, play: CavernPlay): Casting {
  return {
    maximum,
    undead: isUndead(target),
    bestow: (effect, halves) => bestow(target, effect, halves, play),
    daunt: (vit) => harm(state, target, vit, 'dread', caster, play),
    heal(fully) {
      const amount = fully ? Infinity : rollCheck(play, D5, 'for healing', caster).total;
      if (target.shaken) announce(play, target, 'recovered');
      heal(target, amount - Number(target.shaken !== null), play);
      target.shaken = null;
    },
    teleport(anywhere) {
      const range = anywhere ? null : 2 * speedOf(target);
      state.pending = { kind: 'teleport', side: caster.side, figure: caster.id, target: target.id, range };
    },
    control(halves) {
      Object.assign(target, { side: caster.side, done: false });
      bestow(target, 'puppet', halves, play);
    },
  };
}

/** Where the pending Teleport can put its target, which may also stay. */
export function teleportSquares(view: CavernView): Cell[] {
  const { pending } = view;
  const target = pending?.kind === 'teleport' ? modelWithId(view, pending.target) : undefined;
  if (pending?.kind !== 'teleport' || !target) return [];
  const ground = groundFor(view);
  const shut = view.map.doors.filter(({ side, state }) => !side && state !== 'open').map(({ at }) => at);
  const free = (cell: Cell): boolean =>
    canStand(ground, cell) && !modelAt(view, cell) && !isFallen(view, cell) && !shut.includes(cell);
  return [
    target.at,
    ...floorCells(ground).filter((cell) => distance(cell, target.at) <= (pending.range ?? Infinity) && free(cell)),
  ];
}

export const MAGIC: Deeds<'cast'> = {
  cast: {
    phases: IN_CRAWL,
    refusal(view, caster, action) {
      const spell = Object.hasOwn(caster.sheet.spells, action.spell) && SPELLS.get(action.spell);
      return spell ? castFault(view, caster, spell, action) : `${caster.name} does not know that.`;
    },
    apply(state, caster, action, play) {
      const spell = must(SPELLS.get(action.spell));
      const target = spell.aim === 'area' ? undefined : modelWithId(state, action.target);
      if (target && !spots(state, caster, target, play)) return;
      spend(state, caster, 'cast');
      if (state.phase === 'exploration') caster.casts++;
      const roll = rollTest(play, castingTest(caster, spell.id), `for ${spell.name}`, caster);
      play.tell({ type: 'cast', who: actorOf(caster), spell: spell.id, target: target && actorOf(target), roll });
      if (spell.aim !== 'friend') unmask(caster, play);
      if (roll.die === 1 && state.phase === 'exploration') return wander(state, caster, play);
      if (roll.die === 1) return harm(state, caster, 0, 'nerves', 'a backfire', play);
      if (!roll.passed) return;
      const maximum = roll.die === 10;
      reward(state, caster, maximum ? EXPERIENCE.maximumSpell : EXPERIENCE.spell);
      const blast = spell.blast?.[maximum ? 1 : 0];
      if (!target) {
        return burst(
          state,
          caster,
          { name: spell.name, blast: must(blast), at: must(action.at), size: maximum ? 4 : 3, magical: true },
          play,
        );
      }
      if (spell.kind === 'spell' && resists(target, play)) return;
      spell.effect?.(casting(state, caster, target, maximum, play));
      if (!blast) return;
      const bolt = blastStrike(spell.name, blast, target);
      resolve(state, bolt, rollCheck(play, bolt.attack, `for ${spell.name} to strike`, caster), caster, target, play);
    },
  },
};
