import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Cell } from '../../../dungeon/index.ts';
import { Glyph } from '../Glyph.tsx';
import { sideColor } from '../side-color.ts';
import { centerOf, translation } from '../../../dungeon/drawing/geometry.ts';
import './Token.css';

/** The squares that a token passes through, first to last, and how long it takes at normal speed. */
export interface Stride {
  readonly key: number;
  readonly path: readonly Cell[];
  readonly milliseconds: number;
}

interface TokenProps {
  readonly at: Cell;
  readonly icon: string;
  readonly side: number;
  /** A number or a letter at its shoulder. */
  readonly badge?: string | number;
  /** An icon for its condition. */
  readonly mark?: string;
  readonly look?: 'spent' | 'down' | 'ghost';
  /** Without one, it slides straight to a new square. */
  readonly stride?: Stride;
}

const OCTAGON = 'M-7.3-17.5h14.6l10.2 10.2v14.6l-10.2 10.2h-14.6l-10.2-10.2v-14.6z';

/** A figure on a square. The first side's are round and the others' eight-sided, for those who cannot tell colours apart. */
export function Token({ at, icon, side, badge, mark, look, stride }: TokenProps): ReactNode {
  const element = useRef<SVGGElement>(null);
  const walk = useEffectEvent(() => {
    if (!stride || !element.current) return undefined;
    const pace = Number(getComputedStyle(element.current).getPropertyValue('--pace'));
    const frames = stride.path.map((cell) => ({ transform: translation(centerOf(cell), 'px') }));
    return element.current.animate(frames, stride.milliseconds * pace);
  });
  useLayoutEffect(() => {
    const animation = walk();
    return () => animation?.cancel();
  }, [stride?.key]);
  const style = { transform: translation(centerOf(at), 'px'), transition: stride && 'none' };
  return (
    <g ref={element} className="token" data-look={look} color={sideColor(side)} style={style}>
      <circle className="token-shadow" cy="2" r="18.5" />
      {side === 0 ? <circle className="token-disc" r="17" /> : <path className="token-disc" d={OCTAGON} />}
      <g className="token-icon">
        <Glyph path={icon} size={24} />
      </g>
      {mark && (
        <g className="token-mark" transform="translate(-13 -13)">
          <circle r="7.5" />
          <Glyph path={mark} size={12} />
        </g>
      )}
      {badge !== undefined && (
        <g className="token-badge" transform="translate(13 -13)">
          <circle r="7.5" />
          <text y="3.8">{badge}</text>
        </g>
      )}
    </g>
  );
}

/** Something that lies on a square, inked like the map: a chest, a trap. */
export function Prop({ at, icon, look }: { at: Cell; icon: string; look?: 'danger' | 'spent' }): ReactNode {
  return (
    <g className="prop" data-look={look} transform={translation(centerOf(at))}>
      <Glyph path={icon} size={28} />
    </g>
  );
}

/** A dotted line through squares. */
export function Trail({ path }: { readonly path: readonly Cell[] }): ReactNode {
  return <polyline className="trail" points={path.map((cell) => Object.values(centerOf(cell)).join()).join(' ')} />;
}
