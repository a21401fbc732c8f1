import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { spellPlace } from '../../alerts/content/alert-content.js';
import { ALERT_STATUSES } from '../../alerts/progress.js';
import { dutyStatus } from '../../cases/duties/duty.entity.js';
import { CLASSIFICATIONS } from '../../materials/classification.js';
import { isDateOnly } from '../../platform/calendar/spell.js';
import type { Settings } from '../../platform/settings/settings.js';
import type { DrainsTo } from '../../town/drains/drains-to.js';
import { MatchJson } from '../../town/maps/locate.controller.js';
import { PRECISIONS } from '../../town/places/gazetteer/match.js';
import { POSITION_SOURCES } from '../../town/places/placement.js';
import { isFromStandIn } from '../../town/rulebook/duties.js';
import type { Town } from '../../town/rulebook/town.js';
import { receiptPath, REPORT_TIMES } from '../reports/report.entity.js';
import type { Spill } from '../spill.entity.js';
import type { SpillStatus } from '../spills.service.js';
import { GuideJson } from './guide-json.js';

const Maybe = (type: unknown) => ApiProperty({ type: type as typeof String, nullable: true });

@ApiSchema({ name: 'Quantity' })
class QuantityJson {
  @ApiProperty() amount!: number;
  @ApiProperty({ enum: ['gal', 'lb'] }) unit!: string;
}

@ApiSchema({ name: 'Classification' })
export class AssessmentJson {
  @ApiProperty({ enum: CLASSIFICATIONS }) classification!: string;
  @ApiProperty() urgent!: boolean;
  @ApiProperty({ type: [String] }) decidingWords!: string[];
  @Maybe(GuideJson) guide!: GuideJson | null;
  @Maybe(QuantityJson) quantity!: QuantityJson | null;
}

@ApiSchema({ name: 'Alert' })
class AlertJson {
  @ApiProperty({ example: 'fire' }) agency!: string;
  @ApiProperty({ enum: ALERT_STATUSES }) status!: string;
  @Maybe(Date) sentAt!: Date | null;
  @Maybe(Date) acknowledgedAt!: Date | null;
  @Maybe(String) acknowledgedBy!: string | null;
}

@ApiSchema({ name: 'Duty' })
class DutyJson {
  @ApiProperty({ description: 'What an enforcement case takes as `duty`.' }) key!: string;
  @ApiProperty({ example: 'confirm-in-writing' }) clock!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ example: '§ 231-8' }) cite!: string;
  @ApiProperty({
    type: String,
    format: 'date',
    nullable: true,
    description: 'Null if the law sets none.',
  })
  dueDate!: string | null;
  @ApiProperty({ enum: ['open', 'met', 'met_late', 'overdue', 'withdrawn'] }) status!: string;
  @ApiProperty() startedAt!: Date;
  @ApiProperty({
    description: 'Nobody gave the start, and `startedAt` is the latest that it could be.',
  })
  standIn!: boolean;
  @Maybe(Date) metAt!: Date | null;
  @ApiProperty({ type: [String] }) working!: string[];
}

@ApiSchema({
  name: 'Placement',
  description: 'Where the position came from, or why there is none.',
})
class PlacementJson {
  @ApiProperty({ enum: POSITION_SOURCES, nullable: true }) source!: string | null;
  @Maybe(String) label!: string | null;
  @ApiProperty({ enum: PRECISIONS, nullable: true }) precision!: string | null;
  @ApiProperty({ type: [MatchJson] }) candidates!: MatchJson[];
  @ApiProperty({
    type: MatchJson,
    nullable: true,
    description: "Where the words point, and its `feet` from the reporter's own position.",
  })
  conflict!: MatchJson | null;
}

