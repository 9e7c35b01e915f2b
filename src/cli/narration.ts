import { must } from '../core/errors.ts';
import { awaiting } from '../core/record/advance.ts';
import { type GameRecord, migratedTold, upgraded } from '../core/record/history.ts';
import { lineOf } from '../core/record/notes.ts';
import { type Line, plainText } from '../core/story.ts';
import { counted } from '../core/words.ts';
import { gameNamed } from '../games/index.ts';
import type { Output } from './output.ts';

function paragraphs(story: readonly Line[]): string[] {
  return story.flatMap((line) => (line.tone === 'heading' ? ['', plainText(line)] : [`  ${plainText(line)}`]));
}

/** A game's story as the referee saw it, secrets included, and how it stands. */
export function narration({ scenario, seed, position, segments }: GameRecord): Output {
  const game = gameNamed(scenario.game);
  const story = segments
    .flatMap(({ steps, version }) => steps.flatMap(({ told }) => migratedTold(game, told, version)))
    .flatMap(({ event }) => lineOf(game, event, scenario.sideNames) ?? []);
  const next = awaiting(game.rules, upgraded(game, position, must(segments.at(-1))) ?? position);
  const outcome = next.kind === 'outcome' ? next : undefined;
  const winner = scenario.sideNames[outcome?.winner ?? -1] ?? null;
  const { turns } = position.clock;
  const reason = outcome?.reason ?? 'The game is still in play.';
  const verdict = `${winner === null ? 'No winner' : `Winner: ${winner},`} after ${counted(turns, 'turn')}.`;
  return {
    json: { winner, turns, log: story.map(plainText), reason, grade: outcome?.grade, seed },
    lines: [`${scenario.title} (${game.title}, seed ${seed})`, ...paragraphs(story), '', `${verdict} ${reason}`],
  };
}
