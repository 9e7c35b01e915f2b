/** The turns of a battle: intentions, initiative, actions, and then confidence, morale and the passing of a minute. */
import { CONTINUE, type Continue, END_OF_TURN, type Prompt, type Side } from '../../../core/game.ts';
import { equip } from '../characters/gear.ts';
import { battleEnded } from '../encounter/aftermath.ts';
import type { Ending } from '../encounter/state.ts';
import type { BattleRules, Sight } from '../engine/chapter.ts';
import { beginTask, enlist, finishTask } from '../engine/game.ts';
import { registry } from '../engine/registry.ts';
import { passTime } from '../engine/time.ts';
import { type Creature, isAlive, PARTY, REFEREE } from '../model/creature.ts';
import { type Condition, effectsOn, endConditions, has, hooksOf } from '../model/effect.ts';
import type { DelvingState, Game } from '../state.ts';
import { actNext, throwInitiative } from './acting.ts';
import { readyWeapon } from './arms.ts';
import { fightOn } from './declaring.ts';
import { tellDeed } from './deeds.ts';
import { battleOf, feetPerInch, fieldOf, isEngaged, isStanding, lineOf, ranksOf, standingOf } from './field.ts';
import { checkLosses, nerveOf } from './morale.ts';
import { closeRanks, formRanks } from './ranks.ts';
import type { Battle, BattleView, Opening } from './state.ts';
import { checkConfidence } from './subdual.ts';

const SIDES = [PARTY, REFEREE];
/** A set fight has no walls, so only the number who can surround one target limits it. */
const OPEN_FIELD = 30;
/** In a campaign, a battle is given up after so many turns without a wound, or so many in all. */
const LONGEST_LULL = 12;
const LONGEST_BATTLE = 150;

function localRules(state: DelvingState): BattleRules | undefined {
  return state.campaign && registry.chapters.find(({ battle }) => battle?.applies(state))?.battle;
}

/** Begins a battle between the two sides' creatures in play. It ends with a call to `battleEnded`. */
export function startBattle(game: Game, given: Opening): void {
  const { state } = game;
  const opening = state.campaign || given.abreast < 6 ? given : { ...given, abreast: OPEN_FIELD };
  state.battle = {
    opening,
    feet: Math.max(opening.feet, feetPerInch({ opening })),
    front: [],
    surprised: opening.surprised.length === 1 ? [...opening.surprised] : [],
    dropped: [],
    subdual: {},
    intents: {},
    nerve: SIDES.map((side) => nerveOf(standingOf(state, side))),
    lull: 0,
  };
  state.record.turn = 0;
  beginTask(state, { kind: 'battle' });
  localRules(state)?.begin(game);
  for (const creature of Object.values(state.creatures).filter(isAlive)) {
    for (const active of effectsOn(creature)) active.hooks.onBattle?.(game, active);
  }
  formRanks(state);
}

export function battleView(state: DelvingState, battle: Battle, { side, seesAll }: Sight): BattleView {
  const { opening, feet, front, surprised, dropped, subdual } = battle;
  const mine = side ?? (state.campaign && PARTY);
  const known = ([id]: [string, unknown]): boolean =>
    (seesAll && side === undefined) || state.creatures[id]?.side === mine;
  return {
    ...{ opening, feet, front, surprised, dropped, subdual },
    intents: Object.fromEntries(Object.entries(battle.intents).filter(known)),
    engaged: isEngaged(battle),
    ranks: SIDES.map((each) => ranksOf(fieldOf(state), each)),
  };
}

const flagged = (condition: Condition, flag: string): boolean => hooksOf(condition)?.flags?.includes(flag) === true;

/** Repairs the battle after a creature has been added, removed or changed from outside, as by an edict or a summons. */
export function regroup(game: Game): void {
  const { state } = game;
  if (!state.battle) return;
  const released = (condition: Condition): boolean => {
    const holder = state.creatures[condition.by ?? ''];
    return flagged(condition, 'held-by') && !(holder && holder.hp > 0 && isAlive(holder));
  };
  for (const creature of Object.values(state.creatures)) {
    if (creature.conditions.length > 0) endConditions(game, creature, released);
  }
  closeRanks(state);
}

