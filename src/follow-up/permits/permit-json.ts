import { dutyStatus } from '../../cases/duties/duty.entity.js';
import type { PermitView } from './permit-view.js';
import { checkStandards } from './standards/check.js';
import { nextSteps } from './steps/order.js';

export function permitSummaryJson(view: PermitView) {
  const { permit, permittee, expiresOn, suretyCents } = view;
  const status = view.statusOn();
  return { ...permit, permitteeId: permittee.id, status, expiresOn, suretyCents };
}

export function permitJson(view: PermitView) {
  const { rules, permit, now } = view;
  return {
    ...permitSummaryJson(view),
    checklist: view.checklist.map(({ step, ...content }) => ({
      ...content,
      status: step?.kind.split('.')[1] ?? 'missing',
    })),
    standards:
      rules.standards && permit.figures ? checkStandards(rules.standards, permit.figures) : [],
    steps: view.allSteps.map((step) => ({ ...step, paper: undefined })),
    nextSteps: nextSteps(view),
    duties: view.duties.map((duty) => {
      const { key, clock, dueDate, working } = duty;
      const { title, cite } = duty.rule;
      return { key, clock, dueDate, working, title, cite, status: dutyStatus(duty, now) };
    }),
  };
}
