import { fight } from '../kit.ts';

export { fight };
export const WE_START = [6, 1];
export const THEY_START = [1, 6];
export const WAIT = { do: 'wait' };
export const STRIKE = { do: 'strike' };

/** A heroic fighter of armor class 9, and a normal one. */
export const hero = (more = {}) => ({
  name: 'Hero',
  class: 'fighter',
  level: 4,
  hp: 60,
  weapon: 'sword',
  custom: true,
  ...more,
});
export const novice = (more = {}) => hero({ name: 'Novice', level: 1, ...more });

/** One turn. Intentions are by name, and name their targets; anyone left out waits. */
export function turn(game, intents = {}, faces = []) {
  const withIds = (intent) => ({ ...intent, ...(intent.target && { target: game.named(intent.target).id }) });
  game.settle();
  const number = game.state.record.turn;
  game.load(...faces);
  while (game.next().kind === 'prompt' && game.state.record.turn === number) {
    const { front, rear } = game.view().battle.ranks[game.next().side];
    const declared = [...front, ...rear].map((id) => [id, withIds(intents[game.state.creatures[id].name] ?? WAIT)]);
    game.act({ type: 'fight-turn', intents: Object.fromEntries(declared) });
  }
  return game;
}

/** A hero, or whoever is given, against one monster called It. */
export function versus(monster, figure = hero(), more = {}) {
  return fight([figure].flat(), [{ monster, name: 'It', hp: 30, ...more }]);
}

/** The monster strikes first, with these faces. */
export const mauled = (monster, faces, figure = hero()) =>
  turn(versus(monster, figure), { It: STRIKE }, [...THEY_START, ...faces]);

export const itemId = (creature, gear) => creature.items.find((item) => item.gear === gear).id;
export const conditionsOf = (creature) => creature.conditions.map(({ id }) => id);
export const labels = (event) => event.modifiers.map(({ label, value }) => `${label} ${value}`);

/** Changes how a set fight opened. */
export function reopen(game, opening) {
  const { battle } = game.state;
  Object.assign(battle, { opening: { ...battle.opening, ...opening }, surprised: opening.surprised ?? [] });
  battle.feet = opening.feet ?? battle.feet;
  return game;
}
