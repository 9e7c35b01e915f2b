import type { ComponentType, ReactNode } from 'react';
import { AttributesPanel } from './AttributesPanel.tsx';
import type { PanelProps } from './documents.ts';
import { ExperiencePanel } from './ExperiencePanel.tsx';
import './FigureEditor.css';
import { GearPanel } from './GearPanel.tsx';
import { IdentityPanel } from './IdentityPanel.tsx';
import { LeewayPanel } from './LeewayPanel.tsx';
import { PortraitPanel } from './PortraitPanel.tsx';
import { RecordSheet } from './RecordSheet.tsx';

/** In order down the page. A panel that does not apply to a figure draws nothing. */
const PANELS: readonly ComponentType<PanelProps>[] = [
  IdentityPanel,
  AttributesPanel,
  ExperiencePanel,
  GearPanel,
  PortraitPanel,
  LeewayPanel,
];

export function FigureEditor(props: PanelProps): ReactNode {
  return (
    <div className="builder">
      <div className="builder-panels">
        {PANELS.map((Panel, index) => (
          <Panel key={index} {...props} />
        ))}
      </div>
      <RecordSheet edition={props.edition} figure={props.figure} />
    </div>
  );
}
