import type { INestApplicationContext } from '@nestjs/common';
import { z } from 'zod';
import { EnforcementCases } from '../follow-up/enforcement/enforcement-cases.service.js';
import { OpeningInput } from '../follow-up/enforcement/grounds.js';
import { draft, DraftInput, issue } from '../follow-up/enforcement/instruments/drafting.js';
import { recordStep, StepInput } from '../follow-up/enforcement/steps/recording.js';
import { Violations } from '../follow-up/enforcement/violations.service.js';
import { PermitCases } from '../follow-up/permits/permit-cases.service.js';
import { ApplicationInput, Permits } from '../follow-up/permits/permits.service.js';
import { PermitStepInput, recordPermitStep } from '../follow-up/permits/steps/recording.js';
import type { Staff } from '../platform/auth/staff.js';
import { Ledger } from '../platform/ledger/ledger.service.js';
import { readInput } from '../platform/web/input.js';
import { Parties } from '../town/parties/parties.service.js';
import { PartyChange } from '../town/parties/party.dto.js';

export const STAFF: Staff = { name: 'Stormwater coordinator', role: 'dpw', towns: null };

export const permitSchema = z.object({
  day: z.number(),
  applicant: z.looseObject({}),
  application: z.looseObject({}),
  steps: z.array(z.looseObject({ day: z.number() })),
});

/** The steps of a spill's story that open an enforcement case from it, and carry that on. */
export function enforcementSteps(app: INestApplicationContext, spill: string) {
  const cases = app.get(EnforcementCases);
  let [reference, instrumentId] = ['', ''];
  return {
    enforce: async (description: unknown) => {
      const input = readInput(OpeningInput, { spill, description });
      ({ reference } = await app.get(Violations).openFromInput(input, STAFF));
    },
    draft: async (given: unknown) => {
      const input = readInput(DraftInput, given);
      instrumentId = (await cases.work(reference, STAFF, (work) => draft(work, input))).id;
    },
    issue: (signedBy: unknown) =>
      cases.work(reference, STAFF, (work) =>
        issue(work, instrumentId, { signedBy: String(signedBy) }),
      ),
    record: (given: unknown) => {
      const input = readInput(StepInput, { instrumentId, ...(given as object) });
      return cases.work(reference, STAFF, (work) => recordStep(work, input));
    },
  };
}

/** `goBack` sets the clock to so many days ago. */
export async function playPermit(
  app: INestApplicationContext,
  town: string,
  story: z.output<typeof permitSchema>,
  goBack: (days: number) => void,
): Promise<void> {
  goBack(story.day);
  const party = readInput(PartyChange, story.applicant);
  const { id } = await app
    .get(Ledger)
    .withTown(town, (file) => app.get(Parties).add(file, party, STAFF));
  const input = readInput(ApplicationInput, { ...story.application, town, applicantId: id });
  const { reference } = await app.get(Permits).apply(input, STAFF);
  for (const { day, ...step } of story.steps) {
    goBack(day);
    await app
      .get(PermitCases)
      .work(reference, STAFF, (work) => recordPermitStep(work, readInput(PermitStepInput, step)));
  }
}
