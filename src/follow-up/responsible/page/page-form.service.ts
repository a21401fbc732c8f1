import { Injectable } from '@nestjs/common';
import type { Request } from 'express';
import { randomUUID } from 'node:crypto';
import { Database } from '../../../platform/database/database.js';
import { ConflictError, DomainError } from '../../../platform/errors/domain-error.js';
import type { FormValues } from '../../../platform/web/forms/form-state.js';
import { readInput } from '../../../platform/web/input.js';
import { AgencyCallInput } from '../../../spills/other-agencies/agency-calls.js';
import { PartyCorrections } from '../corrections/party-corrections.service.js';
import type { PartyView } from '../party-views.service.js';
import { NO_FILE_CHOSEN, RecordFiles } from '../record-files.service.js';
import {
  ConfirmationInput,
  DisowningInput,
  PartyAnswersInput,
  Signature,
  SiteRecordInput,
} from '../responsible.dto.js';
import { Submissions } from '../submissions.service.js';
import { done, Draft, type Outcome, refused, type Result } from './draft.entity.js';
import { FIELDS, findTyped } from './fields.js';

/** Three things are signed on the one page, so two of the signatures go by other names there. */
const SIGNATURES: Record<string, string> = { confirm: 'confirmedBy', attest: 'attestedBy' };

/**
 * The page is one form, so every button sends all that has been typed, with or without scripts.
 * That is kept as a draft first. Then the button's own part is acted on, and so are any files.
 */
@Injectable()
export class PageForm {
  constructor(
    private readonly database: Database,
    private readonly submissions: Submissions,
    private readonly files: RecordFiles,
    private readonly corrections: PartyCorrections,
  ) {}

  draftOf({ link }: PartyView): Promise<Draft | null> {
    return this.database.manager.findOneBy(Draft, { linkId: link.id });
  }

  async submit(view: PartyView, request: Request): Promise<Outcome> {
    const values = (request.body ?? {}) as FormValues;
    const [part = '', id = ''] = typeof values.do === 'string' ? values.do.split(':') : [];
    const typed = findTyped(values, view, (await this.draftOf(view))?.typed);
    await this.keep(view, typed, null);

    const attached = await this.files.attach(view, request).catch((it: unknown) => explain(it, ''));
    let results: Result[];
    let sent: string[] = [];
    try {
      results = await this.act(view, part, id, values);
      sent = Object.entries(FIELDS).flatMap(([name, fields]) => (name === part ? fields : []));
    } catch (error) {
      results = explain(error, part);
      // Only someone who has been told of the newer version may replace it by sending again.
      if (part === 'record' && error instanceof ConflictError) sent = ['version'];
    }
    if (part === 'attach' && attached.length === 0) results = [refused(NO_FILE_CHOSEN, 'files')];

    const outcome = { id: randomUUID(), part, results: [...results, ...attached] };
    const left = Object.entries(typed).filter(([name]) => !sent.includes(name));
    await this.keep(view, Object.fromEntries(left), outcome);
    return outcome;
  }

  private async act(view: PartyView, part: string, id: string, values: FormValues) {
    const signed = { ...values, signedBy: values[SIGNATURES[part] ?? 'signedBy'] };
    switch (part) {
      case 'details':
        return this.corrections.answer(view, readInput(PartyAnswersInput, values));
      case 'disown':
        return [await this.corrections.disown(view, readInput(DisowningInput, values))];
      case 'reclaim':
        return [await this.corrections.reclaim(view)];
      case 'confirm':
        await this.submissions.confirm(view, readInput(ConfirmationInput, signed));
        return [done('The town has your confirmation.', 'El municipio tiene su confirmación.')];
      case 'record':
        await this.submissions.saveRecord(view, readInput(SiteRecordInput, signed));
        return [
          done(
            'Your record is signed and saved. Print it, and keep it at the site.',
            'Su registro está firmado y guardado. Imprímalo y consérvelo en el sitio.',
          ),
        ];
      case 'attest':
        await this.submissions.attest(view, readInput(Signature, signed));
        return [done('The town has your attestation.', 'El municipio tiene su declaración.')];
      case 'call':
        await this.submissions.recordCall(view, readInput(AgencyCallInput, values));
        return [done('The call is recorded.', 'La llamada quedó registrada.')];
      case 'remove':
        return [await this.files.remove(view, id)];
      case 'attach':
      case 'home':
      case 'language':
        return [];
      default:
        return [
          done(
            'What you typed is kept on this page. It is not sent until you press the button under it.',
            'Lo que escribió se conserva en esta página. No se envía hasta que pulse el botón que tiene debajo.',
          ),
        ];
    }
  }

  private async keep({ link }: PartyView, typed: Draft['typed'], outcome: Outcome | null) {
    const draft = { linkId: link.id, town: link.town, caseId: link.caseId, typed, outcome };
    await this.database.manager.upsert(Draft, draft, ['linkId']);
  }
}

function explain(error: unknown, part: string): Result[] {
  if (!(error instanceof DomainError)) throw error;
  if (error.errors.length === 0) return [refused(error.detail)];
  return error.errors.map(({ field, message }) =>
    refused(message, field === 'signedBy' ? (SIGNATURES[part] ?? field) : field),
  );
}
