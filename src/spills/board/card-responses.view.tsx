import { Downstream } from '../../alerts/downstream/downstream.view.js';
import { Responses } from '../../alerts/views/incident.view.js';
import { RESPONDERS } from '../../platform/auth/staff.js';
import type { Card } from './board.service.js';

export const NOTES_SHOWN = 5;

/** What the departments have said back, and who has been warned downstream. */
export function CardResponses({
  card: { incident, town, departments, responses, downstream },
}: {
  card: Card;
}) {
  const alerts = departments.map(({ alert }) => alert);
  const action = `/api/v1/spills/${incident.caseId}/downstream`;
  return (
    <>
      <Responses responses={responses.slice(-NOTES_SHOWN)} {...{ alerts, town }} />
      <Downstream
        {...{ incident, town, action }}
        progress={downstream}
        roles={RESPONDERS}
        compact
      />
    </>
  );
}
