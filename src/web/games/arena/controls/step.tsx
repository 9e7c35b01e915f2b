import { type ActionOf, previewAction, stoppingHexes } from '../../../../games/arena/index.ts';
import { coordinatesOf } from '../../../../hex/index.ts';
import { Button } from '../../../widgets/Button.tsx';
import { Ghost } from '../board/marks.tsx';
import { actionControl } from '../kit.ts';
import { sumOf } from '../questions/sums.ts';

type Step = ActionOf<'disengage' | 'break-free'>;

/** An option that ends in a neighbouring hex. */
export const stepControl = actionControl<Step, Step>({
  types: ['disengage', 'break-free'],
  begin({ view, figure, offers }, hint) {
    const fronts = stoppingHexes(view, figure);
    return (hint ?? offers.find(({ to }) => !fronts.includes(to)) ?? offers[0]) as Step;
  },
  pose({ view, figure, option, offers, back, act }, chosen, change) {
    const steps = offers.filter((step) => offers.find(({ to }) => to === step.to) === step);
    const preview = previewAction(view, chosen);
    const facing = ('facing' in chosen ? chosen.facing : undefined) ?? figure.facing;
    return {
      title: `${figure.sheet.name}: ${option.name.toLowerCase()}?`,
      detail: 'Pick the hex to step into.',
      figure: figure.id,
      tints: [
        { name: 'near', legend: 'can step here', hexes: steps.map(({ to }) => to) },
        { name: 'front', legend: 'enemy front', hexes: stoppingHexes(view, figure) },
      ],
      spots: steps.map((step) => ({
        hex: step.to,
        label: `${option.name} to hex ${coordinatesOf(step.to).join(', ')}`,
        choose: () => change(step),
        confirm: step.to === chosen.to ? () => act(chosen) : undefined,
      })),
      overlay: <Ghost figure={{ ...figure, hex: chosen.to, facing }} trail={[figure.hex, chosen.to]} />,
      sum: preview && sumOf(option.name, preview),
      answers: (
        <>
          {back}
          <Button primary hotkey="Enter" onPress={() => act(chosen)}>
            {option.name}
          </Button>
        </>
      ),
    };
  },
});
