import { gameNamed } from '../../games/index.ts';
import { type Parcel, unpack } from './parcel.ts';
import { type Errand, plan, type Plan } from './plan.ts';

export interface Task {
  readonly game: string;
  /** Its position's state is in the parcel. */
  readonly errand: Errand;
  readonly parcel: Parcel;
}

export default function think({ game, errand, parcel }: Task): Plan {
  return plan(gameNamed(game), { ...errand, position: { ...errand.position, state: unpack(parcel) } });
}
