export function duelOf(game, first, second) {
  const sides = [first, second].map((figure, side) => ({ name: side === 0 ? 'First' : 'Second', figures: [figure] }));
  return { format: 1, game, start: 'engaged', sides };
}

/** A duel in each game that is quick to count exactly. */
export const SMALL_DUELS = {
  melee: duelOf('melee', { monster: 'wolf', st: 5, custom: true }, { st: 6, dx: 15, ready: ['club'], custom: true }),
  deathmaze: duelOf('deathmaze', { woundPoints: 7, weapons: ['sword'], skills: { sword: 1 } }, { monster: 'troll' }),
};
