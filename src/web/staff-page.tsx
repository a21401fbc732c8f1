import type { ComponentChildren } from 'preact';
import { Flash } from './action-form.js';
import { Document } from './page.js';
import { useVisit } from './visit.js';

/** A section is listed for every role unless it names its own. */
const SECTIONS: [path: string, label: string, roles?: string[]][] = [
  ['/staff', 'Today'],
  ['/staff/board', 'Board'],
  ['/staff/notice', 'Take a report', ['admin', 'dpw', 'dispatcher']],
  ['/staff/spills', 'Spills'],
  ['/staff/enforcement', 'Enforcement'],
  ['/staff/permits', 'Permits'],
  ['/staff/parties', 'Parties'],
  ['/staff/records', 'Records'],
  ['/staff/annual', 'Reports'],
  ['/staff/planned', 'Planned'],
  ['/staff/import', 'Import', ['admin', 'dpw']],
  ['/staff/layers', 'Layers'],
  ['/staff/contacts', 'Contacts'],
  ['/staff/accounts', 'Accounts', ['admin']],
];

interface Props {
  title: string;
  scripts?: string[];
  styles?: string[];
  children: ComponentChildren;
}

export function StaffPage({ title, scripts, styles = [], children }: Props) {
  const { path = '', staff } = useVisit();
  const sections = SECTIONS.filter(([, , roles]) => !roles || roles.includes(staff?.role ?? ''));
  const current = sections.findLast(([start]) =>
    start === '/staff' ? /^\/staff(\?|$)/.test(path) : path.startsWith(start),
  );
  const masthead = (
    <div class="column">
      <a class="brand" href="/staff">
        <img src="/assets/mark.svg" alt="" width="28" height="28" />
        Spillway
      </a>
      <nav aria-label="Sections">
        {sections.map((section) => (
          <a href={section[0]} aria-current={section === current ? 'page' : undefined}>
            {section[1]}
          </a>
        ))}
      </nav>
      <a class="me" href="/staff/me">
        {staff?.name}
      </a>
    </div>
  );
  return (
    <Document
      {...{ title, scripts, masthead }}
      styles={['actions', 'staff', ...styles]}
      kind="staff"
    >
      <Flash />
      {children}
    </Document>
  );
}

/** Shows its children only to these roles, which the routes behind them also require. */
export function OnlyFor(props: { roles: readonly string[]; children: ComponentChildren }) {
  return props.roles.includes(useVisit().staff?.role ?? '') ? <>{props.children}</> : null;
}
