import { Image } from 'lucide-react';
import { COLOURINGS, MAPS, type Viewport } from '../../../shared/exploration.ts';
import { EXPLORE_VIEWS } from '../../../shared/plots/explore-views.ts';
import { Choice } from '../../controls/choice.tsx';
import { IconButton } from '../../controls/icon-button.tsx';
import { ViewHeading, type FigureProps } from './figure.tsx';
import { FindField } from './find-field.tsx';
import { MapLegend } from './map-legend.tsx';
import { PhotoMap } from './photo-map.tsx';
import type { ChangeView } from './use-view-state.ts';

interface Props extends FigureProps {
  onChange: ChangeView;
  onSelect: (photoIds: number[], foundBy?: string) => void;
  onViewport: (viewport: Viewport) => void;
}

export function MapPane({ scene, problems, onChange, onSelect, onPick, onExport, onViewport }: Props) {
  const { run, selected, state } = scene;
  const { map: by = 'islands', colouring = 'topic', dotsOnly, foundBy } = state;
  const map = scene.map && 'layout' in scene.map ? scene.map : undefined;
  const nothing = scene.map && 'nothing' in scene.map ? scene.map.nothing : undefined;
  return (
    <section className="map-pane">
      <ViewHeading view="map" onExport={map && onExport} />
      <div className="map-controls">
        <Choice
          label="Kind of map"
          options={MAPS}
          value={by}
          onChoose={(chosen) => onChange({ map: chosen })}
        />
        <Choice
          label="Colour"
          options={COLOURINGS}
          value={colouring}
          onChoose={(chosen) => onChange({ colouring: chosen })}
        />
        <FindField runId={run.id} foundBy={foundBy} onFound={onSelect} />
      </div>
      {map ? (
        <PhotoMap
          key={by}
          map={map}
          groups={scene.groups}
          selected={selected}
          dotsOnly={dotsOnly}
          onPick={onPick}
          onSelect={onSelect}
          onViewport={onViewport}
        >
          {by !== 'islands' && (
            <IconButton
              icon={Image}
              label="Show pictures"
              aria-pressed={!dotsOnly}
              onClick={() => onChange({ dotsOnly: !dotsOnly })}
            />
          )}
        </PhotoMap>
      ) : (
        <output className="photo-map muted">{nothing ?? problems.map?.message ?? 'Drawing the map…'}</output>
      )}
      {map && <MapLegend scene={scene} map={map} onPick={onPick} onSelect={onSelect} onChange={onChange} />}
      <small>{EXPLORE_VIEWS.map.about(scene)} Drag to lasso, scroll to zoom, Shift-drag to move.</small>
    </section>
  );
}
