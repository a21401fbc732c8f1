import { CaseKind, casePage } from './case.entity.js';

export function CaseLink({ reference, kind }: { reference: string; kind?: CaseKind }) {
  return (
    <a class="whole" href={casePage(reference, kind)}>
      {reference}
    </a>
  );
}
