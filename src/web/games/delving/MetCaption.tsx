import type { ReactNode } from 'react';
import { capitalized } from '../../../core/words.ts';
import { type Creature, REFEREE, statLine } from '../../../games/delving/index.ts';
import { Medallion } from '../../widgets/Medallion.tsx';
import { iconOf } from './icons.ts';

/** Over a map: whom the party has met, and the numbers of one of them. */
export function MetCaption({ name, foe }: { readonly name: string; readonly foe: Creature }): ReactNode {
  return (
    <div className="paper delving-caption delving-met">
      <Medallion icon={iconOf(foe)} side={REFEREE} />
      <div>
        <h2>{capitalized(name)}</h2>
        <p>{statLine(foe)}</p>
      </div>
    </div>
  );
}
