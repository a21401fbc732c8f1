import type { Tone } from '../../platform/web/display.js';

/** In the order in which they claim attention. */
export const TASK_STATUSES = {
  unanswered: { words: 'No answer', tone: 'bad' },
  overdue: { words: 'Overdue', tone: 'bad' },
  due: { words: 'Due', tone: 'busy' },
  todo: { words: 'To do', tone: 'busy' },
  waiting: { words: 'Waiting', tone: 'quiet' },
  optional: { words: 'Optional', tone: 'quiet' },
  later: { words: 'Later', tone: 'quiet' },
  done: { words: 'Done', tone: 'good' },
} satisfies Record<string, { words: string; tone: Tone }>;
export type TaskStatus = keyof typeof TASK_STATUSES;

export interface TaskLink {
  label: string;
  href: string;
}

export interface TaskAction {
  /** The button's words. */
  label: string;
  /** The `id` of the `TaskForm` on the task's page, where there is one to unfold. */
  form?: string;
  /** Who may do it, if not caseworkers alone. */
  roles?: readonly string[];
}

/** One line of a case's task list. */
export interface Task {
  title: string;
  status: TaskStatus;
  /** In place of the status's own words. */
  tag?: string;
  detail?: string;
  /** Where it is read about, and done. */
  page: string;
  action?: TaskAction;
  /** Other ways forward, offered while it is the next step. */
  otherwise?: TaskLink[];
  /** The key of the duty that it stands for. */
  duty?: string;
}

/** Where a case stands, in a sentence or two, and what is done, due and left. */
export interface CaseProgress {
  standing: string;
  tasks: Task[];
}

const PRESSING: TaskStatus[] = ['unanswered', 'overdue'];
const LEADING: TaskStatus[] = [...PRESSING, 'due', 'todo', 'waiting'];

export const isPressing = ({ status }: Task) => PRESSING.includes(status);

/** Whether it stands between the case and its end. */
export const isOutstanding = ({ status }: Task) => LEADING.includes(status);

/** The first task of the most pressing status. */
export function nextTask(tasks: Task[]): Task | undefined {
  return LEADING.flatMap((status) => tasks.filter((task) => task.status === status))[0];
}

/** What is late comes first. The rest stay in the order in which they are done. */
export function inListOrder(tasks: Task[]): Task[] {
  const late = PRESSING.flatMap((status) => tasks.filter((task) => task.status === status));
  return [...late, ...tasks.filter((task) => !isPressing(task))];
}

/** A page, with one of its `TaskForm`s unfolded and in view. */
export const formHref = (page: string, form: string) => `${page}?do=${form}#${form}`;

/** The task's page, at its form while there is still something to do. */
export function taskHref({ page, action, status }: Task): string {
  const form = status !== 'done' && action?.form;
  return form ? formHref(page, form) : page;
}

/** Where a duty is met. One that has gone since the link was made leads to `overview`. */
export function dutyHref(tasks: Task[], key: string | undefined, overview: string): string {
  const task = tasks.find(({ duty }) => duty && duty === key);
  return task ? taskHref(task) : overview;
}
