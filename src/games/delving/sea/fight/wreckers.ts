/** The monsters whose descriptions let them wreck a ship. */
import { isEngaged, standingOf } from '../../combat/field.ts';
import { timesUsed } from '../../combat/powers.ts';
import { rollRange } from '../../combat/range.ts';
import { foesOf } from '../../engine/game.ts';
import { actorOf, type Creature, PARTY, REFEREE } from '../../model/creature.ts';
import type { Game } from '../../state.ts';
import { type Ship, vesselOf } from '../ship.ts';
import { fightOf, shipOf } from './engagement.ts';
import { shipActor, sink } from './hull.ts';

interface Wrecker {
  /** The hull dice of the largest vessel that it can wreck. */
  readonly hullDice: number;
  /** How long that takes. */
  readonly turns: string;
  /** It then succeeds on this or more, and otherwise must begin again. */
  readonly on?: number;
}

const BOATS = 1;
const SMALL_SHIPS = 5;
const LONGSHIPS = 6;
const ANY = Infinity;

/** Where a description gives no time, 1-6 turns stands in. */
const WRECKERS: Readonly<Record<string, Wrecker>> = {
  'giant-crocodile': { hullDice: BOATS, turns: '1-6' },
  'giant-snake': { hullDice: BOATS, turns: '1-6' },
  'giant-octopus': { hullDice: SMALL_SHIPS, turns: '1-6' },
  'giant-squid': { hullDice: ANY, turns: '1-6', on: 4 },
  'water-elemental': { hullDice: SMALL_SHIPS, turns: '1-6' },
  'sea-serpent': { hullDice: LONGSHIPS, turns: '1-6' },
  'dragon-turtle': { hullDice: ANY, turns: '1', on: 4 },
  kraken: { hullDice: ANY, turns: '1-2' },
  leviathan: { hullDice: ANY, turns: '1' },
};

export function wreckerFor({ kind, traits }: Creature, ship: Ship): Wrecker | undefined {
  if (kind === 'giant-snake' && !traits.some(({ id }) => id === 'constricts')) return undefined;
  const wrecker = WRECKERS[kind.replace(/-\d+-hd$/, '')];
  return wrecker && vesselOf(ship).hullDice <= wrecker.hullDice ? wrecker : undefined;
}

/** A leviathan that has used its maw has destroyed the ship. */
export function checkEngulfed(game: Game): void {
  const glutton = foesOf(game.state).find((self) => timesUsed({ self, effect: { id: 'engulfs' } }) > 0);
  if (glutton) sink(game, PARTY, glutton.name);
}

/** One monster at a time takes hold. Putting it out of the fight frees the ship. */
export function monstersHeave(game: Game): void {
  const { state, play } = game;
  const [fight, ship] = [fightOf(state), shipOf(state, PARTY)];
  if (!ship || !state.battle) return;
  const able = isEngaged(state.battle) ? standingOf(state, REFEREE).filter((foe) => wreckerFor(foe, ship)) : [];
  const holder = able.find(({ id }) => id === fight.seized?.by);
  const monster = holder ?? able[0];
  const wrecker = monster && wreckerFor(monster, ship);
  if (!monster || !wrecker) return void delete fight.seized;
  const parties = { who: actorOf(monster), ship: shipActor(ship, PARTY) };
  if (!holder || !fight.seized) {
    fight.seized = { by: monster.id, turns: rollRange(play.dice, wrecker.turns, { why: 'to wreck the ship' }) };
    return play.tell({ type: 'ship-seized', ...parties, turns: fight.seized.turns });
  }
  if (--fight.seized.turns > 0) return;
  delete fight.seized;
  if (!wrecker.on || play.dice.roll(1, 6, { why: 'to capsize the ship' }).total >= wrecker.on)
    sink(game, PARTY, monster.name);
  else play.tell({ type: 'ship-righted', ...parties });
}
