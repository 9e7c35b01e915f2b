import type { ReactNode } from 'react';
import { capitalized } from '../../../../core/words.ts';
import { flyingInches, hexesOnTheWing, imperilledBy, skyOf } from '../../../../games/delving/air/index.ts';
import { windOf } from '../../../../games/delving/sea/index.ts';
import { useControls } from '../controls.ts';
import { runText } from '../sea/words.ts';

export function Altimeter(): ReactNode {
  const { view } = useControls();
  const [{ altitude, daring }, { force }] = [skyOf(view), windOf(view)];
  const isPerilous = force === 'storm' || imperilledBy(view, force).length > 0;
  return (
    <>
      <strong>{capitalized(altitude)} altitude</strong>
      <small>{runText((point) => hexesOnTheWing(flyingInches(view), altitude, force, point))}</small>
      <small>A fall does {altitude === 'high' ? '10-60' : '1-36'}</small>
      {isPerilous && <b>{daring ? 'Flying risks a crash on 1-2' : 'Too rough to fly'}</b>}
    </>
  );
}
