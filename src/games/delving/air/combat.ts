/** "Aerial Combat": passing clashes, maimed wings, bombardment and falls. */
import { speedOf } from '../characters/gear.ts';
import { regroup } from '../combat/battle.ts';
import { battleOf, fieldOf, isEngaged, otherSide, standingOf, turnOf } from '../combat/field.ts';
import { present, when } from '../combat/modifiers.ts';
import { leaveField } from '../combat/morale.ts';
import { dismount, mount } from '../combat/mounted.ts';
import type { Setting } from '../combat/state.ts';
import type { Ending } from '../encounter/state.ts';
import type { BattleRules } from '../engine/chapter.ts';
import { chance, enlist, foesOf } from '../engine/game.ts';
import { actorOf, type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import { addCondition, canAct, has, type Hooks } from '../model/effect.ts';
import { conditionOf, lift } from '../monsters/traits/kit.ts';
import { hurl } from '../monsters/traits/powers.ts';
import { ARTILLERY_INCHES } from '../sea/fight/artillery.ts';
import { FEET_AN_INCH } from '../sea/fight/engagement.ts';
import type { DelvingState, Game } from '../state.ts';
import { fall } from './falling.ts';
import { inchesOf, isAirShip, seatingOf, wingsOf } from './fliers.ts';
import { airSpeedOf, settleHeights, sideAbove, takeStations } from './heights.ts';
import { disposeOfAirShip, launchAirShip, strikeIfUnmanned } from './ships.ts';
import type { SkyFight } from './state.ts';

/** The gap after a pass, and what a dive adds to a blow. The book gives neither. */
const WHEELING_INCHES = 6;
const DIVE_BONUS = 2;

function seat(rider: Creature, carrier: Creature, inches: number): void {
  const astride = carrier.types.includes('flier') && !isAirShip(carrier);
  if (astride) mount(rider, carrier);
  addCondition(rider, { id: 'aloft', power: inches, by: carrier.id, data: { astride } });
}

function seatParty(state: DelvingState, { foes }: SkyFight): void {
  const hasMark = foes === 'ground' || foesOf(state).some(isAirShip);
  for (const carrier of seatingOf(state).carriers) {
    const { creature, riders } = carrier;
    addCondition(creature, { id: 'aloft', power: inchesOf(carrier) });
    for (const rider of riders) seat(rider, creature, inchesOf(carrier));
    if (hasMark && creature.types.includes('large')) addCondition(creature, { id: 'bombards' });
  }
}

/** Each foe that cannot fly rides one that can, or else an air ship. */
function seatFoes(game: Game, { foes }: SkyFight): void {
  const { state } = game;
  const band = foesOf(state).filter(isAlive);
  if (foes === 'ground') return band.forEach((foe) => addCondition(foe, { id: 'earthbound' }));
  const steeds = band.filter(({ types }) => types.includes('flier'));
  if (steeds.length === 0) steeds.push(enlist(state, launchAirShip(chance(game), true), REFEREE));
  for (const steed of steeds) addCondition(steed, { id: 'aloft' });
  const riders = band.filter((foe) => !steeds.includes(foe));
  riders.forEach((rider, index) => {
    const steed = steeds[index % steeds.length];
    if (steed) seat(rider, steed, speedOf(steed));
  });
}

/** Those who surprise the other side come at it from above. */
function begin(game: Game): void {
  const { state } = game;
  const [battle, skyFight] = [battleOf(state), state.sky?.fight];
  if (!skyFight) return;
  const setting: Setting = {
    medium: 'air',
    feetPerInch: FEET_AN_INCH,
    missile: present(when(skyFight.gusty, 'Strong wind', -2)),
    carried: skyFight.foes === 'ground' ? [REFEREE] : [],
  };
  Object.assign(battle, { opening: { ...battle.opening, setting } });
  battle.feet = Math.max(battle.feet, 2 * FEET_AN_INCH);
  seatFoes(game, skyFight);
  seatParty(state, skyFight);
  takeStations(state, battle.surprised.map(otherSide)[0]);
}

function isBorneUp({ creatures }: DelvingState, creature: Creature): boolean {
  const { by, data } = conditionOf(creature, 'aloft') ?? {};
  const yielding = ['surrendered', 'subdued', 'routed'].some((id) => conditionOf(creature, id));
  // An older save has an air ship's crew with no ship under it.
  if (data?.ship) return true;
  if (by === undefined && !creature.types.includes('flier')) return creature.hp > 0 || yielding;
  if (by === undefined) return !data?.maimed && (canAct(creature) || yielding || has(creature, 'brief'));
  const carrier = creatures[by];
  if (has(creature, 'flying')) return true;
  if (!carrier || !conditionOf(carrier, 'aloft') || carrier.status === 'dead' || carrier.status === 'stone')
    return false;
  return !data?.astride || has(creature, 'mounted');
}

/** Whoever has lost wings or seat falls, mounts before their riders, and is out of the fight. */
export function dropTheUnsupported(game: Game): void {
  const { state } = game;
  const skyFight = state.sky?.fight;
  if (!skyFight || !state.battle) return;
  const unsupported = (each: Creature): boolean => isAlive(each) && has(each, 'aloft') && !isBorneUp(state, each);
  for (let faller; (faller = Object.values(state.creatures).find(unsupported));) {
    dismount(game, faller);
    lift(faller, 'aloft');
    const rescuer = standingOf(state, faller.side).find((friend) => wingsOf(friend) && has(friend, 'aloft'));
    fall(game, faller, skyFight, rescuer);
    if (isAlive(faller)) leaveField(faller);
    regroup(game);
  }
  strikeIfUnmanned(game);
}

/** The two sides part after each pass, unless something holds them together. */
function afterTurn(game: Game): void {
  const { state, play } = game;
  const battle = battleOf(state);
  const held = Object.values(state.creatures).some((each) => isAlive(each) && has(each, 'held-by'));
  if ([PARTY, REFEREE].some((side) => standingOf(state, side).length === 0)) return;
  const above = held && isEngaged(battle) ? undefined : settleHeights(game);
  if (isEngaged(battle) && !held) {
    battle.feet = WHEELING_INCHES * FEET_AN_INCH;
    play.tell({ type: 'wheeled-apart' });
  }
  takeStations(state, above);
}

function finish(game: Game, ending: Ending): void {
  dropTheUnsupported(game);
  if (ending === 'won') disposeOfAirShip(game);
  for (const creature of Object.values(game.state.creatures)) dismount(game, creature);
}

export const skyFightRules: BattleRules = {
  applies: (state) => state.sky?.fight !== undefined,
  begin,
  afterTurn,
  finish,
};

/** One who is caught by the other side's pass strikes back only if it is as fast as they are. */
function isOutflown({ state }: Game, self: Creature): boolean {
  const [battle, { advanced }] = [battleOf(state), turnOf(state)];
  const other = otherSide(self.side);
  if (!/strike|overbear/.test(battle.intents[self.id]?.do ?? '') || !isEngaged(battle)) return false;
  if (advanced[self.side] !== 0 || advanced[other] === 0) return false;
  const [field, foes] = [fieldOf(state), standingOf(state, other)];
  return foes.length > 0 && foes.every((foe) => airSpeedOf(field, foe) > airSpeedOf(field, self));
}

export const AIR_EFFECTS: Readonly<Record<string, Hooks>> = {
  aloft: {
    name: 'Aloft',
    flags: ['aloft', 'battle-only'],
    speed: ({ effect }, inches) => effect.power ?? inches,
    toHit: ({ self }, { missile, opening }) =>
      when(
        !missile && opening?.setting?.above === self.side && !opening.setting.carried?.includes(self.side),
        'Diving',
        DIVE_BONUS,
      ),
    takesTurn(game, { self }) {
      if (!isOutflown(game, self)) return false;
      game.play.tell({ type: 'outflown', who: actorOf(self) });
      return true;
    },
    onStruck({ play }, { self, effect }, { missile }) {
      if (!missile || !isAlive(self) || !conditionOf(self, 'ridden')) return;
      if (play.dice.roll(1, 6, { why: 'for the wing', by: self.side, wants: 'low' }).total < 6) return;
      effect.data = { maimed: true };
      play.tell({ type: 'wing-maimed', who: actorOf(self) });
    },
  },
  // Acting last, they meet a swoop as it comes.
  earthbound: { name: 'On the ground', flags: ['earthbound', 'slowed', 'battle-only'] },
  bombards: {
    name: 'Drop a rock',
    summary: 'Once a day, on a foe on the ground or an air ship below, for 2-12.',
    flags: ['battle-only'],
    power: {
      daily: 1,
      missile: true,
      reach: () => ARTILLERY_INCHES,
      affects: (target) => has(target, 'earthbound') || isAirShip(target),
      ready: (field, { self }) => sideAbove(field) === self.side || !foesOf(field).some(isAirShip),
      perform: (game, { self }, target) => hurl(game, self, target, 'Rock', '2-12'),
    },
  },
};
