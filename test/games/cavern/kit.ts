/** Small fights and crawls, played with scripted dice. */
import { ScriptedDice } from '../../../src/core/dice/scripted.ts';
import { seededDice } from '../../../src/core/dice/seeded.ts';
import { Refusal } from '../../../src/core/errors.ts';
import { plainText } from '../../../src/core/story.ts';
import { cellAt } from '../../../src/dungeon/index.ts';
import { destinations } from '../../../src/games/cavern/combat/routes.ts';
import { cavern } from '../../../src/games/cavern/index.ts';
import { preview } from '../../../src/games/cavern/offers.ts';

const { rules } = cavern;

export const hero = (heroClass, more = {}) => ({ name: 'A', class: heroClass, ...more });
/** An orc warrior (MEL 2, FOR 2, BRA 3) with VIT to spare. */
export const orc = (more = {}) => ({
  name: 'B',
  monster: 'orc-warrior',
  custom: true,
  gear: ['axe'],
  stats: { vit: 10 },
  ...more,
});

export function game(document, faces = []) {
  const dice = new ScriptedDice(faces);
  const events = [];
  const play = { dice, listening: true, world: seededDice, tell: (event) => events.push(event) };
  const state = rules.start(cavern.scenarioSchema.parse({ format: 1, game: 'cavern', ...document }).setup, play);
  const run = () => {
    while (rules.next(state).kind === 'continue') rules.proceed(state, play);
  };
  const model = (name) => state.models.find((each) => each.name === name);
  const view = () => rules.view(state, rules.next(state).side ?? 0);
  const action = (name, { target, ...rest }) => ({
    ...rest,
    ...(name && { figure: model(name).id }),
    ...(target && { target: model(target).id }),
  });
  const table = {
    state,
    model,
    view,
    dice,
    log: () =>
      events
        .flatMap((event) => cavern.narrate(event, ['Heroes', 'GM']) ?? [])
        .map(plainText)
        .join('\n'),
    events,
    why: (name, wanted) => rules.refusal(view(), action(name, wanted)),
    preview: (name, wanted) => preview(view(), action(name, wanted)),
    /** Takes one action and stops, before the half moves on. */
    only(name, wanted, ...rolled) {
      const refusal = table.why(name, wanted);
      if (refusal) throw new Refusal(refusal);
      dice.add(...rolled);
      rules.apply(state, action(name, wanted), play);
      return table;
    },
    /** Takes one action and every automatic step after it, which must use up the dice. */
    act(name, wanted, ...rolled) {
      table.only(name, wanted, ...rolled);
      run();
      if (dice.unused.length > 0) throw new Error(`Unused dice: ${dice.unused}`);
      return table;
    },
    /** Stands a model so many squares east of another. */
    apart(squares, name = 'B', from = 'A') {
      model(name).at = model(from).at + squares;
      return table;
    },
    pathTo: (name, cell) => destinations(view(), model(name)).get(cell)?.path,
    carryOn: () => rules.carryOn(state, play),
  };
  run();
  return table;
}

const sides = (first, second) => [
  { name: 'One', figures: [first].flat() },
  { name: 'Two', figures: [second].flat() },
];

export const duel = (first, second = orc()) => game({ start: 'engaged', sides: sides(first, second) });

/** A on the west side of a long hall, with the first half, and B so many squares to the east. */
export function field(first, second = orc(), squares = 4) {
  const enemies = [second].flat().map((each, index) => ({ ...each, at: [2 + squares, 2 + index] }));
  const rows = new Array(7).fill('.'.repeat(32));
  return crawl(first, { map: { rows, start: [2, 2] }, key: [{ stance: 'relaxed', monsters: enemies }] });
}

export const crawl = (party, place, more = {}, faces = []) => game({ sides: sides(party, []), place, ...more }, faces);

/** The party's room, a door at [5, 1], a far room, and a secret door at [2, 4] into a closet. */
export function rooms(party, key = [], more = {}, door = '+') {
  const rows = ['##########', `#....${door}...#`, '#....#...#', '#....#...#', '##S#######', '#...######', '##########'];
  const map = {
    rows,
    start: [4, 1],
    rooms: [
      { key: 'near', at: [1, 1] },
      { key: 'far', at: [7, 1] },
    ],
  };
  const wandering = [{ monster: 'goblin-warrior', gear: ['axe'] }];
  return crawl(party, { map, key, wandering, reward: 100, ...more }, { goal: { reach: [8, 3] } });
}

export const DOOR = cellAt(5, 1) * 8;
export const HIT = { type: 'attack', target: 'B' };
export const sums = ({ modifiers }) => Object.fromEntries(modifiers.map(({ label, value }) => [label, value]));
export const charge = (table, name = 'A', target = 'B') => {
  const [from, to] = [table.model(name).at, table.model(target).at];
  return { type: 'attack', target, path: table.pathTo(name, to + Math.sign(from - to)) };
};
