/** A referee's overruling. */
import type { Edict, Refereeing, Spot } from '../../core/edict.ts';
import { must, Refusal } from '../../core/errors.ts';
import { type Cell, cellAt, isSeen, pointOf, terrainAt, withDoor, withSeen, cellsIn } from '../../dungeon/index.ts';
import { beginEncounter } from './combat/halves.ts';
import { slay } from './combat/injury.ts';
import { settle } from './ending.ts';
import type { CavernPlay } from './events.ts';
import { layRoom, lookAround, setOut } from './exploration/discovery.ts';
import { modelWithId, mostVit, tallyOf } from './models.ts';
import { addToTally, enter, isVacant, vacancyNear } from './roll-call.ts';
import { figureSchema, sheetOf } from './setup/figures.ts';
import { type CavernState, type CavernTypes, GAMES_MASTER, PARTY } from './state.ts';

function square(state: CavernState, [x, y]: Spot): Cell {
  const { width, height } = state.crawl.map;
  const cell = cellAt(x, y);
  const inside = Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height;
  if (!inside || !isVacant(state, cell)) throw new Refusal('Choose an empty square of floor.');
  return cell;
}

function add(state: CavernState, { side, figure, at }: Extract<Edict, { type: 'add' }>): string {
  const { data, error } = figureSchema.safeParse(figure);
  if (!data) throw new Refusal(error.issues[0]?.message ?? 'That is not a figure.');
  if (side !== PARTY && (side !== GAMES_MASTER || state.phase === 'town')) throw new Refusal('That side is not here.');
  const near = (state.models.findLast((model) => model.side === side) ?? state.models[0])?.at ?? state.crawl.start;
  const cell = at ? square(state, at) : vacancyNear(state, near, state.phase !== 'town');
  if (cell === undefined) throw new Refusal('There is no room.');
  const monster = { sheet: sheetOf(data), ...(data.name && { name: data.name }) };
  if (side === GAMES_MASTER && !isSeen(state.exploration, cell)) {
    state.lurking = [...state.lurking, { members: [{ ...monster, at: cell }], stance: 'alert' }];
    return '';
  }
  return `The referee brings in ${enter(state, side, monster, cell).name}.`;
}

function reveal(state: CavernState, area: string, play: CavernPlay): string {
  const { rooms, doors } = state.crawl.map;
  const door = doors.find(({ id }) => `door ${id}` === area);
  if (door) state.exploration = withDoor(state.exploration, door, 'shut');
  const room = rooms.find(({ key }) => `room ${key}` === area);
  if (!room) return 'The referee shows a secret door.';
  layRoom(state, room, undefined, play);
  const cells = cellsIn(room.area);
  state.exploration = withSeen(state.exploration, cells);
  for (const group of state.lurking)
    if (group.members.some(({ at }) => cells.includes(at))) setOut(state, group, undefined, play);
  return 'The referee lays a room on the table.';
}

/** Gives what to tell the table; nothing, if it must stay secret. */
function carryOut(state: CavernState, edict: Edict, play: CavernPlay): string {
  if (edict.type === 'add') return add(state, edict);
  if (edict.type === 'reveal') return reveal(state, edict.area, play);
  const model = must(modelWithId(state, edict.figure));
  if (edict.type === 'move') {
    model.at = square(state, edict.to);
    state.exploration = withSeen(state.exploration, [model.at]);
    return `The referee moves ${model.name}.`;
  }
  if (edict.type === 'remove' || (edict.key === 'vit' && edict.value === 0 && !model.sheet.hero)) {
    slay(state, model, 'the referee', play);
    return `The referee removes ${model.name}.`;
  }
  const { key, value } = edict;
  if (key === 'vit') model.vit = value;
  else if (key === 'shaken') model.shaken = value ? 'fresh' : null;
  else if (key === 'venom') model.venom = value;
  else if (key === 'gold') state.gold = value;
  else addToTally(state, model, 'points', value - tallyOf(state, model).points);
  return `The referee sets ${model.name}’s ${key === 'vit' ? 'VIT' : key} to ${value}.`;
}

export const referee: Refereeing<CavernTypes> = {
  axes: ['x', 'y'],
  pieces: (view) =>
    view.models.map((model) => ({
      id: model.id,
      name: model.name,
      side: model.side,
      ...(view.phase !== 'town' && { at: pointOf(model.at) }),
      numbers: [
        { key: 'vit', label: 'VIT', value: model.vit, least: view.phase === 'town' ? 1 : 0, most: mostVit(model) },
        ...(view.phase === 'encounter'
          ? [{ key: 'shaken', label: 'Shaken', value: Number(model.shaken !== null), least: 0, most: 1 }]
          : []),
        { key: 'venom', label: 'Venom rolls', value: model.venom, least: 0, most: 5 },
        ...(model.sheet.hero
          ? [
              { key: 'points', label: 'Advancement points', value: tallyOf(view, model).points, least: 0, most: 1e6 },
              { key: 'gold', label: 'The party’s gold', value: view.gold, least: 0, most: 1e6 },
            ]
          : []),
      ],
    })),
  hiddenAreas({ secrets, map, phase }) {
    if (!secrets || phase === 'town') return [];
    const dark = (cell: Cell): boolean => terrainAt(map, cell) === 'unknown' && terrainAt(secrets.map, cell) !== 'rock';
    const rooms = secrets.map.rooms.filter(({ area }) => cellsIn(area).some(dark));
    const doors = secrets.map.doors.filter(({ state }) => state === 'hidden');
    return [
      ...rooms.map(({ key, name }) => ({ id: `room ${key}`, name: name ? `${key}: ${name}` : `Room ${key}` })),
      ...doors.map(({ id, at }) => ({ id: `door ${id}`, name: `Secret door at ${pointOf(at).join(', ')}` })),
    ];
  },
  overrule(state, edict, play) {
    const text = carryOut(state, edict, play);
    if (!text)
      return play.tell({ type: 'notice', text: 'The referee hides a monster in the dark.' }, { sides: [GAMES_MASTER] });
    play.tell({ type: 'notice', text });
    const { pending } = state;
    if (pending && (pending.kind !== 'advance' || !modelWithId(state, pending.figure))) state.pending = null;
    state.march = null;
    if (state.phase === 'exploration' && state.models.some(({ side }) => side !== PARTY)) beginEncounter(state, PARTY);
    for (const model of state.phase === 'town' ? [] : [...state.models]) lookAround(state, model, secretly(play))?.();
    settle(state, play);
  },
};

/** An edict rolls only secret dice. */
function secretly(play: CavernPlay): CavernPlay {
  const dice = Object.create(play.dice) as CavernPlay['dice'];
  dice.roll = (count, sides, note) => play.dice.roll(count, sides, { why: note?.why ?? '', secret: true });
  return {
    dice,
    listening: play.listening,
    world: (key) => play.world(key),
    tell: (event, audience) => play.tell(event, audience),
  };
}
