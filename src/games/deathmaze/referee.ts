import type { Edict, Piece, Refereeing, Spot } from '../../core/edict.ts';
import { must, Refusal } from '../../core/errors.ts';
import { settle } from './aftermath.ts';
import { monsterKind, unknownMonster } from './charts.ts';
import { monsterRows, removeFromRows } from './combat/casualties.ts';
import { fightOf, rearrangeFronts } from './combat/opponents.ts';
import { awaitOrders, createMonsters, joinCombat } from './combat/sequence.ts';
import { adventurerFrom, figureSchema, monsterEntry } from './documents.ts';
import type { DeathmazePlay } from './events.ts';
import { actorOf, type Figure, isAdventurer, isAlive } from './figures.ts';
import { boxed, closedUp, isBox, rearranged, squeezedIn, whereIs } from './rows.ts';
import { type DeathmazeState, type DeathmazeTypes, MONSTERS, PARTY, type Scene } from './state.ts';

function figuresOf({ party, fight }: Scene): Figure[] {
  return [...party, ...(fight?.monsters ?? [])].filter(isAlive);
}

function pieceOf(scene: Scene, figure: Figure): Piece {
  const { id, name, wounds, woundPoints } = figure;
  const numbers = [
    { key: 'wounds', label: 'Wounds', value: wounds, least: 0, most: woundPoints },
    { key: 'woundPoints', label: 'Wound points', value: woundPoints, least: wounds + 1, most: 999 },
  ];
  if (!isAdventurer(figure)) return { id, name, side: MONSTERS, numbers };
  const { row, box } = whereIs(scene.rows, id);
  numbers.push(
    { key: 'experience', label: 'Experience to spend', value: figure.experience, least: 0, most: 100_000 },
    { key: 'bezants', label: 'Bezants', value: figure.bezants, least: 0, most: 100_000 },
  );
  return { id, name, side: PARTY, at: [row, box], numbers };
}

function add(state: DeathmazeState, edict: Extract<Edict, { type: 'add' }>, play: DeathmazePlay): Figure {
  const { data: figure, error } = figureSchema.safeParse(edict.figure);
  if (!figure) throw new Refusal(must(error.issues[0]).message);
  if ((edict.side === MONSTERS) !== Boolean(figure.monster))
    throw new Refusal('The party and the monsters do not mix.');
  if (!figure.monster) {
    const adventurer = adventurerFrom(figure, `a${state.party.length + 1}`, null);
    const rows = [...state.rows, boxed([])];
    const row = rows.findIndex((boxes) => boxes.includes(null));
    state.party.push(adventurer);
    state.rows = closedUp(rows.with(row, squeezedIn(must(rows[row]), 1, adventurer.id)));
    return adventurer;
  }
  if (!monsterKind(state.charts, figure.monster)) throw new Refusal(unknownMonster(state.charts, figure.monster));
  const monster = must(createMonsters(state, [monsterEntry(figure)], play, true)[0]);
  if (!state.fight) joinCombat(state, [monster], false, play);
  else {
    state.fight.monsters.push(monster);
    state.fight.rows = monsterRows(state.fight.monsters.filter(isAlive));
  }
  return monster;
}

function move(state: DeathmazeState, figure: Figure, [row, box]: Spot): void {
  if (!isBox(state.rows, row, box)) throw new Refusal('There is no such box.');
  state.rows = rearranged(state.rows, figure.id, row, box);
}

/** Orders are given afresh, and nobody who is gone still waits to act. */
function repairFight(state: DeathmazeState): void {
  const fight = fightOf(state);
  const present = figuresOf(state).map(({ id }) => id);
  fight.waiting = fight.waiting.filter((id) => present.includes(id));
  if (state.step === 'orders') awaitOrders(state);
  else rearrangeFronts(state);
}

export const referee: Refereeing<DeathmazeTypes> = {
  axes: ['row', 'box'],
  pieces: (view) => figuresOf(view).map((figure) => pieceOf(view, figure)),
  hiddenAreas: () => [],
  overrule(state, edict, play) {
    if (edict.type === 'reveal') return;
    const figure =
      edict.type === 'add' ? add(state, edict, play) : must(figuresOf(state).find(({ id }) => id === edict.figure));
    const label = edict.type === 'set' && pieceOf(state, figure).numbers.find(({ key }) => key === edict.key)?.label;
    const change = label && edict.type === 'set' ? `${label.toLowerCase()} to ${edict.value}` : undefined;
    play.tell({ type: 'overruled', figure: actorOf(figure), how: edict.type, change });
    if (edict.type === 'move') move(state, figure, edict.to);
    if (edict.type === 'remove') figure.wounds = figure.woundPoints;
    if (edict.type === 'set')
      Object.assign(
        figure,
        { [edict.key]: edict.value },
        isAdventurer(figure) && edict.key === 'woundPoints' && { custom: true },
      );
    if (!isAlive(figure)) removeFromRows(state, figure, play);
    settle(state, play);
    if (state.fight && !state.outcome) repairFight(state);
  },
};
