/** A sea fight is an ordinary battle, at the end of each turn of which the ships shoot and move, and their crews fight. */
import { endBattle } from '../../combat/battle.ts';
import { battleOf, fieldOf, isEngaged, standingOf } from '../../combat/field.ts';
import { slay } from '../../combat/harm.ts';
import { activeFoes } from '../../encounter/meeting.ts';
import type { Ending } from '../../encounter/state.ts';
import type { BattleRules } from '../../engine/chapter.ts';
import { foesOf, livingOf } from '../../engine/game.ts';
import { PARTY, REFEREE } from '../../model/creature.ts';
import { addCondition, type Hooks } from '../../model/effect.ts';
import { lift } from '../../monsters/traits/kit.ts';
import type { DelvingState, Game } from '../../state.ts';
import { staysAfloat } from '../drowning.ts';
import { type Ship, vesselOf } from '../ship.ts';
import type { Handling, SeaFight } from '../state.ts';
import { crewOf, POSTS } from '../vessels.ts';
import { ARTILLERY_INCHES, looseSalvo } from './artillery.ts';
import { crewsFight, crewsShoot, fightersAboard, fightingMen, isBroken } from './crews.ts';
import { canBurst, fightOf, handlingOf, inchesApart, paceOf, shipOf } from './engagement.ts';
import { orderOf } from './helm.ts';
import { shipActor, takeWater } from './hull.ts';
import { maneuver, setScene } from './maneuver.ts';
import { checkEngulfed, monstersHeave } from './wreckers.ts';

const SIDES = [PARTY, REFEREE];
/** A prize that is sent into port fetches this share of a new ship's price, if her hull is whole. */
const PRIZE_SHARE = 0.1;

export function newFight(ship: Ship, conditions: Omit<SeaFight, 'handling'>): SeaFight {
  const handle = (each?: Ship): Handling => ({
    bursts: 0,
    reloading: [],
    mustered: each ? fightersAboard(each) : 0,
    thirdsLost: 0,
  });
  return { ...conditions, handling: [handle(ship), handle(conditions.enemy)] };
}

/** Those who surprise the party come at it from upwind. */
function begin({ state }: Game): void {
  if (battleOf(state).surprised.includes(PARTY)) fightOf(state).upwind = false;
  setScene(state);
  if (isEngaged(battleOf(state))) return;
  for (const foe of activeFoes(state)) if (foe.kind === 'merman') addCondition(foe, { id: 'submerged' });
}

export const SEA_EFFECTS: Readonly<Record<string, Hooks>> = {
  submerged: {
    name: 'Submerged',
    summary: 'No missile can reach it until it rises to board.',
    flags: ['submerged', 'battle-only'],
    wards: (_, { missile }) => missile,
  },
};

/** Beaten men go overboard only in fair weather near land. */
function haltFugitives({ state, play }: Game): void {
  const { enemy, grappled, nearLand, force } = fightOf(state);
  if (!enemy || !grappled || (nearLand && force !== 'strong' && force !== 'storm')) return;
  const cornered = foesOf(state).filter(
    ({ status, hp, types }) => status === 'gone' && hp > 0 && types.includes('man-type'),
  );
  for (const foe of cornered) {
    foe.status = 'alive';
    addCondition(foe, { id: 'surrendered' });
  }
  if (cornered.length > 0) play.tell({ type: 'nowhere-to-run', count: cornered.length });
}

/** Those of a sunken enemy who can swim are picked out of the water. */
function enemySinks(game: Game): void {
  const plight = { storm: fightOf(game.state).force === 'storm', armored: true };
  for (const foe of activeFoes(game.state)) {
    if (staysAfloat(game, foe, 'nothing', plight)) addCondition(foe, { id: 'surrendered' });
    else slay(game, foe, { cause: 'the sea' });
  }
}

/** The computer's rowers save their burst for the last stretch of a chase. */
function spurEnemy({ state }: Game): void {
  const waters = fieldOf(state);
  if (canBurst(waters, REFEREE) && inchesApart(waters) <= 2 * paceOf(waters, REFEREE, 'toward'))
    handlingOf(state, REFEREE).burst ??= true;
}

