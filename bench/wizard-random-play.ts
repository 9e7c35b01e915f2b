/** Random play between wizards with random legal spell lists: `tsx bench/wizard-random-play.ts [games]`. */
import { SPELLS } from '../src/games/arena/spells/index.ts';
import { castInRandomPlay } from '../test/games/arena/wizard/random-duels.ts';

const games = Number(process.argv[2] ?? 300);
const casts = castInRandomPlay(games);
const total = [...casts.values()].reduce((sum, count) => sum + count, 0);
const missing = [...SPELLS.keys()].filter((id) => !casts.has(id));
console.log(`${games} games, ${total} castings, ${casts.size} of ${SPELLS.size} spells`, ...missing);
process.exitCode = missing.length > 0 ? 1 : 0;
