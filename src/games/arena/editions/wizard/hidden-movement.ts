/** Wizard, section V: what gives a hidden figure away, and what is kept out of the story while nothing does. */
import type { Audience } from '../../../../core/game.ts';
import { distance } from '../../../../hex/index.ts';
import type { Step } from '../../edition.ts';
import type { ArenaEvent, ArenaPlay, MoveEvent } from '../../events.ts';
import { gapBetween, nearestHex } from '../../facing.ts';
import { actorOf, findFigure, isFighting, isFoe } from '../../figure.ts';
import { tellMagic } from '../../magic/enchant.ts';
import { crossTerrain, uncover } from '../../magic/hazards.ts';
import type { Patch } from '../../magic/state.ts';
import { isConcealed, isHidden, NOWHERE, patchAt, sidesSeeing } from '../../magic/terrain.ts';
import type { ArenaState, Figure } from '../../state.ts';
import { makeRoom } from '../../movement/step.ts';

function emerge(figure: Figure, play: ArenaPlay): void {
  if (!figure.lurking) return;
  figure.lurking = false;
  tellMagic(play, figure, 'emerged');
}

/** Shows where a figure is for a moment, if it is hidden. */
export function glimpse(state: ArenaState, figure: Figure, play: ArenaPlay): void {
  if (!figure.lurking && !isHidden(state, figure)) return;
  emerge(figure, play);
  figure.lastSeen = figure.hex;
  play.tell({ type: 'glimpse', figure: actorOf(figure), hex: figure.hex });
}

/** Whether a figure stands next to something in shadow that its side does not know of. */
function stumblesOn(figure: Figure, { kind, knownTo, hex }: Patch): boolean {
  if (kind === 'slippery' || !knownTo || knownTo.includes(figure.side)) return false;
  return isFighting(figure) && !figure.lurking && distance(nearestHex(figure, hex), hex) <= 1;
}

/** After every step: brings out whatever is no longer hidden, and notes where everyone was last seen. */
export function takeNotice(state: ArenaState, play: ArenaPlay): void {
  for (const figure of state.figures) {
    if (!isFighting(figure)) continue;
    // Someone may have been forced back onto what its enemy could not see.
    if (figure.turn.retreated && figure.brawl === null) makeRoom(state, figure, play);
    if (!isHidden(state, figure)) {
      emerge(figure, play);
      figure.lastSeen = figure.hex;
    } else if (figure.turn.option === 'fall' && figure.lastSeen !== figure.hex) glimpse(state, figure, play);
  }
  const inTheOpen = ({ kind, hex }: Patch): boolean => kind !== 'slippery' && !patchAt(state, hex, 'shadow');
  uncover(state, (patch) => inTheOpen(patch) || state.figures.some((figure) => stumblesOn(figure, patch)), play);
}

/** A move stops as soon as the figure comes next to anything that its side did not know was there. */
export function enterWarily(state: ArenaState, figure: Figure, step: Step, play: ArenaPlay): boolean {
  if (!isHidden(state, figure)) {
    emerge(figure, play);
    figure.lastSeen = figure.hex;
    const inPassing = !step.isLast && isConcealed(state, figure);
    if (inPassing) play.tell({ type: 'glimpse', figure: actorOf(figure), hex: figure.hex });
  }
  if (!crossTerrain(state, figure, step, play)) return false;
  const isUnknown = ({ id }: Figure): boolean => (findFigure(step.known, id)?.hex ?? NOWHERE) === NOWHERE;
  const meetsFoe = state.figures.some((foe) => isFoe(figure, foe) && gapBetween(figure, foe) <= 1 && isUnknown(foe));
  return step.isLast || !(meetsFoe || state.terrain.some((patch) => stumblesOn(figure, patch)));
}

/** The part of a move that enemies see: its end, if that is in the open, or else its beginning. */
function moveAsSeen(state: ArenaState, figure: Figure, event: MoveEvent): MoveEvent | undefined {
  const hexes = [event.from, ...event.path];
  const unseen = hexes.map((hex) => isHidden(state, { ...figure, hex }));
  if (!unseen.includes(true)) return event;
  const run = unseen.at(-1) ? hexes.slice(0, unseen.indexOf(true)) : hexes.slice(unseen.lastIndexOf(true) + 1);
  const [from, ...path] = run;
  if (from === undefined || path.length === 0) return undefined;
  return { ...event, from, path, facing: unseen.at(-1) ? 0 : event.facing, manner: figure.aloft ? 'fly' : 'walk' };
}

function audienceFor(state: ArenaState, event: ArenaEvent): Audience<ArenaEvent> | undefined {
  const missed = event.type === 'attack' && !event.hit ? event.target : undefined;
  const subject = missed ?? ('figure' in event && event.type !== 'edict' ? event.figure : undefined);
  const figure = subject && findFigure(state, subject.id);
  if (!figure) return undefined;
  if (event.type === 'move' && (figure.effects.length > 0 || state.terrain.length > 0)) {
    const others = figure.lurking ? undefined : moveAsSeen(state, figure, event);
    return others === event ? undefined : { sides: sidesSeeing(state, figure), others };
  }
  const tellsPlace = missed !== undefined || (event.type === 'check' && event.what === 'keep-feet');
  return figure.lurking || (tellsPlace && isHidden(state, figure)) ? { sides: sidesSeeing(state, figure) } : undefined;
}

/** The same play, but what would show where a hidden figure is goes only to those who can see it. */
export function discreetly(state: ArenaState, play: ArenaPlay): ArenaPlay {
  if (!play.listening) return play;
  return {
    dice: play.dice,
    listening: true,
    world: (key) => play.world(key),
    tell: (event, audience) => play.tell(event, audience ?? audienceFor(state, event)),
  };
}
