import type { Monster } from '../edition.ts';
import { dice, naturalWeapon } from '../gear.ts';

export const DRAGONS: readonly Monster[] = [
  {
    id: 'small-dragon',
    name: 'Small dragon',
    st: 30,
    dx: 13,
    iq: 16,
    ma: 6,
    traits: {
      size: 4,
      hide: 3,
      flyingMa: 16,
      nature: 'dragon',
      natural: naturalWeapon('claw', 'Claw', dice(2, -2)),
      breath: { damage: dice(2), cost: 3 },
    },
    note: 'covers 4 hexes, flies at MA 16, also breathes 2d for 3 ST, and lashes its tail',
  },
  {
    id: 'dragon',
    name: 'Dragon',
    st: 60,
    dx: 14,
    iq: 20,
    ma: 8,
    traits: {
      size: 7,
      hide: 5,
      flyingMa: 20,
      nature: 'dragon',
      natural: naturalWeapon('claw', 'Claw', dice(2)),
      breath: { damage: dice(3), cost: 5 },
    },
    note: 'covers 7 hexes, flies at MA 20, also breathes 3d for 5 ST, and lashes its tail',
  },
];
