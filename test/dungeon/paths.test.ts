import { describe, expect, it } from 'vitest';
import { cellAt, fromDocument, groundOf, pathTo, pointOf, reach, regions } from '../../src/dungeon/index.ts';

const ground = (rows, rest = {}) => groundOf(fromDocument({ rows, ...rest }));

describe('paths', () => {
  it('count a diagonal as one step', () => {
    expect(pathTo(ground(['...', '...', '...']), 0, cellAt(2, 2)).map(pointOf)).toEqual([
      [1, 1],
      [2, 2],
    ]);
  });

  it.each(['#', 'O', '_', '+'])('never cut the corner of %s', (mark) => {
    expect(pathTo(ground([`.${mark}`, '..']), 0, cellAt(1, 1)).map(pointOf)).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  it('go round the end of a wall on an edge', () => {
    expect(pathTo(ground(['..', '..'], { walls: [{ from: [1, 0], to: [1, 1] }] }), 0, 1)).toHaveLength(3);
  });

  it('plan through the shut doors allowed, and never a hidden one', () => {
    const passage = ground(['.+..S.'], { doors: [{ at: [2, 0], side: 'east', kind: 'locked' }] });
    const farthest = (through) => Math.max(...reach(passage, 0, { through }).keys());
    expect([farthest(undefined), farthest(({ kind }) => kind === 'door'), farthest(() => true)]).toEqual([0, 2, 3]);
  });

  it('honour a limit, blocked squares and squares that stop', () => {
    const passage = ground(['......']);
    expect(reach(passage, 0, { limit: 2 }).size).toBe(3);
    expect(reach(passage, 0, { blocked: (cell) => cell === 3 }).size).toBe(3);
    expect(reach(passage, 0, { stops: (cell) => cell % 3 === 0 }).size).toBe(4);
  });

  it('allow a search within a search', () => {
    const passage = ground(['......']);
    expect(pathTo(passage, 0, (cell) => pathTo(passage, cell, 5).length === 2)).toEqual([1, 2, 3]);
  });

  it('find the parts that are cut off', () => {
    expect(regions(fromDocument({ rows: ['.#.S.'] }))).toEqual([[2, 3, 4], [0]]);
  });
});
