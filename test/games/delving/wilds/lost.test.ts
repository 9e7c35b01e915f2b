import { describe, expect, it } from 'vitest';
import { witnessed } from '../../../../src/core/record/witness.ts';
import { chartedAt, delving } from '../../../../src/games/delving/index.ts';
import { hexesAbout } from '../../../../src/games/delving/world/index.ts';
import { hexAt } from '../../../../src/hex/index.ts';
import { east, outdoors } from './kit.ts';

/** A 2 for the direction veers a sixth to the right. */
function straying(terrain = 'open', face = 1) {
  const game = outdoors(terrain);
  Object.assign(game.rigged, { 'for becoming lost': face, 'for the wrong direction': 2 });
  return game;
}

describe('becoming lost', () => {
  it.each([
    ['open', 1],
    ['wood', 2],
    ['swamp', 3],
    ['desert', 3],
  ])('happens in %s on %i or less', (terrain, most) => {
    const [lost, safe] = [straying(terrain, most), straying(terrain, most + 1)];
    for (const game of [lost, safe]) game.travel(east(1));
    expect([lost.state.place.at, safe.state.place.at]).toEqual([hexAt(0, 1), east(1)]);
  });

  it('is thrown for once a day, and never on a trail', () => {
    const [off, along] = [outdoors(), straying()];
    along.trail(4);
    for (const game of [off, along]) game.travel(east(4));
    expect([off.throws('for becoming lost'), along.throws('for becoming lost')]).toEqual([2, 0]);
  });

  it('shows the party where it believes it is, and the referee the truth', () => {
    const game = straying();
    game.travel(east(2));
    expect(game.view(0).wilds).toMatchObject({ at: east(2), truth: undefined });
    expect(game.view('referee').wilds.truth.at).toBe(hexAt(0, 2));
  });

  it('sends the party’s seat, step by step, the very bytes that it would get if it were not lost', () => {
    const received = (game) => {
      const frames = [];
      delving.rules.apply(game.state, { type: 'travel', to: east(6) }, game.play);
      while (game.next().kind === 'continue') {
        delving.rules.proceed(game.state, game.play);
        frames.push([game.view(0), game.view('public'), witnessed(game.told.splice(0), 0)]);
      }
      return JSON.stringify([frames, delving.rules.offers(game.view(0))]);
    };
    const [lost, safe] = [straying(), outdoors()];
    // Its first wrong step is into woods, which are slower than the open country that it means to cross.
    for (const game of [lost, safe]) game.put(hexAt(0, 1), { terrain: 'wood' });
    expect(received(lost)).toBe(received(safe));
    expect([lost.state.place.at, safe.state.place.at]).toEqual([hexAt(0, 6), east(6)]);
  });

  it('draws what it sees in the wrong place, and puts the map right on striking a trail', () => {
    const game = straying();
    game.put(hexAt(0, 3), { terrain: 'desert' });
    game.put(hexAt(0, 4), { trail: [hexAt(1, 4)] });
    game.travel(east(2));
    expect(chartedAt(game.view().wilds.chart, hexAt(2, 1)).terrain).toBe('desert');
    for (const hexes of [3, 4]) game.travel(east(hexes));
    const { at, chart } = game.view().wilds;
    expect([at, game.events('bearings-found').length]).toEqual([hexAt(0, 4), 1]);
    const drawn = hexesAbout(0, 8).flatMap((hex) => chartedAt(chart, hex) ?? []);
    expect(drawn).toEqual(drawn.map((hex) => game.land(hex.at)));
  });

  it('dawns on a party that does not find the place it was making for', () => {
    const game = straying();
    game.put(east(1), { landmark: { kind: 'village', name: 'Elmby', people: 100, elder: 'Odo' } });
    game.state.wilds.weather = 'rain';
    game.travel(east(1));
    expect(game.view().wilds).toMatchObject({ at: hexAt(0, 1), bound: east(1) });
  });
});
