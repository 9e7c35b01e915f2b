import { randomBytes } from 'node:crypto';
import { Refusal } from '../../core/errors.ts';
import { diceFor, type Generated, type Generator, type GeneratorOptions } from '../../core/generator.ts';
import type { GameModule } from '../../core/module.ts';
import { looseKey, unknownName } from '../../core/names.ts';
import { markdownText } from '../../core/write-up.ts';
import { gameNamed, games } from '../../games/index.ts';
import type { Output } from '../output.ts';

export interface GenOptions extends GeneratorOptions {
  readonly game?: string;
  readonly seed?: string;
  readonly count: number;
  readonly format: string;
  readonly players?: boolean;
}

const DEFAULT_GAME = 'delving';
const FORMATS = ['text', 'markdown', 'svg'];
const SHORT_FORMATS = new Map([
  ['md', 'markdown'],
  ['txt', 'text'],
]);

const kindsOf = (game: GameModule): string[] => Object.keys(game.generators ?? {});
const stem = (kind: string): string => looseKey(kind).replace(/s$/, '');

function generatorFor(kind: string, game: GameModule): Generator | undefined {
  return Object.entries(game.generators ?? {}).find(([known]) => stem(known) === stem(kind))?.[1];
}

function generatorNamed(kind: string, gameName: string | undefined): Generator {
  const named = gameName === undefined ? undefined : gameNamed(gameName);
  const makers = games.filter((game) => generatorFor(kind, game));
  const game = named ?? makers.find(({ id }) => id === DEFAULT_GAME) ?? makers[0];
  const generator = game && generatorFor(kind, game);
  if (generator) return generator;
  if (named && makers[0]) throw new Refusal(`${named.title} cannot generate that. Try --game ${makers[0].id}.`);
  throw new Refusal(unknownName('kind', kind, [...new Set(games.flatMap(kindsOf))]));
}

function checkedOptions(kind: string, { levels, types }: Generator, { level, type }: GenOptions): GeneratorOptions {
  if (level !== undefined) {
    if (!levels) throw new Refusal(`"gen ${kind}" takes no --level in this game.`);
    if (level < levels[0] || level > levels[1]) throw new Refusal(`--level must be from ${levels[0]} to ${levels[1]}.`);
  }
  if (type === undefined) return { level };
  if (!types) throw new Refusal(`"gen ${kind}" takes no --type in this game.`);
  const known = types.find((each) => looseKey(each) === looseKey(type));
  if (known === undefined) throw new Refusal(unknownName('type', type, types));
  return { level, type: known };
}

function checkedFormat({ format: given, players, count }: GenOptions): string {
  const format = SHORT_FORMATS.get(looseKey(given)) ?? looseKey(given);
  if (!FORMATS.includes(format)) throw new Refusal(unknownName('format', given, FORMATS));
  if (players && format !== 'svg') throw new Refusal('--players chooses a map, so it needs --format svg.');
  if (format === 'svg' && count > 1) throw new Refusal('An SVG file holds one map, so --count must be 1.');
  return format;
}

/** A comment may not hold two hyphens together, and has no way to escape them. */
const svgNote = (text: string): string => `<!-- ${text.replace(/-(?=-)|[<>\p{Cs}\uFFFE\uFFFF]/gu, '_')} -->`;

function picture(kind: string, [result]: readonly Generated[], { players }: GenOptions): string {
  if (!result?.svg) throw new Refusal(`"gen ${kind}" has no map to draw. Try --format markdown.`);
  return result.svg(players ? 'players' : 'referee');
}

export function gen(kind: string, options: GenOptions): Output {
  const generator = generatorNamed(kind, options.game);
  const checked = checkedOptions(kind, generator, options);
  const format = checkedFormat(options);
  const seed = options.seed ?? randomBytes(4).toString('hex');
  const results = Array.from({ length: options.count }, (_, index) =>
    generator.generate(diceFor(seed, index + 1), checked),
  );
  return {
    json: results.map(({ json }) => json),
    get lines(): string[] {
      if (format === 'svg') return [picture(kind, results, options), svgNote(`Seed: ${seed}`)];
      if (format === 'markdown')
        return [...results.flatMap((result) => [...result.markdown().split('\n'), '']), `Seed: ${markdownText(seed)}`];
      return [...results.flatMap((result) => [...result.text(), '']), `Seed: ${seed}`];
    },
  };
}
