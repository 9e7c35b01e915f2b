/** Whether a well-shaped save holds together. No step is played again, so a change of rules cannot fail it. */
import { must } from '../core/errors.ts';
import type { Viewer } from '../core/game.ts';
import type { GameModule } from '../core/module.ts';
import { diff, patched } from '../core/patch.ts';
import { awaiting } from '../core/record/advance.ts';
import { type GameRecord, migratedState, migratedTold, stateVersion, upgraded } from '../core/record/history.ts';
import { lineOf } from '../core/record/notes.ts';
import type { Position } from '../core/record/position.ts';
import { standingOf } from '../core/record/witness.ts';
import { plainText } from '../core/story.ts';
import type { Path, PlacedFault } from './faults.ts';

function fails(attempt: () => unknown): boolean {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

function seatingFaults({ scenario, position }: GameRecord, players: readonly string[]): PlacedFault[] {
  const sides = scenario.sideNames.length;
  const lists: [Path, readonly unknown[]][] = [
    [['players'], players],
    [['position', 'tickets'], position.tickets],
    [['position', 'luck'], position.luck],
  ];
  return lists
    .filter(([, list]) => list.length !== sides)
    .map(([path]) => ({
      path,
      message: `"${String(path.at(-1))}" must have one item for each of the ${sides} sides.`,
    }));
}

/** The place of a difference, from a JSON pointer. */
function pathOf(pointer: string): Path {
  const keys = pointer.split('/').slice(1);
  return keys.map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll('~1', '/').replaceAll('~0', '~')));
}

function historyFaults(game: GameModule, { scenario, position, segments }: GameRecord): PlacedFault[] {
  let state: unknown;
  for (const [segment, { version, snapshot, steps }] of segments.entries()) {
    if (version > stateVersion(game)) {
      const message = `This game of ${game.title} was saved by a newer Tenfoot. Update Tenfoot to open it.`;
      return [{ path: ['segments', segment, 'version'], message }];
    }
    const show = (): unknown => game.rules.view(migratedState(game, state, version), 'referee');
    state = snapshot;
    if (fails(show)) return [{ path: ['segments', segment, 'snapshot'], message: notAState(game) }];
    for (const [index, { patch, told }] of steps.entries()) {
      const fault = (message: string): PlacedFault[] => [{ path: ['segments', segment, 'steps', index], message }];
      if (fails(() => (state = patched(state, patch))) || fails(show)) {
        return fault('This step does not follow from the steps before it.');
      }
      const narrate = (): unknown =>
        migratedTold(game, told, version)
          .flatMap(({ event, audience }) => (audience?.others ? [event, audience.others] : [event]))
          .map((event) => plainText(lineOf(game, event, scenario.sideNames) ?? { spans: [] }));
      if (fails(narrate)) return fault(`This step holds an event that ${game.title} cannot tell.`);
    }
  }
  const [difference] = diff({ state }, { state: position.state });
  if (!difference) return [];
  const message = `The position is not the one that the history leads to: they differ at ${difference.path}.`;
  return [{ path: ['position', ...pathOf(difference.path)], message }];
}

function notAState(game: GameModule): string {
  return `This is not a position that ${game.title} can show.`;
}

function showToAll(game: GameModule, position: Position, sideNames: readonly string[]): void {
  const viewers: Viewer[] = ['public', 'referee', ...sideNames.keys()];
  for (const viewer of viewers) {
    game.rules.view(position.state, viewer);
    standingOf(game, position, viewer);
  }
  const next = awaiting(game.rules, position);
  if ('side' in next) must(sideNames[next.side]);
  if (next.kind === 'prompt') must(game.rules.offers(game.rules.view(position.state, next.side))[0]);
}

function positionFaults(game: GameModule, { scenario, position, segments }: GameRecord): PlacedFault[] {
  const show = (): void => {
    showToAll(game, upgraded(game, position, must(segments.at(-1))) ?? position, scenario.sideNames);
  };
  if (fails(show)) return [{ path: ['position', 'state'], message: notAState(game) }];
  const reversals = position.undo?.reversals ?? [];
  const undoAll = (): unknown => reversals.reduceRight((state, { patch }) => patched(state, patch), position.state);
  if (reversals.length > must(segments.at(-1)).steps.length || fails(undoAll)) {
    return [{ path: ['position', 'undo'], message: 'The steps to undo do not fit the position.' }];
  }
  return [];
}

export function soundnessFaults(game: GameModule, record: GameRecord, players: readonly string[]): PlacedFault[] {
  const faults = [...seatingFaults(record, players), ...historyFaults(game, record)];
  return faults.length > 0 ? faults : positionFaults(game, record);
}
