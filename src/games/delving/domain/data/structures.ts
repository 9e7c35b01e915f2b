/** Tables 2.26 and 2.27. The costs are the book's; `cover` is a stand-in for what a wall is worth in a fight. */
import { toId } from '../../../../core/names.ts';

export interface Structure {
  readonly id: string;
  readonly name: string;
  readonly cost: number;
  readonly summary: string;
  /** Of Table 2.27. */
  readonly fixture: boolean;
  /** What attacks on those who stand behind it lose. */
  readonly cover?: number;
  /** It can be lived in. */
  readonly roofed?: boolean;
  /** Raiders spend a turn under fire in getting past it. */
  readonly obstacle?: boolean;
  /** The damage that it does to raiders on their way in, and the turns between shots. */
  readonly shot?: readonly [damage: string, turns: number];
  /** It takes the cover from another's walls. */
  readonly siege?: boolean;
  /** Of these, one must stand first. `walls` is anything that is roofed or gives cover. */
  readonly needs?: readonly string[] | 'walls';
  /** Half price, for each of these that stands or is ordered with no such discount taken. */
  readonly pairedWith?: string;
}

type Row = readonly [name: string, cost: number, summary: string, more?: Partial<Structure>];

const rows = (fixture: boolean, list: readonly Row[]): Structure[] =>
  list.map(([name, cost, summary, more]) => ({ id: toId(name), name, cost, summary, fixture, ...more }));

const TOWER = { cover: 3, roofed: true };
const IN_WALLS = { needs: 'walls' } as const;

export const STRUCTURES: readonly Structure[] = [
  ...rows(false, [
    ['Round tower', 10_000, '20 ft across and 30 high.', TOWER],
    ['Small tower', 5000, '15 ft across and 40 high.', { ...TOWER, cover: 2 }],
    ['Square tower', 4000, '30 ft a side and 30 high.', { ...TOWER, cover: 2 }],
    ['Keep', 80_000, 'A 60 ft tower in a ring of wall, with a gatehouse.', { ...TOWER, cover: 4, obstacle: true }],
    ['Gatehouse', 9000, 'With iron gate, portcullis and drawbridge.', { ...TOWER, obstacle: true }],
    ['Barbican', 14_000, 'Twin 40 ft towers and the wall between.', { ...TOWER, obstacle: true }],
    ['Curtain wall', 3500, '100 ft long and 15 high.', { cover: 2, obstacle: true }],
    ['Bastion', 3000, 'A half circle of wall, 80 ft across.', { cover: 2 }],
    ['Barbette', 1000, 'A turret where walls meet.', { cover: 3, needs: ['curtain-wall', 'bastion', 'keep'] }],
    ['Palisade', 500, '100 ft of pickets, 8 high.', { cover: 1 }],
    ['Ditch', 500, '100 ft long. Half price with a rampart.', { obstacle: true, pairedWith: 'rampart' }],
    ['Rampart', 500, '100 ft of earth. Half price with a ditch.', { cover: 1, pairedWith: 'ditch' }],
    ['Stone building', 2500, 'Two floors, 40 ft by 20.', { roofed: true }],
    ['Wooden building', 500, 'Two floors, 40 ft by 20.', { roofed: true }],
  ]),
  ...rows(true, [
    ['Arrow slit', 10, 'Ten of them add 1 to the cover.', IN_WALLS],
    ['Heavy catapult', 400, '3-18 damage, every third turn.', { shot: ['3-18', 3] }],
    ['Light catapult', 300, '2-12 damage, every second turn.', { shot: ['2-12', 2] }],
    ['Cauldron', 50, 'Pours 2-12 damage on a raider, once.', { ...IN_WALLS, shot: ['2-12', Infinity] }],
    ['Drawbridge', 2000, 'Crosses a ditch.', { obstacle: true, needs: ['ditch'] }],
    ['Portcullis', 2000, 'An iron grate for a gateway.', { ...IN_WALLS, obstacle: true }],
    ['Iron door', 50, 'Three make a gate.', IN_WALLS],
    ['Reinforced door', 20, 'Three make a gate.', IN_WALLS],
    ['Wooden door', 10, 'Three make a gate.', IN_WALLS],
    ['Stone stairs', 90, 'A rise of 10 ft.', IN_WALLS],
    ['Wooden stairs', 30, 'A rise of 10 ft.', IN_WALLS],
    ['Window', 10, 'Glazed, and 3 ft square.', IN_WALLS],
    ['Battering ram', 1000, 'For storming the gates of others.', { siege: true }],
    ['Siege tower', 2000, 'For storming the walls of others.', { siege: true }],
  ]),
];

export const structureOf = (id: string): Structure | undefined => STRUCTURES.find((each) => each.id === id);
