/** Makes legal, sensibly armed figures of a given strength. */
import type { Random } from '../../../core/dice/dice.ts';
import type { Edition, Race } from '../edition.ts';
import { isDagger, type Weapon } from '../gear.ts';
import type { ArenaFigureDocument } from '../setup/figure-document.ts';
import { givenNameFor } from './names.ts';

/** Nobody buys armour that takes adjDX below this. */
const LEAST_ADJ_DX = 9;
/** Beyond this ST no weapon is heavier, so further points go to DX as well. */
const MOST_USEFUL_ST = 15;
/** How many of the heaviest weapons that it can lift a figure chooses among. */
const WEAPON_CHOICES = 4;

/** Favours the default race. The small peoples appear only among the weaker fighters. */
function raceFor(races: readonly Race[], points: number, dice: Random): Race {
  const needed = Math.min(points, Math.max(...races.map((race) => race.points)));
  const fitting = races.filter((race) => race.points >= needed && race.leastSt + race.leastDx <= points);
  return dice.pick(dice.chance(1 / 3) ? fitting.slice(0, 1) : fitting);
}

function weaponFor({ tables }: Edition, st: number, dice: Random): Weapon {
  const usable = tables.weapons.filter((weapon) => weapon.kind !== 'missile' && weapon.st <= st && !weapon.parries);
  const proper = usable.filter((weapon) => !isDagger(weapon));
  const heaviest = dice.shuffled(proper.length > 0 ? proper : usable).sort((a, b) => b.st - a.st);
  return dice.pick(heaviest.slice(0, WEAPON_CHOICES));
}

/** A fighter whose ST and DX add up to `points`, or to the least that any race allows. */
export function gladiator(edition: Edition, points: number, dice: Random): ArenaFigureDocument {
  const { races, shields, armor } = edition.tables;
  const total = Math.max(points, Math.min(...races.map((race) => race.points)));
  const race = raceFor(races, total, dice);
  const half = Math.floor(total / 2);
  const wantedSt = Math.min(dice.between(half - 2, half + 2), Math.max(MOST_USEFUL_ST, half));
  const st = Math.max(race.leastSt, Math.min(wantedSt, total - race.leastDx));
  const dx = total - st;
  const weapon = weaponFor(edition, st, dice);
  const bearable = <Item extends { dx: number }>(items: readonly Item[], from: number): Item[] =>
    items.filter((item) => item.dx === 0 || from + item.dx >= LEAST_ADJ_DX);
  const shield = weapon.hands === 1 ? dice.pick(bearable(shields, dx)) : undefined;
  const suit = dice.pick([undefined, ...bearable(armor, dx + (shield?.dx ?? 0))]);
  return {
    name: givenNameFor(race.id, dice),
    ...(race !== races[0] && { race: race.id }),
    st,
    dx,
    ...(total !== race.points && { points: total }),
    ...(suit && { armor: suit.id }),
    ready: shield ? [weapon.id, shield.id] : [weapon.id],
    ...(!isDagger(weapon) && { slung: ['dagger'] }),
  };
}

/** The edition's monsters whose ST and DX add up to between these, each with a name. */
export function beasts(edition: Edition, least: number, most: number, dice: Random): ArenaFigureDocument[] {
  return edition.tables.monsters
    .filter(({ st, dx }) => st + dx >= least && st + dx <= most)
    .map(({ id }) => ({ name: givenNameFor(id, dice), monster: id }));
}

export function pointsOf(edition: Edition, figure: ArenaFigureDocument): number {
  const { sheet } = edition.creation.appraise(figure);
  return sheet.st + sheet.dx;
}
