import { Between, OneOf, RequiredText, Text } from '../../platform/web/fields.js';
import { FACILITY_KINDS, type FacilityKind } from '../../town/rulebook/facts.js';

const SIGN = { en: 'Type your full name to sign.', es: 'Escriba su nombre completo para firmar.' };

export class Signature {
  @RequiredText(SIGN) signedBy!: string;
}

export class ConfirmationInput {
  @RequiredText({
    en: 'Say what was released, where and when.',
    es: 'Diga qué se derramó, dónde y cuándo.',
  })
  text!: string;
  @RequiredText(SIGN) signedBy!: string;
}

export class SiteRecordInput {
  @RequiredText({ en: 'Describe the discharge.', es: 'Describa la descarga.' }) discharge!: string;
  @RequiredText({ en: 'Describe the cleanup.', es: 'Describa la limpieza.' }) cleanup!: string;
  @RequiredText({
    en: 'Say what you have done to prevent it happening again.',
    es: 'Diga qué ha hecho para que no vuelva a ocurrir.',
  })
  prevention!: string;
  @RequiredText(SIGN) signedBy!: string;
  @Between(0, 1e9) version?: number;
}

/** A blank leaves the answer as it is. */
export class PartyAnswersInput {
  @OneOf(FACILITY_KINDS) facilityKind?: FacilityKind;
  @Text() facilityName?: string;
  @Text() knownAt?: string;
  @Text() knownAtTime?: string;
  @Text() occurredAt?: string;
  @Text() occurredAtTime?: string;
}

export class DisowningInput {
  @Text() reason?: string;
}
