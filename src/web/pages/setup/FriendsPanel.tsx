import type { ReactNode } from 'react';
import type { Terms } from '../../../protocol/company.ts';
import type { GameUi } from '../../games/game-ui.ts';
import { Select, Stepper, Switch } from '../../widgets/fields.tsx';
import type { Draft } from './draft.ts';
import { seatsOf } from './friends.ts';

const MOST_FIGURES_EACH = 20;
const MOST_POINTS_EACH = 2000;

const REFEREES = [
  { value: '', label: 'The computer' },
  { value: 'you', label: 'You' },
  { value: 'friend', label: 'A friend, by link' },
] as const;

interface FriendsPanelProps {
  readonly ui: GameUi;
  readonly draft: Draft;
  onChange(draft: Draft): void;
}

/** Enough for a new figure, or for any person in the scenario. */
function usualPoints({ module, figures }: GameUi, { sides }: Draft): number | undefined {
  if (!module.points) return undefined;
  const drafted = sides.flatMap((side) => side.figures).map(({ figure }) => figure);
  const people = drafted.filter((figure) => !figure.monster && module.figureSchema.safeParse(figure).success);
  return Math.max(module.startingPoints?.() ?? 0, ...[figures.newFigure(), ...people].map(module.points));
}

export function FriendsPanel({ ui, draft, onChange }: FriendsPanelProps): ReactNode {
  const { terms } = draft;
  const shared = seatsOf(draft) !== undefined;
  const setTerms = (changed?: Terms): void => onChange({ ...draft, terms: changed });
  const termsFor = (figures: number): Terms => {
    const each = terms?.points ? terms.points / terms.figures : usualPoints(ui, draft);
    return { figures, points: each && Math.round(each * figures) };
  };
  return (
    <section className="panel draft-options" aria-label="With friends">
      <h2>With friends</h2>
      {!shared && (
        <span className="muted">To invite someone, choose friends under “Played by”, or a human referee.</span>
      )}
      <div className="draft-friends">
        <Select
          label="Referee"
          hint="A human referee sees everything, may run the monsters, and can overrule."
          choices={REFEREES}
          value={draft.referee ?? ''}
          onChange={(referee) => onChange({ ...draft, referee: referee || undefined })}
        />
        {shared && (
          <Switch
            label="Players bring their own figures"
            hint="In a lobby, unseen by each other, in place of those above."
            value={terms !== undefined}
            onChange={(on) => setTerms(on ? termsFor(1) : undefined)}
          />
        )}
        {shared && terms && (
          <Stepper
            label="Figures each"
            min={1}
            max={MOST_FIGURES_EACH}
            value={terms.figures}
            onChange={(figures) => setTerms(termsFor(figures))}
          />
        )}
        {shared && terms?.points !== undefined && (
          <Stepper
            label="Points each"
            hint={ui.module.pointsRule}
            min={1}
            max={MOST_POINTS_EACH}
            value={terms.points}
            onChange={(points) => setTerms({ ...terms, points })}
          />
        )}
      </div>
    </section>
  );
}
