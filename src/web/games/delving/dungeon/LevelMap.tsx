import { type ReactNode, useMemo } from 'react';
import humanEar from '~icons/human-ear';
import magicSwirl from '~icons/magic-swirl';
import monsterGrasp from '~icons/monster-grasp';
import openTreasureChest from '~icons/open-treasure-chest';
import shakingHands from '~icons/shaking-hands';
import sparkles from '~icons/sparkles';
import torch from '~icons/torch';
import wolfTrap from '~icons/wolf-trap';
import { capitalized } from '../../../../core/words.ts';
import { type Cell, type Door, groundOf, pointOf, sight } from '../../../../dungeon/index.ts';
import {
  type DungeonView,
  foesOf,
  isAlive,
  livingOf,
  type Mark,
  PARTY,
  REFEREE,
  routeFor,
} from '../../../../games/delving/index.ts';
import { type BoardSpot, DungeonBoard, Prop, Token, Trail } from '../../../widgets/dungeon/index.ts';
import { useKeyed } from '../../use-keyed.ts';
import { useControls } from '../controls.ts';
import { iconOf } from '../icons.ts';
import { MetCaption } from '../MetCaption.tsx';
import { doorName } from './question.tsx';

const FEET_PER_SQUARE = 10;

const MARK_ICONS: Readonly<Record<Mark['kind'], string>> = {
  trap: wolfTrap,
  feature: sparkles,
  treasure: openTreasureChest,
  monsters: monsterGrasp,
  neighbors: shakingHands,
  noise: humanEar,
  magic: magicSwirl,
};

function spotsOf({ map, marks }: DungeonView, pick: (at: Cell | Door) => void): BoardSpot[] {
  const squares = new Map<Cell | Door, string>([
    ...marks.map(({ at, label }) => [at, capitalized(label)] as const),
    ...map.stairs.filter(({ leads }) => leads !== 'steps').map(({ at, leads }) => [at, `Stairs ${leads}`] as const),
    ...map.doors
      .filter(({ kind, state }) => kind !== 'arch' && kind !== 'way' && state !== 'hidden')
      .map((door) => [door, doorName(door)] as const),
  ]);
  return [...squares].map(([at, label]) => ({ at, label, choose: () => pick(at) }));
}

/** Who has been met; or else the room that the party stands in, with its clues. */
function Caption({ place }: { readonly place: DungeonView }): ReactNode {
  const { view } = useControls();
  const foe = foesOf(view).find(isAlive);
  const room = place.room === undefined ? undefined : place.rooms[place.room];
  if (view.encounter && foe) return <MetCaption name={view.encounter.name} foe={foe} />;
  return (
    room && (
      <div className="paper delving-caption delving-room">
        <h2>{room.name}</h2>
        <p>{[room.description, ...room.clues].join(' ')}</p>
      </div>
    )
  );
}

export function LevelMap(): ReactNode {
  const { view, shown, live, draft, revise, refusal, act, pickSpot } = useControls();
  const place = view.place as DungeonView;
  const { map, at, depth, name, lightFeet, marks, perilous } = place;
  const [pointed, point] = useKeyed<Cell | Door | undefined>(String(shown.step), undefined);
  const lit = useMemo(() => sight(groundOf(map), at, lightFeet / FEET_PER_SQUARE), [map, at, lightFeet]);
  const foes = foesOf(view).filter(isAlive);
  const isFree = live && view.question?.kind === 'leisure' && !pickSpot;
  const bound = isFree ? (draft.at ?? pointed) : undefined;
  const route = useMemo(() => {
    if (bound === undefined) return undefined;
    return routeFor(
      place,
      typeof bound === 'number' ? { to: 'cell', cell: bound } : { to: 'door', door: bound.id, then: 'open' },
    );
  }, [place, bound]);
  function choose(to: Cell): void {
    if (pickSpot) pickSpot(pointOf(to));
    else if (!act({ type: 'walk', to })) revise({ note: refusal({ type: 'walk', to }) });
  }
  return (
    <>
      <DungeonBoard
        key={`${place.siteName} ${depth}`}
        label={`Level ${depth}: ${name}`}
        map={map}
        lit={view.seesAll ? undefined : lit}
        focus={at}
        tints={[{ look: 'danger', cells: perilous, legend: 'monsters were left here' }]}
        spots={isFree ? spotsOf(place, (picked) => revise({ at: picked })) : []}
        onSquare={pickSpot || isFree ? choose : undefined}
        onPoint={(next) => next === pointed || point(next)}
      >
        {marks.map(({ kind, at: cell }, index) => (
          <Prop
            key={index}
            at={cell}
            icon={MARK_ICONS[kind]}
            look={kind === 'trap' || kind === 'monsters' ? 'danger' : undefined}
          />
        ))}
        {route && <Trail path={[at, ...route]} />}
        {place.foesAt !== undefined && foes[0] && (
          <Token
            at={place.foesAt}
            icon={iconOf(foes[0])}
            side={REFEREE}
            badge={foes.length > 1 ? foes.length : undefined}
          />
        )}
        <Token at={at} icon={torch} side={PARTY} badge={livingOf(view).length} />
      </DungeonBoard>
      <Caption place={place} />
    </>
  );
}
