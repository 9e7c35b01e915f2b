/** How often a figure wins each of its three next bouts, with the tactician on both sides: `tsx bench/career.ts [careers]`. */
import { playOut } from '../src/core/match.ts';
import { nextBouts } from '../src/games/arena/career/bouts.ts';
import { meleeEdition } from '../src/games/arena/editions/melee/edition.ts';
import { melee } from '../src/games/arena/editions/melee/index.ts';

const careers = Number(process.argv[2] ?? 200);
const { rules, bots, scenarioSchema } = melee;
const figures = {
  swordsman: { st: 12, dx: 12, ready: ['broadsword', 'small-shield'], slung: ['dagger'] },
  spearman: { st: 11, dx: 13, armor: 'leather', ready: ['spear'], slung: ['dagger'] },
  archer: { st: 11, dx: 13, ready: ['longbow'], slung: ['shortsword'] },
  veteran: { st: 14, dx: 16, advances: 6, armor: 'chainmail', ready: ['two-handed-sword'] },
};

for (const [name, figure] of Object.entries(figures)) {
  const wins = new Map<string, number>();
  for (let career = 0; career < careers; career++) {
    const id = `${name}-${career}`;
    for (const { danger, scenario } of nextBouts(meleeEdition, { id, figure, fights: 0, wins: 0 })) {
      const { outcome } = playOut(rules, scenarioSchema.parse(scenario), [bots.tactician, bots.tactician], id);
      wins.set(danger, (wins.get(danger) ?? 0) + Number(outcome.winner === 0));
    }
  }
  const rates = [...wins].map(([danger, count]) => `${danger} ${Math.round((100 * count) / careers)}%`);
  console.log(name.padEnd(10), rates.join('   '));
}