@ApiSchema({ name: 'Spill' })
export class SpillJson extends AssessmentJson {
  @ApiProperty({ example: '2026-1042' }) reference!: string;
  @ApiProperty({ description: "The reporter's private page." }) receiptUrl!: string;
  @ApiProperty() town!: string;
  @ApiProperty({ description: 'True if no department was told.' }) practice!: boolean;
  @ApiProperty() location!: string;
  @Maybe(Number) latitude!: number | null;
  @Maybe(Number) longitude!: number | null;
  @Maybe(PlacementJson) placement!: PlacementJson | null;
  @ApiProperty({
    type: Object,
    nullable: true,
    description: 'Where it comes out, as the departments were told.',
  })
  drainsTo!: DrainsTo | null;
  @Maybe(String) material!: string | null;
  @Maybe(String) description!: string | null;
  @Maybe(Boolean) injuries!: boolean | null;
  @Maybe(Boolean) stillFlowing!: boolean | null;
  @Maybe(Boolean) reachedDrain!: boolean | null;
  @ApiProperty({
    type: [String],
    description: "Which of those three were read from the reporter's words.",
  })
  readFromWords!: string[];
  @Maybe(Date) occurredAt!: Date | null;
  @Maybe(Date) knownAt!: Date | null;
  @ApiProperty() receivedAt!: Date;
  @ApiProperty({ type: [String], description: 'Which of those three have no time of day.' })
  dateOnly!: string[];
  @Maybe(String) linkedTo!: string | null;
  @ApiProperty({ description: 'Rises with each change that a responder would care about.' })
  revision!: number;
  @Maybe(Date) stoodDownAt!: Date | null;
  @Maybe(String) incidentNumber!: string | null;
  @Maybe(Date) closedAt!: Date | null;
  @ApiProperty() channel!: string;
  @ApiProperty({ type: [AlertJson] }) alerts!: AlertJson[];
  @ApiProperty({ type: [DutyJson] }) duties!: DutyJson[];
}

export function summaryJson(spill: Spill) {
  return {
    reference: spill.reference,
    town: spill.town,
    practice: spill.practice,
    classification: spill.classification,
    urgent: spill.urgent,
    decidingWords: spill.decidingWords,
    guide: spill.guide,
    quantity: spill.quantity,
    location: spellPlace(spill),
    latitude: spill.latitude,
    longitude: spill.longitude,
    placement: spill.placement,
    material: spill.material,
    description: spill.description,
    injuries: spill.injuries,
    stillFlowing: spill.stillFlowing,
    reachedDrain: spill.reachedDrain,
    readFromWords: spill.readFromWords ?? [],
    occurredAt: spill.occurredAt,
    knownAt: spill.knownAt,
    receivedAt: spill.receivedAt,
    linkedTo: spill.linkedTo,
    closedAt: spill.closedAt,
  };
}

export function spillJson(status: SpillStatus, settings: Settings): SpillJson {
  const { receiptToken, channel } = status.report;
  const receiptUrl = settings.link(receiptPath(receiptToken));
  return { ...statusJson(status, status.town), receiptUrl, channel };
}

/** It holds no private link, so it may be exported, even once its town's file has gone. */
export function statusJson(status: Omit<SpillStatus, 'report' | 'town'>, town: Town | undefined) {
  const { spill, incident, departments, duties, now } = status;
  return {
    ...summaryJson(spill),
    dateOnly: REPORT_TIMES.filter((field) => {
      const at = spill[field];
      return at && town && isDateOnly(at, town.calendar.timeZone);
    }),
    drainsTo: incident?.content?.drainsTo ?? null,
    revision: incident?.revision ?? 1,
    stoodDownAt: spill.stoodDownAt,
    incidentNumber: incident?.dispatchNumber ?? null,
    alerts: departments.map(({ alert, status, sentAt }) => ({
      agency: alert.agency,
      status,
      sentAt,
      acknowledgedAt: alert.acknowledgedAt,
      acknowledgedBy: alert.acknowledgedBy,
    })),
    duties: duties.map((duty) => ({
      key: duty.key,
      clock: duty.clock,
      title: duty.rule.title,
      cite: duty.rule.cite,
      dueDate: duty.rule.noDeadline ? null : duty.dueDate,
      status: dutyStatus(duty, now),
      startedAt: duty.startedAt,
      standIn: isFromStandIn(duty),
      metAt: duty.metAt,
      working: duty.working,
    })),
  };
}
