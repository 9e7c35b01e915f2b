/** Kills a server at random moments of play, and fails if an action is lost or applied twice: `tsx bench/kills.ts [kills]`. */
import { killRepeatedly } from './hosting/durability.ts';

const kills = Number(process.argv[2] ?? 50);
const { games, acknowledged, interrupted, storedUnanswered } = await killRepeatedly(kills);
console.log(`${kills} kills in ${games} games: all ${acknowledged} acknowledged actions are stored, once each.`);
console.log(
  `${interrupted} were cut off unanswered; ${storedUnanswered} of those had been stored, and were refused when sent again.`,
);
