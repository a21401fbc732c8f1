import { ReportsAndAlerts } from './1798675200000-reports-and-alerts.js';
import { Hotline } from './1798675200001-hotline.js';
import { Accounts } from './1798675200002-accounts.js';
import { OnCall } from './1798675200003-on-call.js';
import { Casework } from './1798675200004-casework.js';
import { ResponsibleParty } from './1798675200005-responsible-party.js';
import { Evidence } from './1798675200006-evidence.js';
import { Retention } from './1798675200007-retention.js';
import { Enforcement } from './1798675200008-enforcement.js';
import { Imports } from './1798675200009-imports.js';
import { Layers } from './1798675200010-layers.js';
import { Permits } from './1798675200011-permits.js';
import { Incidents } from './1798675200012-incidents.js';
import { Cases } from './1798675200013-cases.js';
import { Amendments } from './1798675200014-amendments.js';
import { FiledHolds } from './1798675200015-filed-holds.js';
import { Setup } from './1798675200016-setup.js';
import { Providers } from './1798675200017-providers.js';
import { SignIn } from './1798675200018-sign-in.js';
import { BackupState } from './1798675200019-backup-state.js';
import { Features } from './1798675200020-features.js';
import { LayerColumns } from './1798675200021-layer-columns.js';
import { Placement } from './1798675200022-placement.js';
import { Downstream } from './1798675200023-downstream.js';
import { DemoLayers } from './1798675200024-demo-layers.js';
import { Mailbox } from './1798675200025-mailbox.js';
import { FirmLinks } from './1798675200026-firm-links.js';
import { Sites } from './1798675200027-sites.js';
import { Actions } from './1798675200028-actions.js';
import { SearchAndMerging } from './1798675200029-search.js';
import { Strikes } from './1798675200030-strikes.js';
import { ImportHistory } from './1798675200031-import-history.js';
import { DisposedFigures } from './1798675200032-disposed-figures.js';
import { MissedDuty } from './1798675200034-missed-duty.js';
import { UncheckedPlaces } from './1798675200033-unchecked-places.js';
import { Overflows } from './1798675200035-overflows.js';
import { Outfalls } from './1798675200036-outfalls.js';
import { KeyAttempts } from './1798675200037-key-attempts.js';
import { AcceptedDial } from './1798675200038-accepted-dial.js';

export const migrations = [
  ReportsAndAlerts,
  Hotline,
  Accounts,
  OnCall,
  Casework,
  ResponsibleParty,
  Evidence,
  Retention,
  Enforcement,
  Imports,
  Layers,
  Permits,
  Incidents,
  Cases,
  Amendments,
  FiledHolds,
  Setup,
  Providers,
  SignIn,
  BackupState,
  Features,
  LayerColumns,
  Placement,
  Downstream,
  DemoLayers,
  Mailbox,
  FirmLinks,
  Sites,
  Actions,
  SearchAndMerging,
  Strikes,
  ImportHistory,
  DisposedFigures,
  UncheckedPlaces,
  MissedDuty,
  Overflows,
  Outfalls,
  KeyAttempts,
  AcceptedDial,
];