/** Brings a summoned or newly made creature into play. In a battle it acts from the next turn. */
export function addCombatant(game: Game, creature: Creature, side: Side): Creature {
  if (side === PARTY && creature.role === 'monster') creature.role = 'thrall';
  enlist(game.state, creature, side);
  regroup(game);
  return creature;
}

function endingOf(state: DelvingState): Exclude<Ending, 'parted'> | undefined {
  const fightsOn = (creature: Creature): boolean =>
    isStanding(creature) || (isAlive(creature) && has(creature, 'brief'));
  const [party, foes] = SIDES.map((side) => lineOf(state, side).some(fightsOn));
  if (party) return foes ? undefined : 'won';
  const fled = lineOf(state, PARTY).some((creature) => isAlive(creature) && has(creature, 'routed'));
  if (fled) return foes ? 'party-fled' : 'won';
  return foes ? 'lost' : 'draw';
}

export function endBattle(game: Game, ending: Exclude<Ending, 'parted'>): void {
  const { state } = game;
  localRules(state)?.finish(game, ending);
  const { dropped, feet } = battleOf(state);
  const holdsField = { won: PARTY, lost: REFEREE, 'party-fled': REFEREE, draw: undefined }[ending];
  for (const creature of Object.values(state.creatures)) {
    const won = creature.side === holdsField;
    if (isAlive(creature)) for (const active of effectsOn(creature)) active.hooks.afterBattle?.(game, active, won);
    endConditions(game, creature, (condition) => flagged(condition, 'battle-only'));
    const lying = creature.items.filter(({ id }) => dropped.includes(id));
    if (ending === 'party-fled' && !won) creature.items = creature.items.filter((item) => !lying.includes(item));
    else if (lying[0] && (!readyWeapon(creature) || readyWeapon(creature)?.gear === 'dagger'))
      equip(game, creature, lying[0]);
  }
  finishTask(state, 'battle');
  delete state.battle;
  battleEnded(game, ending, feet);
}

function beginTurn({ state, play }: Game): void {
  const battle = battleOf(state);
  const asking = SIDES.filter((side) => !battle.surprised.includes(side) && standingOf(state, side).length > 0);
  battle.turn = { asking, countered: [], advanced: [0, 0], mobs: {}, struck: [] };
  play.tell({
    type: 'battle-turn',
    turn: ++state.record.turn,
    surprised: [...battle.surprised],
    foes: state.encounter?.band.name,
  });
  fightOn(state);
}

function endTurn(game: Game): void {
  const { state } = game;
  const battle = battleOf(state);
  checkConfidence(game);
  checkLosses(game);
  localRules(state)?.afterTurn(game);
  if (!state.battle) return;
  Object.assign(battle, { surprised: [], intents: {} });
  delete battle.turn;
  passTime(game, 1);
  formRanks(state);
  if (!state.campaign || (++battle.lull < LONGEST_LULL && state.record.turn < LONGEST_BATTLE) || endingOf(state))
    return;
  const [first] = lineOf(state, PARTY).filter(isAlive);
  if (first) tellDeed(game, 'stalemate', first);
  endBattle(game, 'draw');
}

export function nextInBattle(state: DelvingState): Prompt | Continue {
  const { turn } = battleOf(state);
  const side = turn?.asking[0];
  if (side !== undefined) return { kind: 'prompt', side, alwaysAsk: true };
  return turn?.queue?.length === 0 && !turn.riposte ? END_OF_TURN : CONTINUE;
}

export function proceedInBattle(game: Game): void {
  const { state } = game;
  const { turn } = battleOf(state);
  const decided = turn ? undefined : endingOf(state);
  if (decided) return endBattle(game, decided);
  if (!turn) return beginTurn(game);
  if (!turn.queue) return throwInitiative(game);
  if (turn.queue.length > 0 || turn.riposte) actNext(game);
  else endTurn(game);
  // A question that a spell has raised is answered before the battle can end.
  if (!state.battle || state.tasks.at(-1)?.kind !== 'battle') return;
  regroup(game);
  const ending = endingOf(state);
  if (ending) endBattle(game, ending);
}
