import { type ReactNode, useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { capitalized } from '../../core/words.ts';
import { Icon } from '../widgets/Icon.tsx';
import type { MapEditorProps } from './controls.tsx';
import { RulesPanel, SidesPanel, WeighingPanel } from './panels.tsx';

export interface ToolLook {
  readonly icon: string;
  readonly hint: string;
}

interface WorkbenchProps extends MapEditorProps {
  readonly board?: ReactNode;
  readonly toolbox?: {
    readonly tools: Readonly<Record<string, ToolLook>>;
    readonly chosen: string;
    onChoose(tool: string): void;
  };
  /** The chosen tool's settings, or what is on the chosen square. */
  readonly mapPanel?: ReactNode;
  readonly victory?: ReactNode;
}

/** Tools on the left, the map in the middle, and everything else about the scenario in tabs on the right. */
export function Workbench({ board, toolbox, mapPanel, victory, ...editing }: WorkbenchProps): ReactNode {
  const [wanted, setWanted] = useState('Map');
  const panels = Object.entries({
    Map: mapPanel,
    Sides: <SidesPanel {...editing} />,
    Rules: <RulesPanel {...editing} />,
    Victory: victory,
    Odds: <WeighingPanel {...editing} />,
  }).filter(([, panel]) => panel);
  const [shown] = panels.find(([name]) => name === wanted) ?? panels[0] ?? [];
  return (
    <div className="editor-bench" data-mapless={!board}>
      {toolbox && (
        <div className="editor-toolbox" role="group" aria-label="Tools">
          {Object.entries(toolbox.tools).map(([tool, { icon, hint }]) => (
            <button
              key={tool}
              type="button"
              title={hint}
              aria-pressed={tool === toolbox.chosen}
              onClick={() => {
                toolbox.onChoose(tool);
                setWanted('Map');
              }}
            >
              <Icon path={icon} />
              {capitalized(tool)}
            </button>
          ))}
        </div>
      )}
      {board && (
        <div className="editor-stage" onClick={() => toolbox?.chosen === 'select' && setWanted('Map')}>
          {board}
        </div>
      )}
      <Tabs className="editor-tabs" selectedKey={shown} onSelectionChange={(name) => setWanted(String(name))}>
        <TabList aria-label="The scenario">
          {panels.map(([name]) => (
            <Tab key={name} id={name}>
              {name}
            </Tab>
          ))}
        </TabList>
        {panels.map(([name, panel]) => (
          <TabPanel key={name} id={name} className="editor-form editor-tab">
            {name === 'Map' && toolbox && <p className="editor-hint">{toolbox.tools[toolbox.chosen]?.hint}</p>}
            {panel}
          </TabPanel>
        ))}
      </Tabs>
    </div>
  );
}
