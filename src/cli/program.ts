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
    .description('check a scenario, roster or save, and report every fault')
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
    .command('sim')
    .description('play many games between bots and count the wins')
    .argument('<scenario>', SCENARIO)
    .option('--games <number>', 'how many games', wholeNumber(1, 1e9), 1000)
    .addOption(bots())
    .addOption(seed())
    .option('--threads <number>', 'the most threads to use (default: one for each core)', wholeNumber(1, 1024))
    .action(async (scenario, options) => show(await (await import('./commands/sim.ts')).sim(scenario, options)));
  program
    .command('gen')
    .description('generate characters, encounters, treasures or dungeons')
    .argument('<kind>', 'such as dungeon')
    .option('--game <id>', 'the game (default: delving, where it has that kind)', someText)
    .addOption(seed())
    .option('--count <number>', 'how many', wholeNumber(1, 100_000), 1)
    .option('--level <number>', 'the level of the character, encounter or dungeon', wholeNumber(0, 1000))
    .option('--type <name>', "such as a treasure's letter", someText)
    .action(async (kind, options) => show((await import('./commands/gen.ts')).gen(kind, options)));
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
  addCommands(program, (output) => {
    const { badInput } = output;
    if (badInput) exitCode = EXIT_BAD_INPUT;
    if (program.opts().json) terminal.out(`${JSON.stringify(output.json, null, 2)}\n`);
    else terminal[badInput ? 'err' : 'out'](printable(output.lines));
  });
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
