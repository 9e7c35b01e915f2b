import { describe, expect, it } from 'vitest';
import {
  draftOf,
  gameOf,
  scenarioOf,
  tableOf,
  withNewSide,
  withRoster,
  withScenario,
} from '../../../src/web/pages/setup/draft.ts';

const duel = {
  format: 1,
  game: 'melee',
  stakes: 'arena',
  sides: [
    { name: 'Rome', entrance: 1, figures: [{ name: 'Flavius' }] },
    { name: 'Red', figures: [{ monster: 'wolf', count: 2 }] },
  ],
};

function withRosterFigure() {
  const draft = draftOf(duel);
  const side = draft.sides[1]!;
  const figures = [...side.figures, { figure: { name: 'Ada', experience: 0 }, rosterId: 'ada' }];
  return { ...draft, sides: draft.sides.with(1, { ...side, player: 'human', figures }) };
}

describe('a game being set up', () => {
  it('gives back the scenario that it came from, with the keys that only the game knows', () => {
    expect(scenarioOf(draftOf(duel))).toEqual(duel);
  });

  it('reads keys however the file spelled them', () => {
    const draft = draftOf({ Game: 'Melee', SIDES: [{ Name: 'Rome', Figures: [{ NAME: 'Flavius', ST: 12 }] }] });
    expect(gameOf(draft)).toBe('melee');
    expect(scenarioOf(draft).sides).toEqual([{ name: 'Rome', figures: [{ name: 'Flavius', ST: 12 }] }]);
  });

  it('seats a person first and the computer elsewhere, under unused names', () => {
    const draft = withNewSide(draftOf(duel));
    expect(tableOf(draft).players).toEqual(['human', 'tactician', 'tactician']);
    expect(draft.sides.map(({ name }) => name)).toEqual(['Rome', 'Red', 'Green']);
  });

  it('keeps players and roster links through a change of options', () => {
    const draft = withRosterFigure();
    expect(tableOf(withScenario(draft, { ...scenarioOf(draft), stakes: 'death' }))).toMatchObject({
      scenario: { stakes: 'death' },
      players: ['human', 'human'],
      roster: [{ side: 1, entry: 1, rosterId: 'ada' }],
    });
  });

  it('enters a roster figure as it is now, and not at all once it has fallen', () => {
    const ada = { id: 'ada', game: 'melee', figure: { name: 'Ada', experience: 50 }, fallen: false, bouts: [] };
    expect(withRoster(withRosterFigure(), [ada]).sides[1]!.figures[1]!.figure).toEqual(ada.figure);
    expect(tableOf(withRoster(withRosterFigure(), [{ ...ada, fallen: true }])).roster).toEqual([]);
  });
});
