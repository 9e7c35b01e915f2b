/** The commands and their flags. Each command's code loads only when it runs, so the others start quickly. */
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { createRequire } from 'node:module';
import { Refusal } from '../core/errors.ts';
import { BadInput } from '../formats/faults.ts';
import { type Output, printable } from './output.ts';

export interface Terminal {
  out(text: string): void;
  err(text: string): void;
}

const EXIT_BAD_INPUT = 2;
const SCENARIO = 'a built-in id, or a YAML or JSON file';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)$/.test(text) ? Number(text.replace(/[,_]/g, '')) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function precision(text: string): number {
  const share = /^\d*\.?\d+%?$/.test(text) ? parseFloat(text) / (text.endsWith('%') ? 100 : 1) : NaN;
  if (share >= 0.0001 && share < 0.5) return share;
  throw new InvalidArgumentError('It must be from 0.01% to under 50%, written as 1% or as 0.01.');
}

function someText(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

function siteAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError('It must be an address with no path, such as https://games.example.org.');
}

const data = (): Option =>
  new Option('--data <folder>', "where games and the roster are kept (default: the user's data folder)").argParser(
    someText,
  );
const bots = (): Option => new Option('--bots <a,b>', 'a bot for each side (default: tactician)');
const seed = (): Option => new Option('--seed <text>', 'the same seed gives the same dice').argParser(someText);

function addCommands(program: Command, show: (output: Output) => void): void {
  program
    .command('serve')
    .description('run the table and print its address (the default)')
    .option('--host <address>', 'the address to listen on', someText, '127.0.0.1')
    .option('--port <number>', 'the port, or 0 for any free one', wholeNumber(0, 65535), 1977)
    .option('--public-url <url>', 'the address at which a reverse proxy offers it', siteAddress)
    .addOption(data())
    .action(async (options) => (await import('./commands/serve.ts')).serve(options, show));
  program
    .command('host-link')
    .description("print a link that gives one browser the host's games, on a server that friends can reach")
    .addOption(
      new Option('--url <url>', 'the address at which you open Tenfoot')
        .argParser(siteAddress)
        .default(new URL('http://localhost:1977'), 'http://localhost:1977'),
    )
    .option('--forget', 'first take them away from every browser that has them')
    .addOption(data())
    .action(async (options) => show(await (await import('./commands/hosting.ts')).hostLink(options)));
  program
    .command('backup')
    .description('write every game and roster to one file, even while the server runs')
    .argument('<file>')
    .addOption(data())
    .action(async (file, options) => show(await (await import('./commands/hosting.ts')).backup(file, options)));
  program
    .command('restore')
    .description('put a backup in place of the data folder’s games, which are set aside')
    .argument('<file>')
    .addOption(data())
    .action(async (file, options) => show(await (await import('./commands/hosting.ts')).restore(file, options)));
  program
    .command('scenarios')
    .description('list the built-in scenarios')
    .action(async () => show((await import('./commands/scenarios.ts')).scenarios()));
  program
    .command('list')
    .description("list a game's weapons, monsters, spells and so on")
    .argument('<game>', 'such as melee')
    .argument('[kind]', 'such as weapons; without it, the kinds are listed')
    .action(async (game, kind) => show((await import('./commands/list.ts')).list(game, kind)));
  program
    .command('check')
    .description('check a scenario, roster, map or save, and report every fault')
    .argument('<file>')
    .action(async (file) => show(await (await import('./commands/check.ts')).check(file)));
  program
    .command('run')
    .description('play one game between bots and narrate it')
    .argument('<scenario>', SCENARIO)
    .addOption(bots())
    .addOption(seed())
    .option('--save <file>', 'write the game to this file', someText)
    .action(async (scenario, options) => show(await (await import('./commands/run.ts')).run(scenario, options)));
  program
    .command('replay')
    .description('narrate a saved game')
    .argument('<save>', 'a file from "run --save", or exported from the table')
    .action(async (file) => show(await (await import('./commands/replay.ts')).replay(file)));
  program
    .command('import')
    .description("turn another tool's map into a dungeon file")
    .argument('<map>', 'Watabou One Page Dungeon, donjon JSON or TSV, or Universal VTT')
    .option('--out <file>', 'write the dungeon here: as YAML, or as .json or .dd2vtt if so named', someText)
    .action(async (file, options) => show(await (await import('./commands/import.ts')).importMap(file, options)));
  program
    .command('gen')
    .description('generate characters, encounters, treasures, dungeons or wilderness')
    .argument('<kind>', 'such as dungeon')
    .option('--game <id>', 'the game (default: delving, where it has that kind)', someText)
    .addOption(seed())
    .option('--count <number>', 'how many', wholeNumber(1, 100_000), 1)
    .option('--level <number>', 'the level of the character, encounter or dungeon', wholeNumber(0, 1000))
    .option('--type <name>', "such as a treasure's letter", someText)
    .option('--format <name>', 'text, markdown, or svg for a map', someText, 'text')
    .option('--players', "with --format svg, the players' map: no key and no secrets")
    .action(async (kind, options) => show((await import('./commands/gen.ts')).gen(kind, options)));
}

