import { casePage } from '../../../cases/case.entity.js';
import { formHref } from '../../../cases/tasks/task.js';
import { addressOnOneLine } from '../../../platform/documents/letter.js';
import type { Lack } from '../../../platform/errors/domain-error.js';
import { isPostBox, listMissingAddresses } from '../../../town/parties/addresses.js';
import type { Party } from '../../../town/parties/party.entity.js';
import type { EnforcementView } from '../enforcement-view.js';
import { unnamedSite } from '../violation.entity.js';
import { type Instrument, INTERNAL } from './instrument.entity.js';

export const spellProperty = ({ violation }: EnforcementView) =>
  addressOnOneLine(violation.property);

/** Whether the case says where it happened, and not merely where somebody's mail goes. */
export function hasPlace({ violation, release }: EnforcementView): boolean {
  const { property, arisesFrom, isPlaceUnchecked } = violation;
  if (property === unnamedSite(arisesFrom) || isPostBox(property)) return false;
  return !isPlaceUnchecked || property === release?.place;
}

/** The owner is liable for costs and abatement, and so gets those too. */
export function listRecipients(view: EnforcementView, { kind, terms }: Instrument): Party[] {
  if (INTERNAL.includes(kind)) return [];
  const { violatorIds, ownerId } = view.violation;
  const owner = ownerId && ['cost-notice', 'abatement-order'].includes(kind) ? [ownerId] : [];
  const ids = terms.aboutId
    ? view.instrument(terms.aboutId).recipientIds
    : [...violatorIds, ...owner];
  return [...new Set(ids)].flatMap((id) => view.parties.filter((party) => party.id === id));
}

export function listMissing(view: EnforcementView, instrument: Instrument): Lack[] {
  const { violation, town, parties } = view;
  const { kind } = instrument;
  // The assessors bill the owner.
  const owner = parties.filter(({ id }) => kind === 'lien' && id === violation.ownerId);
  const place = {
    what: 'the place of the violation, which is not a mailing address',
    page: formHref(`${casePage(violation.reference, 'enforcement')}/violation`, 'violation'),
  };
  return [
    ...listMissingAddresses(town, [...listRecipients(view, instrument), ...owner]),
    // A release must name the property just as its lien did.
    ...(hasPlace(view) || kind === 'lien-release' ? [] : [place]),
  ];
}
