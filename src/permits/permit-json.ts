import { dutyStatus } from '../duties/duty.entity.js';
import type { Project } from './project.js';
import { checkStandards } from './standards/check.js';
import { nextSteps } from './steps/order.js';

export function summaryJson(project: Project) {
  const { permit, permittee, expiresOn, suretyCents } = project;
  const status = project.statusOn();
  return { ...permit, permitteeId: permittee.id, status, expiresOn, suretyCents };
}

export function permitJson(project: Project) {
  const { rules, permit, now } = project;
  return {
    ...summaryJson(project),
    checklist: project.checklist.map(({ step, ...content }) => ({
      ...content,
      status: step?.kind.split('.')[1] ?? 'missing',
    })),
    standards:
      rules.standards && permit.figures ? checkStandards(rules.standards, permit.figures) : [],
    steps: project.allSteps.map((step) => ({ ...step, paper: undefined })),
    nextSteps: nextSteps(project),
    duties: project.duties.map((duty) => {
      const { key, clock, dueDate, working } = duty;
      const { title, cite } = duty.rule;
      return { key, clock, dueDate, working, title, cite, status: dutyStatus(duty, now) };
    }),
  };
}
