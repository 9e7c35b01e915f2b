import { Fragment, type ReactNode } from 'react';
import type { Actor } from '../../../../core/story.ts';
import { signed } from '../../../../core/words.ts';
import type { Cell } from '../../../../dungeon/index.ts';
import { EFFECTS } from '../../../../games/cavern/data/effects.ts';
import type { CavernView } from '../../../../games/cavern/state.ts';
import { centerOf } from '../../../widgets/dungeon/index.ts';
import { Burst, Callout, type Look, Missile, type MissileShape, partOf } from '../../../widgets/Effects.tsx';
import type { Beat } from './timeline.ts';

const MISSILES = { melee: 'blow', shot: 'arrow', blast: 'spell' } as const;

export function placeOf({ models, record }: CavernView, actor: Actor | undefined): Cell | undefined {
  const isIt = ({ id }: { id: string }): boolean => id === actor?.id;
  return (models.find(isIt) ?? record.fallen.find(isIt))?.at ?? undefined;
}

function Happening({ view, beat: { event, ...timing } }: { view: CavernView; beat: Beat }): ReactNode {
  const [flight, landing] = [partOf(timing, 0, 0.4), partOf(timing, 0.4)];
  const say = (who: Actor, words: string, when = timing, look?: Look): ReactNode => {
    const at = placeOf(view, who);
    return (
      at !== undefined && (
        <Callout at={centerOf(at)} timing={when} look={look}>
          {words}
        </Callout>
      )
    );
  };
  const strike = (who: Actor | undefined, target: Actor, shape: MissileShape, lands: boolean): ReactNode => {
    const [from, to] = [placeOf(view, who), placeOf(view, target)];
    if (to === undefined) return null;
    return (
      <>
        {from !== undefined && from !== to && (
          <Missile from={centerOf(from)} to={centerOf(to)} shape={shape} timing={flight} />
        )}
        {lands ? (
          <Burst at={centerOf(to)} timing={landing} look={shape === 'spell' ? 'magic' : 'harm'} />
        ) : (
          say(target, 'no harm', landing)
        )}
      </>
    );
  };
  switch (event.type) {
    case 'attack':
      return strike(event.who, event.target, MISSILES[event.kind], event.margin > 0);
    case 'cast':
      return event.roll.passed
        ? strike(event.who, event.target ?? event.who, 'spell', true)
        : say(event.who, 'fizzles');
    case 'burst':
      return event.cells.map((at) => <Burst key={at} at={centerOf(at)} timing={timing} look="harm" />);
    case 'appear':
      return event.who.map((who, index) => <Fragment key={index}>{say(who, '!', timing, 'harm')}</Fragment>);
    case 'vit':
      return say(event.who, signed(event.change), timing, event.change < 0 ? 'harm' : 'good');
    case 'condition':
      return event.condition === 'leads' ? null : say(event.who, event.condition);
    case 'effect':
      return say(event.who, EFFECTS.get(event.effect)?.name ?? '', timing, 'magic');
    case 'trap':
      return (
        <Callout at={centerOf(event.at)} timing={timing} look="harm">
          Trap!
        </Callout>
      );
    case 'search':
      return event.doors + event.traps.length > 0
        ? say(event.who, 'Found!', timing, 'good')
        : say(event.who, 'nothing');
    case 'loot':
      return event.found === 'something' ? say(event.who, 'Treasure!', timing, 'good') : say(event.who, 'nothing');
    default:
      return null;
  }
}

/** The blows, spells and discoveries of the step on show. */
export function Happenings({
  view,
  step,
  beats,
}: {
  view: CavernView;
  step: number;
  beats: readonly Beat[];
}): ReactNode {
  return beats.map((beat, index) => <Happening key={`${step} ${index}`} view={view} beat={beat} />);
}
