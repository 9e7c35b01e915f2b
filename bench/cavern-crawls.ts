/** Win rates with the tactician on both sides, and the soundness of generated crawls: `tsx bench/cavern-crawls.ts [games] [names…]`. */
import { playOut } from '../src/core/match.ts';
import { cavern } from '../src/games/cavern/index.ts';
import { builtInScenario } from '../src/server/built-in-scenarios.ts';
import { faultsOfCrawl } from '../test/games/cavern/soundness.ts';

const games = Number(process.argv[2] ?? 1000);
const only = process.argv.slice(3);
const { rules, bots, scenarioSchema } = cavern;
const first = builtInScenario('cavern-first-crawl')!.document;
const scenarios = {
  lair: builtInScenario('cavern-orcs-lair')!.scenario,
  ...Object.fromEntries(
    ['gentle', 'by-the-book', 'grim'].map((difficulty) => [
      difficulty,
      scenarioSchema.parse({ ...first, place: { difficulty } }),
    ]),
  ),
  seasoned: builtInScenario('cavern-seasoned-company')!.scenario,
};

for (const [name, scenario] of Object.entries(scenarios)) {
  if (only.length > 0 && !only.includes(name)) continue;
  const seeds = { won: [], lost: [], withdrew: [], unfinished: [] } as Record<string, number[]>;
  for (let seed = 0; seed < games; seed++) {
    const { outcome } = playOut(rules, scenario as never, [bots.tactician, bots.tactician], String(seed));
    seeds[outcome.unfinished ? 'unfinished' : ['won', 'lost', 'withdrew'][outcome.winner ?? 2]].push(seed);
  }
  const odd = [...seeds.unfinished, ...seeds.withdrew].slice(0, 8);
  const counts = Object.entries(seeds).map(([result, list]) => `${result} ${list.length}`);
  console.log(name.padEnd(12), counts.join('   '), odd.length > 0 ? `   (seeds ${odd.join(', ')})` : '');
}

const faults = Array.from({ length: games }, (_, seed) => faultsOfCrawl(seed)).flat();
console.log(`${faults.length} faults in ${games} generated crawls`, faults.slice(0, 8).join('; '));
