/** A holding seen from the road: what stands in ink, and what is on order in outline. */
import type { ReactNode } from 'react';
import { type Holding, orderText } from '../../../../games/delving/domain/index.ts';

interface Shape {
  readonly width: number;
  readonly height: number;
  readonly top: 'battlements' | 'gable' | 'pickets';
  readonly gate?: boolean;
}

/** In feet, roughly, from the middle of the picture outwards. */
const SHAPES: Readonly<Record<string, Shape>> = {
  keep: { width: 65, height: 84, top: 'battlements', gate: true },
  barbican: { width: 85, height: 56, top: 'battlements', gate: true },
  'round-tower': { width: 35, height: 60, top: 'battlements', gate: true },
  'small-tower': { width: 25, height: 70, top: 'battlements' },
  'square-tower': { width: 45, height: 50, top: 'battlements', gate: true },
  gatehouse: { width: 55, height: 38, top: 'battlements', gate: true },
  'stone-building': { width: 50, height: 28, top: 'gable', gate: true },
  'wooden-building': { width: 44, height: 22, top: 'gable' },
  barbette: { width: 15, height: 36, top: 'battlements' },
  bastion: { width: 55, height: 26, top: 'battlements' },
  'curtain-wall': { width: 75, height: 24, top: 'battlements' },
  palisade: { width: 60, height: 12, top: 'pickets' },
};
const [WIDTH, GROUND, MOST_OF_A_KIND] = [640, 104, 4];

function outline({ width, height, top, gate }: Shape, left: number): string {
  const tops = {
    battlements: `h5${'v5h5v-5h5'.repeat(Math.floor(width / 10))}`,
    gable: `l${width / 2} -16l${width / 2} 16`,
    pickets: 'l2.5 -4l2.5 4'.repeat(width / 5),
  };
  const middle = left + width / 2;
  const door = gate ? `M${middle - 6} ${GROUND}v-10a6 6 0 0 1 12 0v10z` : '';
  const slit = height >= 50 ? `M${middle - 1.5} ${GROUND - height + 16}h3v11h-3z` : '';
  return `M${left} ${GROUND}v${-height}${tops[top]}V${GROUND}z${door}${slit}`;
}

type Works = Pick<Holding, 'name' | 'built' | 'orders'>;

export function Skyline({ holding: { name, built, orders } }: { readonly holding: Works }): ReactNode {
  const pieces = Object.entries(SHAPES).flatMap(([id, shape]) => {
    const standing = built[id] ?? 0;
    const count = orders.reduce((sum, order) => sum + (order.structure === id ? order.count : 0), standing);
    return Array.from({ length: Math.min(MOST_OF_A_KIND, count) }, (_, index) => ({ shape, stands: index < standing }));
  });
  let west = (WIDTH - (pieces[0]?.shape.width ?? 0)) / 2;
  let east = west;
  const drawn: ReactNode[] = [];
  for (const [index, { shape, stands }] of pieces.entries()) {
    const left = index % 2 === 0 ? east : west - shape.width;
    [west, east] = [Math.min(west, left), Math.max(east, left + shape.width)];
    drawn.push(<path key={index} d={outline(shape, left)} className={stands ? 'stands' : 'planned'} />);
  }
  const what = Object.entries(built).map(([id, count]) => orderText(id, count));
  return (
    <svg
      className="ledger-skyline"
      viewBox={`0 0 ${WIDTH} 116`}
      preserveAspectRatio="xMidYMax slice"
      role="img"
      aria-label={`${name}: ${what.join(', ') || 'a bare site'}`}
    >
      <path className="far" d="M0 78q70-34 150-8t150-16 170 14 170-16V116H0z" />
      <path className="near" d={`M0 112q120-8 200-8h240q80 0 200 8V116H0z`} />
      {drawn}
    </svg>
  );
}