function afterTurn(game: Game): void {
  const { state, play } = game;
  const [battle, fight] = [battleOf(state), fightOf(state)];
  haltFugitives(game);
  if (SIDES.some((side) => standingOf(state, side).length === 0)) return;
  checkEngulfed(game);
  spurEnemy(game);
  const ready = (side: number): boolean => !battle.surprised.includes(side);
  const orders = SIDES.map((side) => (ready(side) ? orderOf(fieldOf(state), side) : 'lie-off'));
  const repairing = orders.map((order) => order === 'repair');
  const enemyFloated = shipOf(state, REFEREE) !== undefined;
  for (const side of SIDES) takeWater(game, side, repairing[side] ?? false);
  orders.forEach((order, side) => ready(side) && looseSalvo(game, side, order));
  crewsShoot(
    game,
    SIDES.filter((side) => ready(side) && !repairing[side]),
  );
  maneuver(game, orders);
  if (isEngaged(battle)) {
    for (const foe of activeFoes(state)) lift(foe, 'submerged');
    crewsFight(game, repairing);
  }
  monstersHeave(game);
  if (enemyFloated && !shipOf(state, REFEREE) && !fight.grappled) enemySinks(game);
  if (!shipOf(state, PARTY) && !(fight.grappled && shipOf(state, REFEREE))) return endBattle(game, 'draw');
  if (inchesApart(fieldOf(state)) <= ARTILLERY_INCHES || !orders.includes('flee')) return;
  play.tell({ type: 'drew-clear' });
  endBattle(game, 'draw');
}

/** Pays the party for a prize, by her price and the share of her hull that is sound. */
export function prizeMoney(state: DelvingState, price: number, sound: number): number {
  const gold = Math.round(PRIZE_SHARE * price * sound);
  state.party.gold += gold;
  state.record.goldRecovered += gold;
  return gold;
}

/** Half of a crew cannot swim, and one in six of the rest drowns. */
const CREW_SAVED = (1 / 2) * (5 / 6);

/** A party whose own ship has gone down keeps the prize, and mans her with what is left of both crews. */
function takePrize({ state, play }: Game, prize: Ship): void {
  const { sea } = state;
  if (sea?.ship.lostTo !== undefined) {
    const [crew, berths] = [{ ...prize.crew }, crewOf(vesselOf(prize), 'most')];
    for (const post of POSTS)
      crew[post] = Math.min(berths[post], crew[post] + Math.floor(CREW_SAVED * sea.ship.crew[post]));
    sea.ship = { ...prize, crew };
    return play.tell({ type: 'prize-taken', ship: shipActor(prize, REFEREE) });
  }
  const gold = prizeMoney(state, vesselOf(prize).gold, prize.hull / prize.maxHull);
  play.tell({ type: 'prize-taken', ship: shipActor(prize, REFEREE), gold });
}

/** A ship whose leaders are beaten checks morale. If her crew holds, she sheers off with them. */
function strikesColors({ state, play }: Game, ship: Ship): boolean {
  const [ours, theirs] = [fightingMen(state, PARTY), fightingMen(state, REFEREE)];
  if (theirs === 0 || !shipOf(state, PARTY)) return true;
  const penalty = -2 * (Number(fightOf(state).grappled === true) + Number(ours > theirs));
  const { total, faces } = play.dice.roll(2, 6, { why: 'for morale', by: REFEREE, wants: 'high' });
  const struck = isBroken(total + penalty);
  play.tell({ type: 'leaderless', ship: shipActor(ship, REFEREE), faces, penalty, struck });
  if (!struck) for (const foe of foesOf(state)) foe.status = 'gone';
  return struck;
}

function finish(game: Game, ending: Ending): void {
  const { state } = game;
  const prize = shipOf(state, REFEREE);
  haltFugitives(game);
  if (ending === 'won' && prize && strikesColors(game, prize)) takePrize(game, prize);
  checkEngulfed(game);
  // With the fighting over, every hand goes to the leak.
  while (livingOf(state).length > 0 && shipOf(state, PARTY)?.sinksIn !== undefined) takeWater(game, PARTY, true);
}

export const seaFightRules: BattleRules = {
  applies: (state) => state.sea?.fight !== undefined,
  begin,
  afterTurn,
  finish,
};
