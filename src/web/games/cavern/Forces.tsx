import type { ReactNode } from 'react';
import { itemOf } from '../../../games/cavern/data/items.ts';
import { numbersOf } from '../../../games/cavern/sheet.ts';
import type { CavernView, Model } from '../../../games/cavern/state.ts';
import { ForceCard, ForceGroup } from '../../widgets/ForceCard.tsx';
import type { TableProps } from '../game-ui.ts';
import { sheetIcon } from './icons.ts';
import { conditionsOf, statLine } from './words.ts';

interface ForcesProps extends Pick<TableProps, 'sides' | 'viewer'> {
  readonly view: CavernView;
  readonly chosen: Model | undefined;
  onSelect(model: Model): void;
}

function linesOf(view: CavernView, model: Model): string[] {
  const { ranged } = numbersOf(model.sheet);
  const arms = [itemOf(model.weapon), ...ranged.slice(0, 1)].map(({ name }) => name).join(', ');
  const played = view.phase === 'encounter' && model.side === view.half && model.done && model.vit > 0;
  const state = [...conditionsOf(model), ...(played ? ['Done'] : [])];
  return [statLine(model.sheet, ['mel', 'acc', 'for']), [arms, ...state].join(' · ')];
}

function Quest({ view: { quest, gold } }: { readonly view: CavernView }): ReactNode {
  return (
    <div className="cavern-quest">
      <h2 className="caption">{quest.title}</h2>
      <p>{quest.task}</p>
      <p className="muted">
        Reward {quest.reward} gs · purse <strong>{gold} gs</strong>
      </p>
    </div>
  );
}

export function Forces({ view, viewer, sides, chosen, onSelect }: ForcesProps): ReactNode {
  const groups = sides.map(({ name, player }, side) => {
    const models = view.models.filter((model) => model.side === side);
    return (
      models.length > 0 && (
        <ForceGroup key={side} name={name} player={player} own={side === viewer}>
          {models.map((model) => (
            <ForceCard
              key={model.id}
              name={model.name}
              icon={sheetIcon(model.sheet)}
              side={side}
              gauge={{ label: 'VIT', value: model.vit, max: numbersOf(model.sheet).stats.vit }}
              lines={linesOf(view, model)}
              selected={model.id === chosen?.id}
              out={model.vit <= 0}
              onSelect={() => onSelect(model)}
            />
          ))}
        </ForceGroup>
      )
    );
  });
  return (
    <>
      {!view.setFight && <Quest view={view} />}
      {groups}
    </>
  );
}
