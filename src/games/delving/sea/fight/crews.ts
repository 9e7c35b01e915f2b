/** The crews' part in a fight. They are too many to fight man by man, so each ten throw one attack roll. */
import type { Side } from '../../../../core/game.ts';
import { type Modifier, sumOf } from '../../../../core/modifiers.ts';
import { armorClassOf } from '../../characters/gear.ts';
import { battleOf, fieldOf, inFront, isEngaged, otherSide, standingOf } from '../../combat/field.ts';
import { harm } from '../../combat/harm.ts';
import { monsterRow, neededToHit } from '../../combat/matrix.ts';
import { present, when } from '../../combat/modifiers.ts';
import { moraleOf } from '../../combat/morale.ts';
import { gearOf } from '../../data/equipment.ts';
import { actorOf, type Creature, newCreature, PARTY, REFEREE } from '../../model/creature.ts';
import { has } from '../../model/effect.ts';
import type { Game } from '../../state.ts';
import type { Ship } from '../ship.ts';
import { swellOf } from './artillery.ts';
import { fightOf, handlingOf, inchesApart, shipOf, type Waters } from './engagement.ts';
import { shipActor } from './hull.ts';

const SQUAD = 10;
/** Marines are mercenaries in leather, and sailors are buccaneers. Rowers do not fight. */
const MARINE = { hitDice: { dice: 1, plus: 1 }, armorClass: 7 };
const SAILOR = { hitDice: { dice: 1, plus: 0 }, armorClass: 8 };

export const fightersAboard = ({ crew }: Ship): number => crew.marines + crew.sailors;
const foremost = ({ crew }: Ship): typeof MARINE => (crew.marines > 0 ? MARINE : SAILOR);

export function fightingMen(waters: Pick<Waters, 'sea'>, side: Side): number {
  const ship = shipOf(waters, side);
  return ship && !handlingOf(waters, side).struck ? fightersAboard(ship) : 0;
}

/** Some of a crew, and how they attack. */
interface Onset {
  readonly side: Side;
  readonly ship: Ship;
  readonly squads: number;
  /** Present if they shoot. */
  readonly aim?: readonly Modifier[];
}

function hitsBy({ play }: Game, { side, ship, squads, aim = [] }: Onset, armorClass: number): number {
  const needed = neededToHit(monsterRow(foremost(ship).hitDice), armorClass) - sumOf(aim);
  const note = { why: 'for the crew to hit', by: side, wants: 'high' as const };
  return Array.from({ length: squads }, () => play.dice.roll(1, 20, note).total).filter((face) => face >= needed)
    .length;
}

/** Each hit fells 1-6 men, marines first. */
function fallOnCrew(game: Game, onset: Onset, other: Ship): void {
  const { state, play } = game;
  const { side, ship, squads, aim } = onset;
  const hits = hitsBy(game, onset, foremost(other).armorClass);
  const thrown = hits > 0 ? play.dice.roll(hits, 6, { why: 'for the fallen', by: side, wants: 'high' }).total : 0;
  const felled = Math.min(thrown, fightersAboard(other));
  const marines = Math.min(felled, other.crew.marines);
  other.crew.marines -= marines;
  other.crew.sailors -= felled - marines;
  if (felled > 0) battleOf(state).lull = 0;
  play.tell({ type: aim ? 'crew-shot' : 'crew-fought', ship: shipActor(ship, side), squads, hits, felled });
}

/** With no crew to face, one squad can get at each of the other side's front rank, or two at anything large. */
function fallOnCreatures(game: Game, onset: Onset): void {
  const { side, ship, squads } = onset;
  const missile = onset.aim !== undefined;
  const field = fieldOf(game.state);
  const places = standingOf(field, otherSide(side))
    .filter((each) => inFront(field, each) && !has(each, 'invisible') && !has(each, 'submerged'))
    .flatMap((each): Creature[] => (each.types.includes('large') ? [each, each] : [each]))
    .slice(0, squads);
  for (const target of places) {
    if (hitsBy(game, { ...onset, squads: 1 }, armorClassOf(target)) === 0 || target.hp <= 0) continue;
    const { total, faces } = game.play.dice.roll(1, 6, { why: 'for damage', by: side, wants: 'high' });
    game.play.tell({ type: 'crew-struck', ship: shipActor(ship, side), target: actorOf(target), missile });
    const attacker = newCreature({ name: 'Crewman', kind: 'human', maxHp: 1, side, ...foremost(ship) });
    const blow = { attacker, target, missile, multiple: false };
    harm(game, target, total, { cause: `the crew of ${ship.name}`, blow, faces, dice: 1 });
  }
}

export const isBroken = (morale: number): boolean => ['surrender', 'flee'].includes(moraleOf(morale));

/** Table 2.12, at each third lost. */
function checkNerve({ state, play }: Game, side: Side): void {
  const [ship, handling] = [shipOf(state, side), handlingOf(state, side)];
  if (!ship || handling.struck || handling.mustered === 0) return;
  const thirds = Math.floor((3 * (handling.mustered - fightersAboard(ship))) / handling.mustered);
  if (thirds <= handling.thirdsLost || thirds >= 3) return;
  handling.thirdsLost = thirds;
  const { total, faces } = play.dice.roll(2, 6, { why: 'for morale', by: side, wants: 'high' });
  handling.struck = isBroken(total);
  play.tell({ type: 'crew-nerve', ship: shipActor(ship, side), faces, struck: handling.struck });
}

/** Each falls on the other crew, or failing that on the creatures, and then both check their nerve. */
function exchange(game: Game, onsets: readonly Onset[]): void {
  const { state } = game;
  const men = [PARTY, REFEREE].map((side) => fightingMen(state, side));
  for (const onset of onsets.filter(({ squads }) => squads > 0)) {
    const other = shipOf(state, otherSide(onset.side));
    if (other && men[otherSide(onset.side)]) fallOnCrew(game, onset, other);
    else fallOnCreatures(game, onset);
  }
  for (const side of [PARTY, REFEREE]) checkNerve(game, side);
}

/** Marines are armed as mercenaries are, so one in four has a crossbow. Sailors, like buccaneers, have nothing to shoot. */
export function volleyOf(waters: Waters, side: Side): Onset | undefined {
  const ship = shipOf(waters, side);
  const band = gearOf('crossbow')?.ranges?.findIndex((range) => inchesApart(waters) <= range) ?? -1;
  if (!ship?.crew.marines || band < 0 || isEngaged(waters.battle) || handlingOf(waters, side).struck) return undefined;
  const range = when(band === 0, 'Short range', 2) ?? when(band === 1, 'Medium range', 1);
  const aim = [...present(range), ...swellOf(fightOf(waters).force)];
  return { side, ship, squads: Math.ceil(ship.crew.marines / (4 * SQUAD)), aim };
}

export function crewsShoot(game: Game, sides: readonly Side[]): void {
  exchange(
    game,
    sides.flatMap((side) => volleyOf(fieldOf(game.state), side) ?? []),
  );
}

/** Both crews strike at once. One that is at work on a leak spares half its men. */
export function crewsFight(game: Game, repairing: readonly boolean[]): void {
  const onsets = [PARTY, REFEREE].flatMap((side) => {
    const ship = shipOf(game.state, side);
    const squads = Math.ceil(fightingMen(game.state, side) / (repairing[side] ? 2 * SQUAD : SQUAD));
    return ship ? { side, ship, squads } : [];
  });
  exchange(game, onsets);
}
