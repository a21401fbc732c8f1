import type { ComponentChildren } from 'preact';
import { NotFoundError } from '../platform/errors/domain-error.js';
import { useRequest } from '../platform/web/request-context.js';
import { StaffPage } from '../platform/web/staff-page.js';
import { CASE_KINDS, type CaseKind, casePage } from './case.entity.js';
import { AskedForm } from './tasks/task-form.view.js';
import { type CaseProgress, nextTask } from './tasks/task.js';
import { NextStep, NextStepLine, TaskList } from './tasks/tasks.view.js';

/** A case's pages besides its overview, by the last word of their addresses. */
export type CaseParts = Record<string, { label: string; content: ComponentChildren }>;

/** Every part on one page, to print or to search. */
const WHOLE = 'all';

interface Props extends CaseProgress {
  kind: CaseKind;
  reference: string;
  townName: string;
  heading: string;
  tags: ComponentChildren;
  parts: CaseParts;
  /** The overview, if none. */
  part: string | undefined;
  /** What must be read before the tasks, on the overview. */
  notes?: ComponentChildren;
  scripts?: string[];
  styles?: string[];
  /** The rest of the overview. */
  children: ComponentChildren;
}

/** A spill, an enforcement case or a permit: its overview, or one of its parts. */
export function CasePage(props: Props) {
  const { kind, reference, townName, heading, tags, standing, tasks, parts, part } = props;
  if (part && part !== WHOLE && !Object.hasOwn(parts, part))
    throw new NotFoundError('This case has no such page.');
  const overview = casePage(reference, kind);
  const shown = part ? parts[part] : undefined;
  const next = nextTask(tasks);
  const asked = useAskedForm(props);
  return (
    <StaffPage
      title={shown ? `${shown.label}, ${reference}` : reference}
      scripts={props.scripts}
      styles={['case', ...(props.styles ?? [])]}
    >
      <p class="caption">{`${townName} ${CASE_KINDS[kind].noun} ${reference}`}</p>
      <h1>{heading}</h1>
      <p class="tags">{tags}</p>
      <div class="case">
        <div>
          <AskedForm.Provider value={asked}>
            {shown ? (
              <>
                <p class="back">
                  <a href={overview}>Back to the overview</a>
                </p>
                {next && next.action?.form !== asked && <NextStepLine task={next} />}
                {shown.content}
              </>
            ) : (
              <>
                <p class="standing">{standing}</p>
                <NextStep tasks={tasks} />
                {props.notes}
                <TaskList tasks={tasks} />
                {props.children}
                {part === WHOLE && Object.values(parts).map(({ content }) => content)}
              </>
            )}
          </AskedForm.Provider>
        </div>
        <CaseNavigation {...{ overview, parts, part }} />
      </div>
    </StaffPage>
  );
}

/** Saving comes back to the same address, and the form of a task that is done must fold again. */
export function useAskedForm({ tasks }: Pick<CaseProgress, 'tasks'>): string | null {
  const id = new URLSearchParams(useRequest().path?.split('?')[1]).get('do');
  return tasks.some(({ action, status }) => action?.form === id && status !== 'done') ? id : null;
}

function CaseNavigation(props: Pick<Props, 'parts' | 'part'> & { overview: string }) {
  const { overview, parts, part = '' } = props;
  const link = (id: string, label: string) => (
    <li>
      <a href={id ? `${overview}/${id}` : overview} aria-current={id === part ? 'page' : undefined}>
        {label}
      </a>
    </li>
  );
  return (
    <nav class="case-nav" aria-labelledby="in-this-case">
      <h2 id="in-this-case">In this case</h2>
      <ul>
        {link('', 'Overview')}
        {Object.entries(parts).map(([id, { label }]) => link(id, label))}
        {link(WHOLE, 'All on one page')}
      </ul>
    </nav>
  );
}
