import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { botsFor, DEFAULT_BOT } from '../../bots/index.ts';
import type { SimulationReport } from '../../lab/simulation.ts';
import type { ScenarioSummary } from '../../protocol/api.ts';
import { gameCards } from '../games/index.ts';
import { useGameUi } from '../games/use-game-ui.ts';
import { builtInDraft } from '../pages/setup/built-in.ts';
import { type Draft } from '../pages/setup/draft.ts';
import { keptDraft } from '../pages/setup/kept-draft.ts';
import { Fetched } from '../shell/Fetched.tsx';
import { Page, PageHeading } from '../shell/Page.tsx';
import { useRemote } from '../shell/use-remote.ts';
import { useTask } from '../shell/use-task.ts';
import { Button } from '../widgets/Button.tsx';
import { FailureDialog } from '../widgets/FailureDialog.tsx';
import { Select, TextField } from '../widgets/fields.tsx';
import './LabPage.css';
import { Variant } from './Variant.tsx';

const GAME_COUNTS = [200, 2000, 20_000, 200_000].map((count) => ({
  value: String(count),
  label: count.toLocaleString('en'),
}));
const NAMES = ['Fight', 'Variant'];

/** The change in the first side's win rate, against twice its standard error. */
function comparison(one: SimulationReport, other: SimulationReport): string {
  const rateOf = ({ sides, games }: SimulationReport): number => (sides[0]?.wins ?? 0) / games;
  const varianceOf = (report: SimulationReport): number => (rateOf(report) * (1 - rateOf(report))) / report.games;
  const [change, doubt] = [rateOf(other) - rateOf(one), 2 * Math.sqrt(varianceOf(one) + varianceOf(other))];
  const points = (share: number): string => (100 * Math.abs(share)).toFixed(1);
  const size = `${points(change)} points ${change < 0 ? 'lower' : 'higher'}, give or take ${points(doubt)}`;
  return `In the variant, the first side’s win rate is ${size}: ${Math.abs(change) > doubt ? 'a real difference' : 'that could be chance'}.`;
}

export function LabPage({ game }: { readonly game: string }): ReactNode {
  const ui = useGameUi(game);
  const scenarios = useRemote<ScenarioSummary[]>('/scenarios');
  const opening = useTask();
  const betweenBots = (draft: Draft): Draft => ({
    ...draft,
    sides: draft.sides.map((side) => ({
      ...side,
      player: botsFor(ui.module).includes(side.player) ? side.player : DEFAULT_BOT,
      figures: side.figures.map(({ figure }) => ({ figure })),
    })),
  });
  const [drafts, setDrafts] = useState(() => [keptDraft(game) ?? []].flat().map(betweenBots));
  const [reports, setReports] = useState<Record<number, SimulationReport | undefined>>({});
  const [settings, setSettings] = useState({ seed: 'lab', games: 2000 });

  const put = (place: number, draft: Draft): void => setDrafts((all) => all.toSpliced(place, 1, draft));
  const pick = (place: number, id: string): void =>
    opening.run(async () => put(place, betweenBots(await builtInDraft(id))));
  const begin = useEffectEvent(
    () => drafts.length > 0 || pick(0, gameCards.find(({ id }) => id === game)?.quickStart ?? ''),
  );
  useEffect(() => void begin(), []);

  const comparing = drafts.length > 1;
  const threads = Math.max(1, Math.floor(Math.min(8, navigator.hardwareConcurrency - 1) / Math.max(1, drafts.length)));
  return (
    <Page title={`${ui.module.title} lab`} game={game}>
      <PageHeading
        title="The lab"
        lead="Computer players fight it out by the same rules as the table, as many times as you like."
      >
        <Select
          label="Games"
          choices={GAME_COUNTS}
          value={String(settings.games)}
          onChange={(games) => setSettings({ ...settings, games: Number(games) })}
        />
        <TextField label="Seed" value={settings.seed} onChange={(seed) => setSettings({ ...settings, seed })} />
        <Button onPress={() => setDrafts(comparing ? drafts.slice(0, 1) : [...drafts, ...drafts])}>
          {comparing ? 'Drop the variant' : 'Compare with a variant'}
        </Button>
      </PageHeading>
      {comparing && reports[0] && reports[1] && <p className="lab-comparison">{comparison(reports[0], reports[1])}</p>}
      <Fetched what="the scenarios" remote={scenarios}>
        {(all) => (
          <div className="lab">
            {drafts.map((draft, place) => (
              <Variant
                key={`${place} of ${drafts.length}`}
                {...{ ui, draft, settings, threads }}
                name={NAMES[place] ?? ''}
                scenarios={all.filter((each) => each.game === game)}
                onPick={(id) => pick(place, id)}
                onChange={(changed) => put(place, changed)}
                onReport={(report) => setReports((known) => ({ ...known, [place]: report }))}
              />
            ))}
          </div>
        )}
      </Fetched>
      <FailureDialog title="That scenario cannot be opened" task={opening} />
    </Page>
  );
}
