import type { ComponentChildren } from 'preact';
import { translate } from '../../text/language.js';
import { useRequest } from '../request-context.js';
import type { FormValues } from './form-state.js';
import { ErrorSummary, Form, Hidden } from './form.js';

interface Props {
  action: string;
  /** The submit button's words. */
  button: string;
  look?: 'primary' | 'secondary' | 'danger' | 'small';
  /** Shown only to these roles, which its route also requires. */
  roles?: readonly string[];
  /** What the fields hold at first. A `version` or `was` among them is sent back unseen. */
  values?: FormValues;
  /** Folds the form away behind these words, until it is wanted or refused. */
  summary?: string;
  /** Tells apart two forms on a page that have the same action. */
  name?: string;
  files?: boolean;
  children?: ComponentChildren;
}

/** Posts to an API route, and comes back to this page. See `FormSubmission`. */
export function ActionForm(props: Props) {
  const { button, look = 'primary', values = {}, summary, name = '', files, children } = props;
  const { path = '/', refused, staff } = useRequest();
  if (props.roles && !props.roles.includes(staff?.role ?? '')) return null;
  const identity = `${props.action}#${name}`;
  const own = refused?.action === identity ? refused : undefined;
  // Only someone who has been told of the newer version may replace it by sending again.
  const newer = { version: values.version, was: values.was };
  const typed = own && { ...newer, ...own.values, ...(own.status === 409 && newer) };
  const prefix = `${identity.replace(/\W+/g, '-').slice(1)}-`;
  const state = { errors: [], ...own, values: typed ?? values, prefix };
  const query = new URLSearchParams({ from: withoutFlash(path), ...(name && { form: name }) });
  const form = (
    <Form action={`${props.action}?${query.toString()}`} state={state} files={files} checked>
      <ErrorSummary title="Nothing was saved" state={state} />
      {values.version !== undefined && <Hidden name="version" />}
      {values.was !== undefined && <Hidden name="was" />}
      {children}
      <button class={`button ${look}`}>{button}</button>
    </Form>
  );
  if (!summary) return form;
  return (
    <details class="action" open={own !== undefined}>
      <summary>{summary}</summary>
      {form}
    </details>
  );
}

/** Says what came of the form that was just sent. */
export function Flash() {
  const { path = '', refused } = useRequest();
  const reason = refused?.problem ?? refused?.errors[0]?.message;
  if (reason) return <p class="saved not">Not saved. {translate(reason, 'en')}</p>;
  if (path === withoutFlash(path)) return null;
  return (
    <p class="saved" role="status">
      Saved.
    </p>
  );
}

function withoutFlash(path: string): string {
  return path.replace(/[?&]saved$/, '');
}
