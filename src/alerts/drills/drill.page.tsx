import { ErrorSummary, useFormState } from '../../platform/web/forms/form.js';
import { Page } from '../../platform/web/page.js';
import type { Town } from '../../town/rulebook/town.js';
import type { Alert } from '../alert.entity.js';
import { agencyName } from '../messages/context.js';

export function DrillPage({ alert, town, action }: { alert: Alert; town: Town; action: string }) {
  return (
    <Page title="Drill" town={town.name}>
      <h1>This is a drill. There is no spill.</h1>
      <p class="lead">We are checking that alerts reach the {agencyName({ town, alert })}.</p>
      <ErrorSummary title="Your answer was not saved" state={useFormState()} />
      {alert.acknowledgedAt ? (
        <p class="panel good" role="status">
          Acknowledged. Thank you: there is nothing more to do.
        </p>
      ) : (
        <form method="post" action={action}>
          <input type="hidden" name="by" value="" />
          <button class="button wide">Acknowledge the drill</button>
        </form>
      )}
    </Page>
  );
}
