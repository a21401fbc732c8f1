import { Instrument } from '../../follow-up/enforcement/instruments/instrument.entity.js';
import { Step } from '../../follow-up/enforcement/steps/step.entity.js';
import { PermitStep } from '../../follow-up/permits/steps/step.entity.js';
import { Training } from '../../records/annual-report/training/training.entity.js';
import { LegalHold } from '../../records/retention/legal-hold.entity.js';
import { Disposal } from '../../spills/disposal.entity.js';
import { CaseEntry } from '../../spills/entries/case-entry.entity.js';
import { Finding } from '../../spills/findings/finding.entity.js';
import { AgencyCall } from '../../spills/other-agencies/agency-call.entity.js';
import { Advisory } from '../../spills/overflows/advisory.entity.js';
import { Overflow } from '../../spills/overflows/overflow.entity.js';
import { Confirmation } from '../../spills/party/confirmation.entity.js';
import { PlannedDischarge } from '../../spills/planned/planned-discharge.entity.js';
import { Site } from '../../town/sites/site.entity.js';
import { Import } from '../imports/import.entity.js';

export interface TableList {
  entity: new () => object;
  /** What it is ordered and paged by. */
  key: string;
  /** Holds the reference of the row's case, so that practice can be left out. */
  caseKey?: string;
  /** Besides its own, a row has `reference`, `parties` and `dollars`. */
  columns: string;
}

const table = <Row extends object>(
  entity: new () => Row,
  key: keyof Row & string,
  caseKey: (keyof Row & string) | undefined,
  columns: string,
): TableList => ({ entity, key, caseKey, columns });

/** The lists that are one table's rows. */
export const TABLE_LISTS = {
  entries: table(
    CaseEntry,
    'id',
    'caseId',
    'id reference town kind at text sample dollars enteredAt enteredBy struckAt latitude longitude',
  ),
  findings: table(
    Finding,
    'reference',
    'reference',
    'reference town kind reason referredTo sewerOverflow foundAt foundBy scheduledAt removedAt gallonsPerDay struckAt',
  ),
  overflows: table(
    Overflow,
    'reference',
    'reference',
    'reference town startedAt endedAt gallons sewer reached water cause actions plans notifiedAt reportedAt noAdvisoryReason',
  ),
  advisories: table(
    Advisory,
    'seq',
    'reference',
    'id reference town postedAt ends place text spanish struckAt',
  ),
  training: table(
    Training,
    'id',
    undefined,
    'id town day topic people attendees practice struckAt',
  ),
  confirmations: table(
    Confirmation,
    'id',
    'reference',
    'id reference town text receivedAt enteredAt enteredBy struckAt',
  ),
  'agency-calls': table(
    AgencyCall,
    'id',
    'reference',
    'id reference town agency calledAt calledBy trackingNumber struckAt',
  ),
  'planned-discharges': table(
    PlannedDischarge,
    'id',
    undefined,
    'id town kind who location details startsOn endsOn withdrawnAt',
  ),
  'enforcement-papers': table(
    Instrument,
    'seq',
    'reference',
    'id reference town kind parties dollars issuedOn withdrawnOn terms',
  ),
  'enforcement-steps': table(
    Step,
    'seq',
    'reference',
    'id reference town instrumentId kind day parties detail text dollars enteredBy reversedAt',
  ),
  'permit-steps': table(
    PermitStep,
    'seq',
    'reference',
    'id reference town kind day until content parties text conditions dollars enteredBy reversedAt',
  ),
  sites: table(
    Site,
    'partyId',
    undefined,
    'partyId town parties address latitude longitude contacts shutOffs materials checkedAt',
  ),
  holds: table(
    LegalHold,
    'id',
    undefined,
    'id reference town reason placedAt placedBy releasedAt releasedBy',
  ),
  disposals: table(
    Disposal,
    'reference',
    undefined,
    'reference town disposedOn disposedBy approval approvedOn',
  ),
  imports: table(
    Import,
    'id',
    undefined,
    'id town log importedAt importedBy spills finished undoneAt undoneBy',
  ),
};
