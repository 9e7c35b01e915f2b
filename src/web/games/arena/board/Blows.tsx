import type { ReactNode } from 'react';
import { isRanged } from '../../../../games/arena/attack.ts';
import type { AttackEvent } from '../../../../games/arena/events.ts';
import { Burst, Callout, Missile, type MissileShape, partOf } from '../../../widgets/Effects.tsx';
import { Glyph } from '../../../widgets/Glyph.tsx';
import { itemIcon } from '../icons.ts';
import type { LayerProps } from '../kit.ts';
import { IMPACT } from './Counters.tsx';
import { useProjection } from './projection.ts';
import type { Beat } from './timeline.ts';

/** What is thrown flies as itself. */
const SHAPES: Partial<Record<AttackEvent['manner'], MissileShape>> = {
  shoot: 'arrow',
  spell: 'spell',
  breath: 'flame',
};

function verdict({ hit, wound }: AttackEvent): string {
  if (!hit) return 'miss';
  if (!wound) return 'hit';
  return wound.hits > 0 ? `−${wound.hits}` : 'no harm';
}

function Blow({ beat }: { readonly beat: Beat<AttackEvent> }): ReactNode {
  const { center } = useProjection();
  const { manner, weapon, hit, wound } = beat.event;
  const [from, to] = [center(beat.event.from), center(beat.event.to)];
  return (
    <>
      {isRanged(beat.event) && (
        <Missile from={from} to={to} shape={SHAPES[manner]} timing={partOf(beat, 0, IMPACT)}>
          <Glyph path={itemIcon(weapon)} size={26} />
        </Missile>
      )}
      {hit && <Burst at={to} look="harm" timing={partOf(beat, IMPACT, 0.7)} />}
      <Callout at={to} look={wound?.hits ? 'harm' : undefined} timing={partOf(beat, IMPACT)}>
        {verdict(beat.event)}
      </Callout>
    </>
  );
}

/** The blows and missiles of the step on show. */
export function Blows({ beats, step }: LayerProps): ReactNode {
  return beats.map(
    ({ event, ...timing }, index) =>
      event.type === 'attack' && <Blow key={`${step} ${index}`} beat={{ event, ...timing }} />,
  );
}
