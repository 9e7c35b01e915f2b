/** Files past the limits, each as large as it can be without being refused for its size alone. */
import { LARGEST_SAVE_BYTES, LARGEST_SCENARIO_BYTES, MEGABYTE } from '../../src/formats/limits.ts';

export interface Oversize {
  readonly name: string;
  readonly command: 'check' | 'import';
  /** Part of the refusal. */
  readonly says: string;
  text(): string;
}

const fill = (piece: string, bytes: number): string => piece.repeat(Math.floor((bytes - 4000) / piece.length));
const scenarioOf = (piece: string): string => fill(piece, LARGEST_SCENARIO_BYTES);
const mapOf = (piece: string): string => fill(piece, LARGEST_SAVE_BYTES - MEGABYTE);

const SIDE = 'format: 1\ngame: melee\nsides:\n  - name: Blue\n    figures:\n';
const BOMB = ['a0: &a0 x', ...Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(10)}]`)];
const check = (name: string, says: string, text: () => string): Oversize => ({ name, command: 'check', says, text });
const map = (name: string, says: string, text: () => string): Oversize => ({ name, command: 'import', says, text });

export const OVERSIZE: readonly Oversize[] = [
  check('An empty file, for start-up alone', 'empty', () => ''),
  check('A scenario of 100 MB', 'too large', () => SIDE + fill('# padding\n', 100 * MEGABYTE)),
  check('An alias bomb', 'aliases', () => BOMB.join('\n')),
  check(
    'An alias bomb after 2 MB of YAML',
    'aliases',
    () => `format: 1\npad: [${scenarioOf('1,')}]\n${BOMB.join('\n')}`,
  ),
  check('Nesting of 2 million', 'nested', () => `format: ${scenarioOf('[')}`),
  check(
    'Nesting of 65 after 2 MB of YAML',
    'nested',
    () => `format: 1\npad:\n${scenarioOf('- a: 1\n')}b: ${'['.repeat(65)}`,
  ),
  check('2 MB of YAML in a rare form', 'rare form', () => `format: !!seq [${scenarioOf('1,')}]`),
  check(
    '40,000 figures in YAML',
    '1000 figures',
    () => SIDE + scenarioOf('      - { name: Bob, st: 12, dx: 12, ready: [club] }\n'),
  ),
  check('200,000 figures in CSV', '1000 figures', () => `game,st,dx\n${scenarioOf('melee,9,9\n')}`),
  map('A map of 100 MB', 'too large', () => fill('F\t', 100 * MEGABYTE)),
  map('63 MB of nested JSON', 'nested', () => `{"rects":${mapOf('[')}`),
  map('63 MB of donjon JSON', '500 by 500', () => `{"cell_bit":{},"cells":[${mapOf(`[${'4,'.repeat(5000)}4],`)}[]]}`),
  map('63 MB of donjon TSV', '500 by 500', () => mapOf(`${'F\t'.repeat(5000)}\n`)),
  map(
    '63 MB of Universal VTT, 501 squares wide',
    '500 by 500',
    () => `{"resolution":{"map_size":{"x":501,"y":9}},"image":"${mapOf('A')}"}`,
  ),
];
