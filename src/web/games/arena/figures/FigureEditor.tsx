import type { ReactNode } from 'react';
import type { Builder } from './builder.ts';
import type { PanelProps } from './documents.ts';
import './FigureEditor.css';

export function FigureEditor({ builder, ...props }: PanelProps & { readonly builder: Builder }): ReactNode {
  return (
    <div className="builder">
      <div className="builder-panels">
        {builder.panels.map((Panel, index) => (
          <Panel key={index} {...props} />
        ))}
      </div>
      <builder.Sheet edition={props.edition} figure={props.figure} />
    </div>
  );
}
