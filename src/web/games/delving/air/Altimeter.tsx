import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import { flyingInches, hexesOnTheWing, imperilledBy, isThinCloud, skyOf } from '../../../../games/delving/air/index.ts';
import { chartedAt, chartedHere, wildsIn } from '../../../../games/delving/index.ts';
import { windOf } from '../../../../games/delving/sea/index.ts';
import { beneath } from '../../../../games/delving/world/index.ts';
import { useControls } from '../controls.ts';
import { runText } from '../sea/words.ts';
import { hexTitle } from '../wilds/words.ts';

export function Altimeter(): ReactNode {
  const { view } = useControls();
  const [{ altitude, daring }, { force }] = [skyOf(view), windOf(view)];
  const isPerilous = force === 'storm' || imperilledBy(view, force).length > 0;
  const [{ at, below }, here] = [wildsIn(view), chartedHere(view)];
  return (
    <>
      <strong>{below ? 'The cloud tops' : `${capitalized(altitude)} altitude`}</strong>
      {below && <small>Below: {hexTitle(chartedAt(below, beneath(at)))}</small>}
      <small>{runText((point) => hexesOnTheWing(flyingInches(view), altitude, force, point))}</small>
      <small>A fall does {altitude === 'high' ? '10-60' : '1-36'}</small>
      {here && isThinCloud(here) && <b>Thin cloud is no safe roost</b>}
      {isPerilous && <b>{daring ? 'Flying risks a crash on 1-2' : 'Too rough to fly'}</b>}
    </>
  );
}
