export function duelOf(game, first, second) {
  const sides = [first, second].map((figure, side) => ({ name: side === 0 ? 'First' : 'Second', figures: [figure] }));
  return { format: 1, game, start: 'engaged', sides };
}

/** A duel in each game that is quick to count exactly. */
export const SMALL_DUELS = {
  melee: duelOf('melee', { monster: 'wolf', st: 5, custom: true }, { st: 6, dx: 15, ready: ['club'], custom: true }),
  wizard: duelOf('wizard', { monster: 'wolf', st: 5, custom: true }, { monster: 'giant-snake', st: 6, custom: true }),
  underearth: duelOf(
    'underearth',
    { monster: 'lion', st: 6, custom: true },
    { monster: 'lion', st: 8, dx: 10, custom: true },
  ),
  cavern: duelOf(
    'cavern',
    { monster: 'orc-warrior', gear: ['sword'] },
    { monster: 'orc-warrior', gear: ['axe', 'leather-jerkin'] },
  ),
  delving: duelOf(
    'delving',
    { class: 'fighter', level: 4, hp: 8, armor: 'plate', shield: true, weapon: 'sword' },
    { monster: 'minotaur', hp: 9 },
  ),
  deathmaze: duelOf('deathmaze', { woundPoints: 7, weapons: ['sword'], skills: { sword: 1 } }, { monster: 'troll' }),
};
