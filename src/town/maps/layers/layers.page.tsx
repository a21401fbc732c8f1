import { CASEWORKERS } from '../../../platform/auth/staff.js';
import { spellMoment } from '../../../platform/calendar/spell.js';
import type { Settings } from '../../../platform/settings/settings.js';
import { spellNumber } from '../../../platform/text/plain-text.js';
import { Table } from '../../../platform/web/display.js';
import { ExportLinks } from '../../../platform/web/export-links.view.js';
import { ActionForm } from '../../../platform/web/forms/action-form.js';
import { Files, Select } from '../../../platform/web/forms/form.js';
import { OnlyFor, StaffPage } from '../../../platform/web/staff-page.js';
import { TownField } from '../../directory/town-field.view.js';
import type { Town } from '../../rulebook/town.js';
import type { Layer } from './layer.entity.js';
import { MAP_ASSETS, TownMap } from '../views/map.view.js';
import { KIND_TITLES, spellKind } from './kinds.js';
import { LARGEST_LAYER_FILE, MB } from './limits.js';

interface Props {
  towns: Town[];
  layers: Layer[];
  tiles: Settings['tiles'];
  hasSample: boolean;
}

const KINDS = Object.keys(KIND_TITLES);

export function LayersPage({ towns, layers, tiles, hasSample }: Props) {
  const rows = towns.flatMap(({ id, name, calendar }) =>
    layers
      .filter(({ town }) => town === id)
      .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind))
      .map((layer) => [
        <strong>{KIND_TITLES[layer.kind]}</strong>,
        name,
        spellNumber(layer.features),
        `${layer.file}, ${spellMoment(layer.importedAt, calendar.timeZone)}`,
        <div>
          <ExportLinks list={`layers/${id}/${layer.kind}`} label="" mapped />
          <ActionForm
            action={`/api/v1/layers/${layer.id}/remove`}
            roles={CASEWORKERS}
            summary="Remove"
            button={`Remove the ${spellKind(layer.kind)}`}
            look="danger"
          >
            <p>
              Alerts and maps will go without this layer. Export it first if you may want it back.
            </p>
          </ActionForm>
        </div>,
      ]),
  );
  return (
    <StaffPage title="Map layers" {...MAP_ASSETS}>
      <h1>Map layers</h1>
      <p>
        From these layers, an alert says where a spill is, which basins to cover, where it will come
        out and what lies nearby. A report outside the boundary is flagged, and still alerted.
      </p>
      <Table
        label="Layers"
        columns={['Layer', 'Town', 'Features', 'From', 'Export']}
        rows={rows}
        empty={`No layer has been imported yet.${hasSample ? ' The demo’s sample map stands in during practice.' : ''}`}
      />
      {rows.length > 0 && <TownMap points={[]} tiles={tiles} />}
      <OnlyFor roles={CASEWORKERS}>
        <h2>Import a layer</h2>
        <p>
          You will see how the file is read before anything changes. Bring the boundary first, so
          that the other layers are checked against it.
        </p>
        <ActionForm action="/staff/layers/uploads" button="Upload and preview" files>
          <div class="across narrow">
            <TownField towns={towns} />
            <Select name="kind" label="Layer" options={Object.entries(KIND_TITLES)} />
          </div>
          <Files
            name="file"
            label="File"
            hint={`A zipped shapefile or File Geodatabase, GeoPackage, KML, KMZ, Esri JSON, GeoJSON, CSV or Excel, in any projection, up to ${LARGEST_LAYER_FILE / MB} MB.`}
            accept=".zip,.gpkg,.kml,.kmz,.geojson,.geojsonl,.json,.csv,.txt,.tsv,.xlsx"
          />
        </ActionForm>
      </OnlyFor>
    </StaffPage>
  );
}
