import { table } from '../kit.ts';

export const LORD = { name: 'Lord', class: 'fighter', level: 9, hp: 50, armor: 'plate', shield: true, weapon: 'sword' };
export const MAGE = { name: 'Mage', class: 'magic-user', level: 9, hp: 25, weapon: 'dagger' };
export const ABBOT = { name: 'Abbot', class: 'cleric', level: 9, hp: 35, armor: 'plate', weapon: 'mace' };

/** A party in town. `spent` leaves out upkeep, which is the town's affair. */
export function company(figures, gold = 500_000, place = {}, seed = 'test') {
  const game = table({ place: { gold, ...place }, sides: [{ name: 'Party', figures }, { name: 'Referee' }] }, seed);
  return Object.assign(game, {
    id: (name) => game.named(name).id,
    spent: () => game.events('ledger-entry').reduce((sum, entry) => sum - entry.gold, 0),
    journal: () =>
      game
        .events('journal')
        .map(({ text }) => text)
        .join('\n'),
    engage(trade) {
      game.act({ type: 'engage', trade });
      return game.state.domain.specialists.at(-1).id;
    },
    /** Throws made for this purpose show these faces, in turn and then the last for ever. */
    rig(why, ...faces) {
      const roll = game.play.dice.roll.bind(game.play.dice);
      game.play.dice.roll = (count, sides, note) => {
        if (note?.why !== why) return roll(count, sides, note);
        const face = faces.length > 1 ? faces.shift() : faces[0];
        return { total: face * count, faces: Array(count).fill(face) };
      };
    },
  });
}
