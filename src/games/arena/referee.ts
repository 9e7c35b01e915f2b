/** A referee's overruling, for any edition. */
import type { z } from 'zod';
import type { Edict, Piece, PieceNumber, Refereeing } from '../../core/edict.ts';
import { Refusal } from '../../core/errors.ts';
import { coordinatesOf, directionTo, type Hex, hexAt } from '../../hex/index.ts';
import { leaveBrawl } from './combat/brawl.ts';
import { putOut, tallyOf } from './combat/injury.ts';
import type { Edition } from './edition.ts';
import type { ArenaPlay, EdictEvent } from './events.ts';
import { actorOf, figureOf, findFigure, isFighting, isOnMap, newFigure } from './figure.ts';
import { findRoom, freshName } from './magic/conjuring.ts';
import { NOWHERE } from './magic/terrain.ts';
import { facingThatFits, makeRoom } from './movement/step.ts';
import type { ArenaFigureDocument } from './setup/figure-document.ts';
import { middleOf } from './setup/placement.ts';
import type { ArenaState, ArenaTypes, Figure } from './state.ts';

const MOST = 1000;

function numbersOf({ st, sheet }: Figure, { thresholds }: Edition): PieceNumber[] {
  return [
    { key: 'st', label: 'ST left', value: st, least: thresholds.dead, most: MOST },
    { key: 'dx', label: 'DX', value: sheet.dx, least: 1, most: MOST },
    { key: 'iq', label: 'IQ', value: sheet.iq, least: 1, most: MOST },
    { key: 'ma', label: 'MA', value: sheet.ma, least: 0, most: 100 },
  ];
}

function tell(play: ArenaPlay, figure: Figure, what: EdictEvent['what'], detail?: string): void {
  play.tell({ type: 'edict', figure: actorOf(figure), what, ...(detail !== undefined && { detail }) });
}

function place(state: ArenaState, figure: Figure, hex: Hex): void {
  const facing = facingThatFits(state, figure, hex, figure.facing);
  if (facing === undefined) throw new Refusal(`There is no room for ${figure.sheet.name} there.`);
  Object.assign(figure, { hex, facing });
}

function setSt(state: ArenaState, figure: Figure, st: number, { thresholds }: Edition, play: ArenaPlay): void {
  figure.st = st;
  if (st <= thresholds.dead) putOut(state, figure, 'dead', play);
  else if (st <= thresholds.unconscious) putOut(state, figure, 'unconscious', play);
  else if (!isFighting(figure)) {
    Object.assign(figure, { status: 'fighting', downed: true });
    figure.turn.option = 'fall';
    makeRoom(state, figure, play);
  }
}

/** A question about a figure is withdrawn, and so is an attack not yet rolled. The turn's phases then ask afresh. */
function withdrawQuestion(state: ArenaState): void {
  const { question } = state;
  state.followUp = null;
  if (!question || (question.figure === undefined && question.type !== 'move')) return;
  const attacker = question.type === 'react' ? question.attack.figure : undefined;
  const challenger = question.type === 'consent' ? question.challenger : attacker;
  const asked = findFigure(state, challenger ?? question.figure ?? '');
  if (asked) asked.turn.askedIn = null;
  if (asked && challenger !== undefined && asked.turn.option !== 'fall') asked.turn.option = null;
  state.question = null;
}

export function refereeOf(
  edition: Edition,
  figureSchema: z.ZodType<ArenaFigureDocument>,
  settle: (state: ArenaState, play: ArenaPlay) => void,
): Refereeing<ArenaTypes> {
  function add(
    state: ArenaState,
    { side, figure: written, at }: Extract<Edict, { type: 'add' }>,
    play: ArenaPlay,
  ): void {
    const parsed = figureSchema.safeParse(written);
    if (!parsed.success) throw new Refusal(parsed.error.issues[0]?.message ?? 'That is not a figure.');
    const door = state.sides[side]?.door;
    if (!door) throw new Refusal('There is no such side.');
    const { sheet, ready, slung } = edition.creation.appraise(parsed.data);
    const { id, name } = freshName(state, sheet.name);
    const middle = middleOf(state.map.hexes);
    const hex = at ? hexAt(...at) : (door[0] ?? middle);
    const figure = newFigure({
      id,
      side,
      sheet: { ...sheet, name },
      ready,
      slung,
      hex,
      facing: directionTo(hex, middle),
    });
    if (at) place(state, figure, hex);
    else if (!findRoom(state, figure)) throw new Refusal(`The map has no room for ${name}.`);
    state.figures.push(figure);
    tallyOf(state, figure);
    tell(play, figure, 'added');
  }

  function change(state: ArenaState, edict: Extract<Edict, { figure: string }>, play: ArenaPlay): void {
    const figure = figureOf(state, edict.figure);
    if (edict.type === 'move') {
      place(state, figure, hexAt(...edict.to));
      tell(play, figure, 'moved');
      leaveBrawl(state, figure, play);
    } else if (edict.type === 'remove') {
      tell(play, figure, 'removed');
      putOut(state, figure, 'vanished', { ...play, listening: false });
    } else {
      const secret = edict.key === 'st' && edition.magic?.secrets;
      tell(play, figure, 'set', `${edict.key.toUpperCase()}${secret ? '' : ` to ${edict.value}`}`);
      if (edict.key === 'st') setSt(state, figure, edict.value, edition, play);
      else figure.sheet = { ...figure.sheet, [edict.key]: edict.value };
    }
  }

  return {
    axes: ['q', 'r'],
    pieces: (view) =>
      view.figures.filter(isOnMap).map((figure): Piece => ({
        id: figure.id,
        name: figure.sheet.name,
        side: figure.side,
        ...(figure.hex !== NOWHERE && { at: coordinatesOf(figure.hex) }),
        numbers: numbersOf(figure, edition),
      })),
    hiddenAreas: () => [],
    overrule(state, edict, play) {
      if (edict.type === 'reveal') throw new Refusal('The whole map is in view.');
      if (edict.type === 'add') add(state, edict, play);
      else change(state, edict, play);
      withdrawQuestion(state);
      settle(state, play);
    },
  };
}
