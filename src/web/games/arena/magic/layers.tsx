/** Magic on the board: terrain, marks on counters, and spells as they are cast. */
import type { ReactNode } from 'react';
import brickWall from '~icons/brick-wall';
import flame from '~icons/flame';
import sparkles from '~icons/sparkles';
import splash from '~icons/splash';
import { type ArenaEvent, type ArenaView, type Figure, findFigure, isFighting } from '../../../../games/arena/index.ts';
import { spellOf, unrealityOf } from '../../../../games/arena/magic/effects.ts';
import type { TerrainKind } from '../../../../games/arena/magic/state.ts';
import { NOWHERE } from '../../../../games/arena/magic/terrain.ts';
import type { Hex } from '../../../../hex/index.ts';
import { Burst, Callout } from '../../../widgets/Effects.tsx';
import { Glyph } from '../../../widgets/Glyph.tsx';
import { sideColor } from '../../../widgets/side-color.ts';
import { pointText, polar, useProjection } from '../board/projection.ts';
import type { LayerProps } from '../kit.ts';
import './layers.css';

/** In the order that they are painted. */
const GLYPHS: Readonly<Record<TerrainKind, string | undefined>> = {
  slippery: splash,
  shadow: undefined,
  fire: flame,
  wall: brickWall,
};

function Tag({
  hex,
  degrees,
  children,
}: {
  readonly hex: Hex;
  readonly degrees: number;
  readonly children: string;
}): ReactNode {
  const { center } = useProjection();
  return (
    <g className="magic-tag" transform={`translate(${pointText(polar(degrees, 24, center(hex)))})`}>
      <rect x="-26" y="-8" width="52" height="15" rx="7" />
      <text y="3.5">{children}</text>
    </g>
  );
}

export function Terrain({ view }: LayerProps): ReactNode {
  const { center, outline } = useProjection();
  return Object.entries(GLYPHS).flatMap(([kind, glyph]) =>
    view.terrain.map(
      (patch, index) =>
        patch.kind === kind && (
          <g key={`${kind} ${index}`} className="terrain" data-kind={kind} data-secret={patch.knownTo !== null}>
            <path d={outline(patch.hex)} />
            <g transform={`translate(${pointText(center(patch.hex))})`}>{glyph && <Glyph path={glyph} size={36} />}</g>
            {patch.unreal && (
              <Tag hex={patch.hex} degrees={90}>
                {patch.unreal}
              </Tag>
            )}
          </g>
        ),
    ),
  );
}

function Marks({ view, figure }: { readonly view: ArenaView; readonly figure: Figure }): ReactNode {
  const { center } = useProjection();
  if (figure.hex === NOWHERE) {
    if (figure.lastSeen === undefined) return null;
    return (
      <g
        className="last-seen"
        color={sideColor(figure.side)}
        transform={`translate(${pointText(center(figure.lastSeen))})`}
      >
        <circle r="20" />
        <text y="9">?</text>
      </g>
    );
  }
  const unreal = unrealityOf(view, figure);
  const spells = figure.effects.map(({ spell }) => spellOf(view, spell)).filter(({ sustainsBeing }) => !sustainsBeing);
  const tag = unreal ?? (spells.some(({ conceals }) => conceals) ? 'invisible' : undefined);
  return (
    <>
      {tag && (
        <Tag hex={figure.hex} degrees={figure.posture === 'standing' ? 90 : -90}>
          {tag}
        </Tag>
      )}
      {spells.length > 0 && (
        <g className="spellbound" transform={`translate(${pointText(polar(180, 24, center(figure.hex)))})`}>
          <circle r="9" />
          <Glyph path={sparkles} size={13} />
        </g>
      )}
    </>
  );
}

/** Whatever the view says of a figure is its viewer's to know, so an illusion is marked for its maker alone. */
export function SpellMarks({ view }: LayerProps): ReactNode {
  return view.figures.filter(isFighting).map((figure) => <Marks key={figure.id} view={view} figure={figure} />);
}

function calloutOf(event: ArenaEvent): string | undefined {
  switch (event.type) {
    case 'cast':
      if (event.multiplier === 0) return 'fails';
      return typeof event.spell === 'string' ? 'casts…' : event.spell.name;
    case 'harm':
      return event.wound.hits > 0 ? `−${event.wound.hits}` : 'no harm';
    case 'disbelieve':
      return 'disbelieves';
    case 'glimpse':
      return event.figure.name;
    case 'figure':
      return event.what === 'vanished' ? 'vanishes' : undefined;
    default:
      return undefined;
  }
}

export function Spellwork({ view, beats, step }: LayerProps): ReactNode {
  const { center } = useProjection();
  return beats.map((beat, index) => {
    const { event } = beat;
    const figure = 'figure' in event ? findFigure(view, event.figure.id) : undefined;
    const hex = event.type === 'glimpse' ? event.hex : figure?.hex;
    const words = calloutOf(event);
    if (hex === undefined || (!words && event.type !== 'magic')) return null;
    return (
      <g key={`${step} ${index}`}>
        <Burst at={center(hex)} look="magic" timing={beat} />
        {words && (
          <Callout at={center(hex)} look={event.type === 'harm' ? 'harm' : undefined} timing={beat}>
            {words}
          </Callout>
        )}
      </g>
    );
  });
}
