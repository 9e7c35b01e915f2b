import { describe, expect, it } from 'vitest';
import { gameNamed } from '../../src/games/index.ts';
import { builtInScenarios } from '../../src/server/built-in-scenarios.ts';
import { toyDocument, toyGame, toyScenario } from '../kit/toy-game.ts';
import { auditGame } from './audit.ts';
import { meddle } from './meddle.ts';

const cases = [
  { id: 'toy', game: toyGame, scenario: toyScenario, document: toyDocument },
  ...builtInScenarios().map((builtIn) => ({ ...builtIn, game: gameNamed(builtIn.scenario.game) })),
];

describe.each(cases)('$id', ({ id, game, scenario, document }) => {
  const everySide = (bot) => scenario.sideNames.map(() => bot);

  it('keeps the contract at every step of random play', () => {
    expect(() => auditGame(game, scenario, everySide('random'), id, { mostSteps: 150 })).not.toThrow();
  });

  it('keeps the contract to the end between tacticians', () => {
    expect(auditGame(game, scenario, everySide('tactician'), id, { inspect: 0.1 })).toMatchObject({ kind: 'outcome' });
  });

  it.runIf(game.rules.referee)('plays on whatever a referee overrules', () => {
    const figures = [{}, ...document.sides.flatMap((side) => side.figures ?? [])];
    const carriedOut = [1, 2, 3].map((round) => meddle(game, scenario, figures, `${id} ${round}`));
    expect(Math.max(...carriedOut)).toBeGreaterThan(0);
  });
});

describe('the suite itself', () => {
  const auditWith = (flaw) => () =>
    auditGame({ ...toyGame, rules: { ...toyGame.rules, ...flaw } }, toyScenario, ['random', 'random'], 'flawed');

  it('catches a leaked secret', () => {
    const view = (state, viewer) => ({ ...toyGame.rules.view(state, viewer), leak: state.charms });
    expect(auditWith({ view })).toThrow('A secret changes no byte');
  });

  it('catches a shallow clone', () => {
    expect(auditWith({ clone: (state) => ({ ...state }) })).toThrow();
  });
});