function addLabCommands(program: Command, show: (output: Output) => void): void {
  const games = (description: string): Option =>
    new Option('--games <number>', description).argParser(wholeNumber(1, 1e9));
  const threads = (): Option =>
    new Option('--threads <number>', 'the most threads to use (default: one for each core)').argParser(
      wholeNumber(1, 1024),
    );
  program
    .command('sim')
    .description('play many games between bots and count the wins')
    .argument('<scenario>', SCENARIO)
    .addOption(games('how many games (default: 1000), or the most with --precision'))
    .option('--precision <share>', 'stop when each win rate is known to within this, such as 1% or 0.01', precision)
    .addOption(bots())
    .addOption(seed())
    .addOption(threads())
    .option('--save <file>', 'write one of the games to this file, to watch', someText)
    .option('--pick <number>', 'which game to save (default: 1)', wholeNumber(1, 1e9))
    .action(async (scenario, options) => show(await (await import('./commands/sim.ts')).sim(scenario, options)));
  program
    .command('odds')
    .description('work out the exact odds of a small fight between "hold" bots')
    .argument('<scenario>', SCENARIO)
    .action(async (scenario) => show(await (await import('./commands/odds.ts')).odds(scenario)));
  program
    .command('balance')
    .description('find how many of a figure make the fight even')
    .argument('<scenario>', SCENARIO)
    .option('--figure <name>', "the figure to vary (default: the last side's last)", someText)
    .addOption(games('games for each count tried').default(400))
    .addOption(bots())
    .addOption(seed())
    .addOption(threads())
    .action(async (scenario, options) =>
      show(await (await import('./commands/balance.ts')).balance(scenario, options)),
    );
  program
    .command('tournament')
    .description('play everyone against everyone, from both sides')
    .argument('<roster>', 'a roster file, or melee-starters')
    .option('--game <id>', "the game to play (default: the roster's)", someText)
    .addOption(games('games for each pair from each side (default: up to 100, fewer for a large roster)'))
    .option('--opponents <number>', 'meet only this many others from each side (default: all)', wholeNumber(1, 1e6))
    .option('--bot <name>', 'the bot that plays everyone', someText, 'tactician')
    .option('--engaged', 'begin each fight face to face')
    .option('--csv', 'print the standings as CSV')
    .addOption(seed())
    .addOption(threads())
    .action(async (roster, options) =>
      show(await (await import('./commands/tournament.ts')).tournament(roster, options)),
    );
}

/** Flags with no command are the table's. Leaving this to commander would hide a mistyped command's near match. */
function withCommand(args: readonly string[]): readonly string[] {
  const first = args.find((arg) => arg !== '--json');
  const forServe = first === undefined || (first.startsWith('-') && !/^(-h|--help|-V|--version)$/.test(first));
  return forServe ? ['serve', ...args] : args;
}

/** Runs one command line and gives its exit code. Anything thrown is a bug, and keeps its stack trace. */
export async function runCommandLine(args: readonly string[], terminal: Terminal): Promise<number> {
  const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;
  const program = new Command('tenfoot')
    .description(`${description}.`)
    .version(String(version))
    .option('--json', 'print one JSON value and nothing else')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeOut: terminal.out, writeErr: terminal.err })
    .exitOverride();
  let exitCode = 0;
  const show = (output: Output): void => {
    const { badInput } = output;
    if (badInput) exitCode = EXIT_BAD_INPUT;
    if (program.opts().json) terminal.out(`${JSON.stringify(output.json, null, 2)}\n`);
    else terminal[badInput ? 'err' : 'out'](printable(output.lines));
  };
  addCommands(program, show);
  addLabCommands(program, show);
  try {
    await program.parseAsync(withCommand(args), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
    if (!(error instanceof BadInput || error instanceof Refusal)) throw error;
    terminal.err(printable(error.message.split('\n')));
    return EXIT_BAD_INPUT;
  }
}
