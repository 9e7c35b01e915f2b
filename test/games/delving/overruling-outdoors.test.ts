import { expect, it } from 'vitest';
import { advance, begin } from '../../../src/core/record/advance.ts';
import { gameNamed } from '../../../src/games/index.ts';
import { coordinatesOf } from '../../../src/hex/index.ts';
import { builtInScenario } from '../../../src/server/built-in-scenarios.ts';

it('lets a referee reveal the wilds and move the party across them', () => {
  const { rules } = gameNamed('delving');
  let { position } = begin(rules, builtInScenario('delving-the-wide-world')!.scenario, 'edicts');
  const overrule = (edict) => ({ position } = advance(rules, position, { kind: 'edict', edict }));
  const areas = () => rules.referee!.hiddenAreas(rules.view(position.state, 'referee'));
  const place = areas().at(-1)!;
  expect(JSON.stringify(rules.view(position.state, 0))).not.toContain(`"${place.name}"`);
  overrule({ type: 'reveal', area: place.id });
  expect(JSON.stringify(rules.view(position.state, 0))).toContain(`"${place.name}"`);
  expect(areas()).not.toContainEqual(place);

  const [{ id: figure, at }] = rules.referee!.pieces(rules.view(position.state, 'referee'));
  expect(() => overrule({ type: 'move', figure, to: [at![0] + 51, at![1]] })).toThrow('within 50');
  overrule({ type: 'move', figure, to: coordinatesOf(Number(place.id)) });
  expect(rules.view(position.state, 0).wilds.at).toBe(Number(place.id));
});
