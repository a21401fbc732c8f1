import { RequiredText } from './fields.js';

export class ReasonInput {
  @RequiredText('Give the reason.') reason!: string;
}
