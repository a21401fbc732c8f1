import { ForwardOnly } from './forward-only.js';

export class AcceptedDial extends ForwardOnly {
  readonly name = 'AcceptedDial1798675200038';
  protected readonly sql = `ALTER TABLE hotline_calls ADD accepted_dial text;`;
}
