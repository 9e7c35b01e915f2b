import { gameNamed } from '../../src/games/index.ts';
import { gather } from './friends-kit.ts';
import { TestServer } from './kit.ts';

const PARTY = [
  { role: 'player', side: 0, host: true },
  { role: 'player', side: 0 },
];
export const fighters = [
  { name: 'Ada', class: 'fighter', gold: 70 },
  { name: 'Bors', class: 'fighter', gold: 31 },
];
export const inTown = (figures) => ({
  format: 1,
  game: 'delving',
  goal: { days: 1 },
  place: { town: 'Tollbridge' },
  sides: [{ name: 'The party', figures }, { name: 'The referee' }],
});

export async function shared(id, scenario, arrange = () => undefined) {
  const game = gameNamed(id);
  const start = (setup, play) => {
    const state = game.rules.start(setup, play);
    arrange(state, play);
    return state;
  };
  const server = await TestServer.hosted([{ ...game, rules: { ...game.rules, start } }]);
  const { id: table, host, friends } = await gather(server, PARTY, { scenario, players: ['human', 'tactician'] });
  return { server, table, host, bo: friends[0] };
}

export const heroesOf = ({ client }) => client.company.seats.find(({ id }) => id === client.company.you).heroes;
