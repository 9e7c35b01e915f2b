/** Sorties from a stronghold, and storming one. */
import type { Hex } from '../../../hex/index.ts';
import { standingAt } from '../domain/holding.ts';
import { foundHolding, holdingAt, landless } from '../domain/land.ts';
import { meet, thinned } from '../encounter/meeting.ts';
import { command } from '../engine/define.ts';
import { chance } from '../engine/game.ts';
import { type Creature, PARTY, REFEREE } from '../model/creature.ts';
import { addCondition } from '../model/effect.ts';
import type { Band } from '../monsters/bands.ts';
import { takeHoard } from '../party/loot.ts';
import { chronicle } from '../referee/oracle.ts';
import type { Game } from '../state.ts';
import { rollHoard } from '../treasure/hoard.ts';
import type { DelvingView } from '../view.ts';
import { lookAbout } from '../wilds/bearings.ts';
import { chartedHere, wildsIn } from '../wilds/chart.ts';
import { wayOf } from '../wilds/hooks.ts';
import { editLand, hexOf } from '../wilds/lands.ts';
import { leaveHoard } from '../wilds/sites.ts';
import type { Land } from '../world/index.ts';
import { householdOf, strongholdAt } from './household.ts';
import { countLosses } from './losses.ts';
import { regard } from './standing.ts';

/** Stand-ins: how many soldiers ride out, how many can man the walls, and what those walls are worth. */
export const SORTIE = 10;
const ON_THE_WALLS = 20;
const WALLS = 3;
/** What stands at another's stronghold, and is won with it. */
export const USUAL_WORKS = { 'round-tower': 1, gatehouse: 1, 'curtain-wall': 3 };

const SORTIE_FROM = 'sortie ';

function attack(game: Game, at: Hex, foes: Creature[], room: string): void {
  const name = `retainers of ${strongholdAt(game.state, at).name}`;
  const band: Band = {
    monster: 'mercenary',
    name,
    count: foes.length,
    depth: 0,
    lair: room === 'walls',
    hitDice: 1,
    lairNearby: 0,
  };
  regard(game, at, 'offended');
  const survivors = game.state.options.fairNumbers && room !== 'walls' ? thinned(game.state, foes, band) : foes;
  meet(game, band, { survivors, room, reaction: 'hostile', aware: [PARTY, REFEREE] });
}

/** The resident stays at home, and sends the rest. */
export function sally(game: Game, at: Hex): void {
  const riders = householdOf(game.state, at, SORTIE).slice(0, -1);
  if (riders.length === 0) chronicle(game, `${strongholdAt(game.state, at).name} has nobody left to send out.`);
  attack(game, at, riders, SORTIE_FROM + at);
}

/** A spy's way in takes away all of the walls' cover, and each sort of siege engine that the party owns takes 1. */
function wallsAgainst({ state: { domain } }: Game, at: Hex): number {
  const engines = new Set(domain.holdings.flatMap(standingAt).filter(({ siege }) => siege));
  return domain.spied.includes(at) ? 0 : WALLS - engines.size;
}

function foreignRefusal(view: DelvingView): string | undefined {
  const isForeign = chartedHere(view)?.landmark?.kind === 'stronghold' && !holdingAt(view, wildsIn(view).at);
  return isForeign ? wayOf(view).landingRefusal?.(view) : 'There is no stronghold of another’s here.';
}

export const storm = command(
  'storm',
  {},
  {
    during: ['wilds'],
    offers: () => [{ type: 'storm' }],
    refusal: foreignRefusal,
    apply(game) {
      const at = hexOf(game.state);
      const defenders = householdOf(game.state, at, ON_THE_WALLS);
      const power = wallsAgainst(game, at);
      if (power > 0) for (const defender of defenders) addCondition(defender, { id: 'behind-walls', power });
      attack(game, at, defenders, 'walls');
    },
  },
);

/** The rest of the garrison scatters. The greatest hero without land has the place, or else it is razed. */
function capture(game: Game, at: Hex): void {
  const { state } = game;
  const { name } = strongholdAt(state, at);
  const [lord] = landless(state);
  Reflect.deleteProperty(state.domain.standings, at);
  editLand(state, at, { landmark: undefined });
  if (lord) foundHolding(game, lord, name, at).built = { ...USUAL_WORKS };
  chronicle(game, lord ? `${name} has fallen, and is ${lord.name}’s.` : `${name} has fallen, and is pulled down.`);
  leaveHoard(game, takeHoard(game, rollHoard(chance(game), 'A1')));
  lookAbout(game);
}

export function afterAssault(game: Game, { at }: Land, room: string | undefined): void {
  if (room?.startsWith(SORTIE_FROM)) countLosses(game, Number(room.slice(SORTIE_FROM.length)));
  else if (room === 'walls') (game.state.encounter?.ending === 'won' ? capture : countLosses)(game, at);
}
