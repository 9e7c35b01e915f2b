import { type ReactNode, useMemo } from 'react';
import horseHead from '~icons/horse-head';
import hiking from '~icons/hiking';
import { capitalized, counted } from '../../../../core/words.ts';
import {
  chartedAt,
  daysOfFood,
  type DelvingView,
  everyCharted,
  foesOf,
  has,
  isAlive,
  keptWorld,
  isTreasure,
  type Lead,
  livingOf,
  PARTY,
  planRoute,
  REFEREE_SEES,
  type Route,
  whereText,
  wildsIn,
  type WildsView,
} from '../../../../games/delving/index.ts';
import { hexesAbout, hexOutline, mapPoint, type Scenery } from '../../../../games/delving/world/index.ts';
import { coordinatesOf, type Hex } from '../../../../hex/index.ts';
import { sideColor } from '../../../widgets/side-color.ts';
import { useKeyed } from '../../use-keyed.ts';
import { useControls } from '../controls.ts';
import { MetCaption } from '../MetCaption.tsx';
import { Anchorage, voyageIcon } from '../sea/Anchorage.tsx';
import { Logbook } from '../sea/Logbook.tsx';
import { HexBoard } from './HexBoard.tsx';
import './wilds.css';
import { daysText, hexFeatures, hexTitle } from './words.ts';

/** The party's chart; or for the referee, the land as it is. */
function hexesFor({ chart, truth }: Pick<WildsView, 'chart' | 'truth'>, homeName: string): Scenery[] {
  if (!truth) return everyCharted(chart);
  const world = keptWorld(truth.seed, homeName);
  const hexes = new Set([...everyCharted(chart).map(({ at }) => at), ...hexesAbout(truth.at, REFEREE_SEES)]);
  return [...hexes].map((hex) => truth.changed[hex] ?? world(hex));
}

const partyIcon = (view: DelvingView): string =>
  livingOf(view).some((each) => has(each, 'mounted')) ? horseHead : hiking;

function placed(hex: Hex): { transform: string } {
  const { x, y } = mapPoint(hex);
  return { transform: `translate(${x}px, ${y}px)` };
}

/** It stands above a landmark, so as not to hide it. */
function PartyToken({ at, believed }: { readonly at: Hex; readonly believed?: boolean }): ReactNode {
  const { view } = useControls();
  const aside = chartedAt(wildsIn(view).chart, at)?.landmark;
  return (
    <g className="wilds-party" data-believed={believed} style={placed(at)} color={sideColor(PARTY)}>
      <path className="wilds-here" d={hexOutline(0)} />
      <g transform={aside && 'translate(-20 -22) scale(0.85)'}>
        <circle r="17" />
        <path d={voyageIcon(view) ?? partyIcon(view)} transform="translate(-12 -12) scale(0.047)" />
      </g>
    </g>
  );
}

function Cross({ lead }: { readonly lead: Lead }): ReactNode {
  return (
    <g className="wilds-lead" style={placed(lead.at)}>
      {!isTreasure(lead) ? (
        <text x="18" y="-12">
          {lead.kind === 'quest' ? '!' : '?'}
        </text>
      ) : (
        <path d="M-9-9l18 18m0-18l-18 18" />
      )}
    </g>
  );
}

function routeText(view: DelvingView, route: Route): string {
  const food = daysOfFood(view);
  const hunger = route.days > food ? ` There is food for ${counted(food, 'day')}.` : '';
  return `${capitalized(counted(route.path.length, 'hex', 'hexes'))}, ${daysText(route.days)} on the move.${hunger}`;
}

/** Who has been met; or else the hex that is pointed at, or the party's own. */
function Caption({ pointed, route }: { readonly pointed?: Hex; readonly route?: Route | string }): ReactNode {
  const { view } = useControls();
  const { at, chart, leads } = wildsIn(view);
  const foe = foesOf(view).find(isAlive);
  if (view.encounter && foe) return <MetCaption name={view.encounter.name} foe={foe} />;
  const hex = pointed ?? at;
  const drawn = chartedAt(chart, hex);
  const tales = leads
    .filter((lead) => lead.at === hex)
    .map(({ text, guard }) => (guard ? `${text} Last seen guarded by ${guard.name}.` : text));
  return (
    <div className="paper delving-caption wilds-caption" aria-live="polite">
      <h2>{hexTitle(drawn)}</h2>
      <p>{[drawn && hexFeatures(drawn), hex !== at && `${whereText(at, hex)}.`, ...tales].filter(Boolean).join(' ')}</p>
      {route && (
        <p data-refused={typeof route === 'string'}>{typeof route === 'string' ? route : routeText(view, route)}</p>
      )}
    </div>
  );
}

export function HexMap(): ReactNode {
  const { view, shown, live, previewed, revise, refusal, act, pickSpot } = useControls();
  const { at, chart, leads, bound, truth } = wildsIn(view);
  const homeName = view.campaign?.town ?? '';
  const hexes = useMemo(() => hexesFor({ chart, truth }, homeName), [chart, truth, homeName]);
  const [hovered, point] = useKeyed<Hex | undefined>(String(shown.step), undefined);
  const isFree = live && view.question?.kind === 'leisure';
  const pointed = previewed?.type === 'travel' ? previewed.to : hovered;
  const goal = pointed ?? bound;
  const route = useMemo(
    () => (goal === undefined || goal === at ? undefined : planRoute(view, goal)),
    [view, goal, at],
  );
  function choose(to: Hex): void {
    if (pickSpot) return pickSpot(coordinatesOf(to));
    const action =
      to === at && chartedAt(chart, at)?.landmark ? ({ type: 'visit' } as const) : ({ type: 'travel', to } as const);
    if (!act(action)) revise({ note: refusal(action) });
  }
  const points = typeof route === 'object' ? [at, ...route.path].map(mapPoint) : [];
  return (
    <>
      <HexBoard
        hexes={hexes}
        focus={truth?.at ?? at}
        marked={leads.map((lead) => lead.at)}
        onChoose={pickSpot || isFree ? choose : undefined}
        onPoint={(hex) => hex === hovered || point(hex)}
      >
        {goal !== undefined && (
          <path className="wilds-pointed" data-refused={typeof route === 'string'} d={hexOutline(goal)} />
        )}
        <polyline className="wilds-route" points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
        {leads.map((lead) => (
          <Cross key={`${lead.kind} ${lead.at}`} lead={lead} />
        ))}
        <Anchorage />
        {truth && truth.at !== at && <PartyToken at={at} believed />}
        <PartyToken at={truth?.at ?? at} />
      </HexBoard>
      <Logbook />
      <Caption pointed={pointed} route={pointed === undefined ? undefined : route} />
    </>
  );
}
