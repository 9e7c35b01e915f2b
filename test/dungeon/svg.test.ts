import { expect, it } from 'vitest';
import { dungeonSvg, playersMap } from '../../src/dungeon/drawing/svg.ts';
import { fromDocument } from '../../src/dungeon/index.ts';

const level = (wall: string, beyond: string) =>
  fromDocument({
    rows: ['##########', `#<..${wall}${beyond}#`, `#.O.#${beyond}#`, '##K#######', '#...######', '##########'],
    start: [1, 1],
  });

it('draws the players the same map whether or not there is a secret room', () => {
  const drawn = (map) => dungeonSvg(playersMap(map), { title: 'Cellar' });
  expect(drawn(level('S', '....'))).toBe(drawn(level('#', '####')));
  expect(playersMap(level('S', '....')).rows[2]).toBe(' .O.      ');
});

it('tells only the referee what a door is', () => {
  const map = level('S', '....');
  expect(dungeonSvg(map, { title: 'Cellar' })).toMatch(/>Secret door<.*>Stuck</);
  expect(dungeonSvg(playersMap(map), { title: 'Cellar' })).not.toMatch(/Secret|Stuck/);
});

it('keeps markup and control codes in a title out of the file', () => {
  const svg = dungeonSvg(level('S', '....'), { title: '</title><script>"&\0\ud800' });
  expect(svg).toContain('<title>&lt;/title&gt;&lt;script&gt;&quot;&amp;  </title>');
  expect(svg).not.toContain('<script');
});
