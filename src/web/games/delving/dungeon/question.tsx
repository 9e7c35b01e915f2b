import { capitalized } from '../../../../core/words.ts';
import { type Cell, distance, type Door } from '../../../../dungeon/index.ts';
import { type DungeonView, hoardText, livingOf } from '../../../../games/delving/index.ts';
import { type Answer, backAnswer, type Controls, type Posed } from '../controls.ts';
import { leisureAnswers } from '../party/leisure.tsx';
import { causeToLeave, sensibleAction } from '../sensible.ts';

/** In squares. */
const CLOSE_AT_HAND = 4;
const COINS = ['copper', 'silver', 'gold'] as const;

export function doorName({ kind, state }: Door): string {
  if (kind === 'portcullis') return state === 'open' ? 'Raised portcullis' : 'Portcullis';
  if (state === 'open') return 'Open door';
  return state === 'tried' && kind !== 'door' ? `${capitalized(kind)} door` : 'Shut door';
}

function poseDoor(controls: Controls, door: Door): Posed {
  const doing = (how: 'open' | 'listen' | 'shut'): Answer => ({ action: { type: 'door', door: door.id, how } });
  const isOpen = door.state === 'open';
  return {
    title: `${doorName(door)}.`,
    answers: [backAnswer(controls), isOpen ? doing('shut') : { ...doing('listen'), hotkey: 'L' }],
    sensible: isOpen ? { action: { type: 'walk', to: door.at }, label: 'Walk there' } : doing('open'),
  };
}

function poseSquare(controls: Controls, { map, marks, piles, depth }: DungeonView, at: Cell): Posed {
  const here = marks.filter((mark) => mark.at === at);
  const stairs = map.stairs.find((each) => each.at === at && each.leads !== 'steps');
  const pile = piles.find((each) => each.at === at);
  const meddling: Answer[] = here.some(({ kind }) => kind === 'feature')
    ? livingOf(controls.view).map(({ id }) => ({ action: { type: 'meddle', at, figure: id } }))
    : [];
  const deeds: Answer[] = [{ action: { type: 'walk', to: at }, label: 'Walk there' }];
  if (meddling[0]) deeds.push(meddling[0]);
  if (stairs) {
    const label = stairs.leads === 'up' && depth === 1 ? 'Leave the dungeon' : `Go ${stairs.leads}`;
    deeds.push({ action: { type: 'stairs', at }, label });
  }
  if (here.some(({ kind }) => kind === 'treasure')) deeds.push({ action: { type: 'take', at } });
  return {
    title: `${stairs ? `Stairs ${stairs.leads}` : capitalized(here[0]?.label ?? 'A square').replace(/\.$/, '')}.`,
    detail: pile ? hoardText(pile.hoard) : meddling[1] && 'Options lets somebody else try.',
    sensible: deeds.pop(),
    answers: [backAnswer(controls), ...deeds],
    more: meddling.slice(1),
  };
}

/** The thing to meddle with, or the stairs down, that is close at hand. */
function nearby({ revise }: Controls, { marks, map, at: here }: DungeonView): Answer[] {
  const things = [
    ...marks.filter(({ kind }) => kind === 'feature'),
    ...map.stairs.filter(({ leads }) => leads === 'down').map(({ at }) => ({ at, label: 'Stairs down' })),
  ];
  const thing = things.find(({ at }) => distance(at, here) <= CLOSE_AT_HAND);
  return thing ? [{ label: `${capitalized(thing.label)}…`, hotkey: 'M', onPress: () => revise({ at: thing.at }) }] : [];
}

export function poseDungeon(controls: Controls): Posed {
  const { view, draft } = controls;
  const place = view.place as DungeonView;
  if (typeof draft.at === 'number') return poseSquare(controls, place, draft.at);
  if (draft.at) return poseDoor(controls, draft.at);
  const cause = causeToLeave(view);
  return {
    title: 'Where now?',
    detail: cause ?? 'Pick a square, a door or the stairs.',
    sensible: { action: sensibleAction(view) },
    answers: [
      { action: { type: 'go-home' }, hotkey: 'T' },
      ...nearby(controls, place),
      { action: { type: 'search' }, hotkey: 'S' },
      { action: { type: 'explore' }, hotkey: 'E' },
    ],
    more: [
      ...leisureAnswers(controls),
      { action: { type: 'rest' } },
      { action: { type: 'camp' } },
      { action: { type: 'light', on: place.doused } },
      ...COINS.filter((coin) => view.party.haul[coin] > 0).map((coin): Answer => ({
        action: { type: 'drop-coins', coin },
      })),
    ],
  };
}
